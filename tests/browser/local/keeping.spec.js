import { readFileSync } from "node:fs";

import { expect, test } from "../../support/index.js";

const RELEASED = readFileSync("tests/released/links.txt", "utf8").trim().split("\n");

test("links from the first release open with everything in them", async ({ game, page }) => {
  for (const link of RELEASED) {
    await game.open(link);
    await expect(page.locator(".noughts")).toHaveAttribute("data-link", link);
  }
  await game.open(RELEASED[1]);
  await expect(game.names).toHaveText(["Bob", "Zoë & co"]);
  await expect(game.score).toHaveText(["0", "0", "1"]);
});

test("a win survives looking back and Reset, and the reset can be undone", async ({ game }) => {
  await game.open("?moves=1,4,2,5,3");
  await game.move(2).click();
  await game.button("Reset").click();
  await game.shows(".........");
  await expect(game.score).toHaveText(["1", "0", "0"]);
  await game.button("Undo").click();
  await game.button("Back to game").click();
  await game.shows("XXXOO....");
  await expect(game.score).toHaveText(["1", "0", "0"]);
});

test("the board in use wipes nothing, and another board can be undone", async ({ game, page }) => {
  await game.open("?moves=5,1");
  await page.getByRole("button", { name: "3×3" }).click();
  await page.getByRole("button", { name: "9×9" }).click();
  await expect(game.notice).toHaveText("Undo brings the last game back.");
  await page.getByRole("button", { name: "6×6" }).click();
  await game.button("Undo").click();
  await game.shows("O...X....");
});

test("a double tap on Play again swaps the marks once", async ({ game }) => {
  await game.open("?moves=1,4,2,5,3&x=Ann&o=Bob");
  await game.button("Play again").evaluate((button) => (button.click(), button.click()));
  await game.play(5);
  await game.shows("....X....");
  await expect(game.names).toHaveText(["Bob", "Ann"]);
});

test("wins and names stay with their players, until there is a new opponent", async ({ game }) => {
  await game.open("?moves=1,4,2,5,3&x=Ann&computer=o");
  await game.button("Change sides").click();
  await expect(game.names).toHaveText(["Computer", "Ann"]);
  await expect(game.score).toHaveText(["0", "0", "1"]);
  await game.button("Clear score").click();
  await expect(game.score).toHaveText(["0", "0", "0"]);

  await game.open("?x=Ann&computer=o&score=2-1-0");
  await game.button("Same device").click();
  await expect(game.names).toHaveText(["Ann", "Player 2"]);
  await expect(game.score).toHaveText(["0", "0", "0"]);
});

test("resigning asks first, counts, and can be undone", async ({ game }) => {
  await game.open("?moves=5&x=Ann&o=Bob");
  await game.button("Resign").click();
  await game.button("Keep playing").click();
  await game.button("Resign").click();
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
