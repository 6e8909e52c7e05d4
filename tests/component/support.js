// A document for the component, and the game as Testing Library finds it. Import this first.

import "global-jsdom/register";

import { afterEach } from "node:test";

import { cleanup, fireEvent, screen } from "@testing-library/react";

afterEach(cleanup);

export const press = (name, scope = screen) => fireEvent.click(scope.getByRole("button", { name }));
export const play = (...cells) => cells.forEach((cell) => press(`Cell ${cell}`));
export const status = (scope = screen) => scope.getByRole("status").textContent;

const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);

/** The marks in cell order, with a dot for a free cell. */
export const board = () =>
  texts(".cell")
    .map((mark) => mark || ".")
    .join("");

/** X's name and wins, then O's. */
export function scores() {
  const [x, xWins] = texts(".score li.x :is(bdi, b)");
  const [o, oWins] = texts(".score li.o :is(bdi, b)");
  return `${x} ${xWins}, ${o} ${oWins}`;
}
