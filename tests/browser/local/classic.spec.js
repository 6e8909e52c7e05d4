import { expect, test } from "../../support/index.js";

test.beforeEach(({ game }) => game.open());

test("the page opens ready to play", async ({ game, page }) => {
  await expect(page.getByRole("heading")).toHaveCount(1);
  await expect(game.status).toHaveText("Next: X");
  await expect(page.getByRole("button", { name: "cell" })).toHaveCount(9);
  for (const name of ["Reset", "Undo", "Redo"]) {
    await expect(page.getByRole("button", { name })).toHaveCount(1);
  }
  await game.shows(".........");
});

test("a click places a mark and passes the turn, unless the cell is taken", async ({ game }) => {
  await game.play(5);
  await expect(game.status).toHaveText("Next: O");
  await game.play(5, 1);
  await game.shows("O...X....");
  await expect(game.status).toHaveText("Next: X");
});

test("three in a row wins, is struck through and freezes the board", async ({ game, page }) => {
  await game.play(1, 4, 2, 5, 9, 6);
  await expect(game.status).toHaveText("Winner: O");
  await expect(page.locator(".won")).toHaveText(["O", "O", "O"]);
  await expect(page.locator(".stroke path")).toHaveAttribute("d", "M0.5 1.5L2.5 1.5");
  await game.play(3);
  await game.button("Undo").click();
  await game.shows("XX.OO...X");
});

test("a full board is a draw, and Reset starts again", async ({ game }) => {
  await game.play(1, 2, 3, 5, 4, 6, 8, 7, 9);
  await expect(game.status).toHaveText("Draw");
  await game.button("Reset").click();
  await game.shows(".........");
  await expect(game.status).toHaveText("Next: X");
  await expect(game.score).toHaveText(["0", "1", "0"]);
});
