import { readFileSync } from "node:fs";

import { expect, test } from "../../support/index.js";

const RELEASED = readFileSync("tests/released/links.txt", "utf8").trim().split("\n");

test("links from the first release open with everything in them", async ({ game, page }) => {
  for (const link of RELEASED) {
    await game.open(link);
    await expect(page.locator(".noughts")).toHaveAttribute("data-link", link);
  }
  await game.open(RELEASED[1]);
  await expect(game.names).toHaveText(["Zoë & co", "Bob"]);
  await expect(game.score).toHaveText(["1", "0", "0"]);
});

test("a win survives looking back and Reset, and the reset can be undone", async ({ game }) => {
  await game.open("?moves=1,4,2,5,3");
  await game.listMoves();
  await game.move(2).click();
  await game.button("Reset").click();
  await game.shows(".........");
  await expect(game.score).toHaveText(["1", "0", "0"]);
  await game.button("Undo").click();
  await game.button("Back to game").click();
  await game.shows("XXXOO....");
  await expect(game.score).toHaveText(["1", "0", "0"]);
});

test("a double tap on Play again swaps the marks once", async ({ game }) => {
  await game.open("?moves=1,4,2,5,3&x=Ann&o=Bob");
  await game.button("Play again").evaluate((button) => (button.click(), button.click()));
  await game.play(5);
  await game.shows("....X....");
  await expect(game.names).toHaveText(["Ann", "Bob"]);
  await expect(game.page.locator(".score .x bdi")).toHaveText("Bob");
});

test("wins and names stay with their players, until there is a new opponent", async ({ game }) => {
  await game.open("?moves=1,4,2,5,3&x=Ann&computer=o");
  await game.fromMore("Change sides");
  await expect(game.names).toHaveText(["Ann", "Computer"]);
  await expect(game.page.locator(".score .o b")).toHaveText("1");
  await game.fromMore("Clear score");
  await expect(game.score).toHaveText(["0", "0", "0"]);

  await game.open("?x=Ann&computer=o&score=2-1-0");
  await game.newGame("Same device");
  await expect(game.names).toHaveText(["Ann", "Player 2"]);
  await expect(game.score).toHaveText(["0", "0", "0"]);
});

test("resigning asks first, counts, and can be undone", async ({ game }) => {
  await game.open("?moves=5&x=Ann&o=Bob");
  await game.fromMore("Resign");
  await game.button("Keep playing").click();
  await game.fromMore("Resign");
  await game.button("Yes, resign").click();
  await expect(game.notice).toHaveText("O (Bob) resigned.");
  await expect(game.score).toHaveText(["1", "0", "0"]);
  await game.button("Undo").click();
  await expect(game.status).toHaveText("Next: O");
});

test("the bare address is a fresh board that offers each recent game once", async ({
  game,
  page,
}) => {
  await game.open("?x=Ann");
  await game.play(5, 1);
  await game.button("Reset").click();
  await game.play(9);
  await game.shows("........X");
  await game.open();
  await game.shows(".........");
  const recent = page.getByRole("group", { name: "Recent games" }).getByRole("link");
  await expect(recent).toHaveText(["3×3, 1 move, Ann v Player 2", "3×3, 2 moves, Ann v Player 2"]);
  await recent.last().click();
  await game.shows("O...X....");
});
