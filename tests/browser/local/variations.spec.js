import { expect, test } from "../../support/index.js";

const TREE = "(;SZ[3]EV[Cup];B[aa](;W[bb]C[<b>Solid.])(;W[ab]C[Loses.];B[ba]))";

test("the classic game shows nothing of variations until there is one", async ({ game, page }) => {
  await game.open();
  await game.play(1, 4, 2, 5, 3);
  await expect(game.status).toHaveText("Winner: X");
  await expect(page.getByRole("button", { name: /variation|back to game/i })).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Moves" })).toBeHidden();
  await expect(page.getByText("Analyse")).toBeHidden();
});

test("a win in a variation says that it doesn't count", async ({ game }) => {
  await game.open("?moves=9");
  await game.listMoves();
  await game.button("Go to Empty board").click();
  await game.play(1, 4, 2, 5, 3);
  await expect(game.notice).toContainText("only a variation, so it doesn't count");
  await expect(game.verdict).toBeEmpty();
  await game.button("Make main variation").click();
  await expect(game.verdict).toHaveText("Player 1 wins!");
});

test("a variation is entered, left, made main and deleted, and its link keeps it", async ({
  game,
  page,
}) => {
  await game.open("?moves=1,4,2,5,3");
  await game.listMoves();
  await game.move(1).click();
  await game.play(5, 9);
  await expect(game.notice).toContainText("This is a variation");
  await game.button("Back to game").click();
  await expect(game.status).toHaveText("Winner: X");
  await page.reload();
  await game.button("Variation at 2: or O centre").click();
  await expect(game.score).toHaveText(["1", "0", "0"]);
  await game.button("Make main variation").click();
  await game.shows("X...O...X");
  await expect(game.score).toHaveText(["0", "0", "0"]);
  await game.button("Variation at 2: or O middle left").click();
  await game.button("Delete variation").click();
  await expect(page).toHaveURL(/\?moves=1&redo=5,9&end=3$/);
});

test("a file's comments show as text, and a download has it all wherever the cursor is", async ({
  game,
}) => {
  await game.open();
  await game.paste(TREE);
  await expect(game.notice).toContainText("Comment: <b>Solid.");
  await game.listMoves();
  await game.move(1).click();
  await game.shows("X........");
  expect(await game.download()).toContain(
    "EV[Cup];B[aa](;W[bb]C[<b>Solid.])(;W[ab]C[Loses.];B[ba]))",
  );
});

test("a tree too large for a link says so, and outlasts moves and a reload", async ({
  game,
  page,
}) => {
  const comment = "word ".repeat(20_000);
  await game.open();
  await game.paste(TREE.replace("Loses.", comment));
  await game.shows("X...O....");
  await game.play(9);
  await expect(game.notice).toContainText("no longer fit in a link");
  await expect(page).toHaveURL(/\?moves=1,5,9$/);
  await page.reload();
  await expect(game.notice).toContainText("no longer fit in a link");
  expect(await game.download()).toContain(comment);

  // Its link is now the same as this other tree's.
  await game.open();
  await game.paste(`(;SZ[3]C[${comment}];B[aa];W[bb];B[cc])`);
  await game.shows("X...O...X");
  await game.open();
  await expect(page.locator(".recent a")).toHaveCount(2);
});
