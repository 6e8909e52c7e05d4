import "global-jsdom/register";

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { afterEach, test } from "node:test";

import { cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import { StrictMode, createElement as h } from "react";

import { TicTacToe } from "../../target/web/package/index.js";

afterEach(cleanup);

const press = (name, scope = screen) => fireEvent.click(scope.getByRole("button", { name }));
const play = (...cells) => cells.forEach((cell) => press(`Cell ${cell}`));
const status = (scope = screen) => scope.getByRole("status").textContent;

test("with no props it is the classic game, and answers at once", () => {
  render(h(StrictMode, null, h(TicTacToe)));
  assert.equal(screen.getAllByRole("heading").length, 1);
  assert.equal(screen.getAllByRole("button", { name: /cell/i }).length, 9);
  play(1, 1);
  assert.equal(status(), "Next: O");
  play(4, 2, 5, 3, 9);
  assert.equal(screen.getByRole("button", { name: "Cell 9" }).textContent, "");
  const after = (name) => (press(name), status());
  assert.deepEqual(["Undo", "Redo", "Reset"].map(after), ["Next: X", "Winner: X", "Next: X"]);
  assert.equal(location.search, "");
});

test("callbacks hear of each move and the result once", () => {
  const heard = [];
  const props = {
    size: "4x3",
    onMove: ({ mark, cell }) => heard.push(mark + cell),
    onGameOver: (end) => heard.push(end),
  };
  render(h(StrictMode, null, h(TicTacToe, props)));
  play(1, 5, 2, 6, 6, 3);
  press("Undo");
  press("Redo");
  const end = {
    result: "X",
    moves: [1, 5, 2, 6, 3],
    winner: { name: "Player 1", computer: false },
  };
  assert.deepEqual(heard, ["X1", "O5", "X2", "O6", "X3", end]);
});

test("names and wins stay with their players after the marks swap", () => {
  const movers = [];
  const onMove = ({ player }) => movers.push(player.name);
  const { rerender, container } = render(h(TicTacToe, { names: ["Ann", "Bob"], onMove }));
  play(1, 4, 2, 5, 3);
  rerender(h(TicTacToe, { names: ["Bob", "Ann"], onMove }));
  assert.equal(status(), "Winner: X");
  press("Play again");
  rerender(h(TicTacToe, { names: ["Anna", "Bob"], onMove }));
  play(5);
  const shown = [...container.querySelectorAll(".score :is(bdi, b)")].map((it) => it.textContent);
  assert.deepEqual([shown, movers.at(-1)], [["Bob", "0", "0", "Anna", "1"], "Bob"]);
});

test("its moves show once there is a variation, and its sound starts off", () => {
  render(h(TicTacToe));
  play(1, 4);
  press("Undo");
  assert.equal(screen.queryByRole("list", { name: "Moves" }), null);
  play(5);
  press(/^Variation at 2/);
  press(/^Make main/);
  assert.equal(screen.getByRole("button", { name: "Cell 4" }).textContent, "O");
  assert.equal(screen.getByRole("switch", { name: "Sound" }).checked, false);
});

test("new names keep the game, a new board starts one, and a bad prop says why", () => {
  const { rerender, container } = render(h(TicTacToe));
  play(5);
  rerender(h(TicTacToe, { names: { x: "<Zoë>" } }));
  assert.deepEqual([status(), container.querySelector("bdi").textContent], ["Next: O", "<Zoë>"]);
  rerender(h(TicTacToe, { size: 5, k: 4, exact: true }));
  assert.match(container.textContent, /Exactly four in a row wins on 5×5.*Next: X/);
  rerender(h(TicTacToe, { renju: true, opening: "swap2" }));
  assert.match(container.textContent, /Renju: five in a row wins on 15×15.*Swap2: /);
  rerender(h(TicTacToe, { size: 99 }));
  assert.match(screen.getByRole("alert").textContent, /from 3 to 26/);
});

test("two instances share no game and no id", () => {
  const { container } = render(h("div", null, h(TicTacToe), h(TicTacToe)));
  const [first, second] = [...container.firstChild.children].map((box) => within(box));
  press("Cell 1", first);
  assert.deepEqual([status(first), status(second)], ["Next: O", "Next: X"]);
  const ids = [...container.querySelectorAll("[id]")].map(({ id }) => id);
  assert.equal(new Set(ids).size, 18);
});

test("the computer replies, but not once it has been unmounted", async () => {
  const heard = [];
  const game = (name) => h(TicTacToe, { computer: "x", onMove: () => heard.push(name) });
  render(game("gone")).unmount();
  render(game("kept"));
  await waitFor(() => assert.equal(status(), "Next: O"), { timeout: 30_000 });
  assert.deepEqual(heard, ["kept"]);
});

test("it can be required and rendered on a server", () => {
  const script = `const { TicTacToe } = require("./target/web/package");
    process.stdout.write(require("react-dom/server").renderToString(require("react").createElement(TicTacToe)))`;
  assert.match(execFileSync(process.execPath, ["-e", script], { encoding: "utf8" }), /^<div/);
});
