import { expect, test } from "../../support/index.js";

test("playing from an earlier position leaves nothing to redo", async ({ game, page }) => {
  await game.open("?moves=1,2,3,4");
  await game.button("Undo").click();
  await game.shows("XOX......");
  await game.button("Redo").click();
  await game.shows("XOXO.....");
  await game.listMoves();
  await page.getByRole("button", { name: "move 1." }).click();
  await game.play(9);
  await game.button("Redo").click();
  await expect(game.notice).toHaveText("There is no undone move to redo.");
  await game.shows("X.......O");
});

test("a game lost, undone and won is scored once, and the score follows a rematch", async ({
  game,
}) => {
  await game.open("?moves=1,4,2,5,9,6&x=Ann");
  await expect(game.score).toHaveText(["0", "0", "1"]);
  await game.button("Undo").dblclick();
  await game.play(3);
  await game.button("Play again").click();
  await expect(game.names).toHaveText(["Ann", "Player 2"]);
  await expect(game.score).toHaveText(["1", "0", "0"]);
  await expect(game.notice).toHaveText("Player 2 is X now.");
});

test("a reload restores the moves, the undone moves and the names", async ({ game, page }) => {
  const name = `<b>"李" & 'Zoë'+`;
  await game.open();
  await game.more();
  await page.getByText("Rename the players").click();
  await page.getByLabel("Name for O").fill(name);
  await page.keyboard.press("Enter");
  await game.play(5, 1);
  await game.button("Undo").click();
  await expect(page).toHaveURL(/moves=5&redo=1/);
  await page.reload();
  await game.ready();
  await expect(game.names).toHaveText(["Player 1", name]);
  await game.button("Redo").click();
  await game.shows("O...X....");
});

test("presets and a custom board state their rule", async ({ game, page }) => {
  await game.open();
  await game.newGame("15×15");
  await expect(page.locator(".rule")).toHaveText("Five or more in a row wins on 15×15");
  await game.play(113, 1, 114, 2, 115, 3, 116, 4, 117);
  await expect(game.status).toHaveText("Winner: X");

  await game.choose("Another size");
  await page.getByLabel("Width").fill("4");
  await page.getByLabel("Height").fill("3");
  await game.button("Play").click();
  await expect(page.locator(".error").first()).toContainText("must be from 3 to 4");
  await page.getByLabel("In a row", { exact: true }).fill("3");
  await page.getByLabel("Exact:").check();
  await game.button("Play").click();
  await expect(page.locator(".rule")).toHaveText("Exactly three in a row wins on 4×3");
  await expect(game.cells).toHaveCount(12);
});

test("a bad link names its cause and leads to a new game", async ({ game, page }) => {
  await page.goto("./?moves=5,5");
  await expect(game.status).toContainText("Move 2: Cell 5 is taken by X.");
  expect(await game.violations()).toEqual([]);
  await page.getByRole("link", { name: "new game" }).click();
  await game.shows(".........");
});
