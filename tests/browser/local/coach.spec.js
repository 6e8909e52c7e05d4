import { execFileSync } from "node:child_process";

import { expect, test } from "../../support/index.js";
import { BINARY } from "../../support/server.js";

const FORKED = "?moves=1,5,9,3,7,4,8";

test("a proven win is stepped through, numbered, and a defence is answered", async ({ game }) => {
  await game.open("?moves=1,5,9,3");
  await game.button("Hint").click();
  await expect(game.notice).toHaveText("Player 2 can win here. Block it!");
  await game.button("Hint").click();
  await game.button("Why?").click();
  await expect(game.page.getByRole("region", { name: "Why?" })).toContainText("X wins in 2.");
  expect(await game.violations()).toEqual([]);
  await game.button("Show why").click();
  await expect(game.cell(7)).toHaveAccessibleDescription(/^X, bottom left.*step 1/);
  await game.play(8);
  await expect(game.cell(4)).toHaveAccessibleDescription(/winning line, step 3/);
  expect(await game.violations()).toEqual([]);
  await game.button("Step back").click();
  await game.shows("X.O.O.XOX");
  await game.button("Back to game").click();
  await game.shows("X.O.O...X");
  await expect(game.score).toHaveText(["0", "0", "0"]);
});

test("a review leads with the fork, and the mistake is tried again", async ({ game, page }) => {
  await game.open(FORKED);
  await game.button("Review").click();
  await expect(game.notice).toHaveText("Move 4 let Player 1 make a fork: two ways to win.");
  await game.shows("X.O.O...X");
  await expect(page.locator(".drawing .danger .threat")).toHaveCount(2);
  await expect(game.cell(4)).toHaveAccessibleDescription("empty, middle left, X can win here");
  await expect(game.news).toContainText("Danger: X has a line through bottom left, bottom middle");
  await game.button("fork").click();
  await expect(page.getByRole("region", { name: "fork" })).toContainText("two ways to win");
  await game.close();
  await expect(page.getByText("Save review")).toHaveAttribute("href", /two%20threats/);
  expect(await game.violations()).toEqual([]);
  await game.button("Try again").click();
  await game.shows("X...O...X");
  await game.play(7);
  await expect(game.notice).toContainText("Not that one. Player 1 blocks, and that's a fork");
  await game.button("Try again").click();
  await game.shows("X...O...X");
  await game.play(2);
  await expect(game.notice).toContainText("Well done!");
  await game.button("Back to review").click();
  await game.button("Close review").click();
  await game.shows("X.OOO.XXX");
});

test("a review keeps the better move back, and a tap looks for it", async ({ game, page }) => {
  await game.open("?moves=5,2,1,9,7,3,4&review=1");
  await expect(game.notice).toContainText("Follow the numbers.");
  await expect(page.locator(".ghost[data-n]")).toHaveCount(5);
  await expect(page.locator(".hinted")).toHaveCount(0);
  await game.play(9);
  await expect(game.notice).toContainText("Well done!");
  await game.shows("....X...O");
  await game.button("Back to review").click();
  await game.button("Close review").click();
  await game.shows("XOOXX.X.O");
});

test("a long review shows progress, can be cancelled, and its graph jumps to a move", async ({
  game,
  page,
}) => {
  const scattered = Array.from({ length: 120 }, (_, index) => ((index * 37) % 676) + 1);
  await game.open(`?size=26&k=9&moves=${scattered}`);
  await game.button("Review").click();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await page.locator(".graph button").nth(3).click();
  await expect(page.locator(".cell[data-n]")).toHaveCount(3);
  await game.button("Cancel review").click();
  await expect(page.locator(".graph")).toHaveCount(0);
});

test("the analysis is drawn and spoken, and follows the cursor", async ({ game, page }) => {
  const best = page.getByRole("group", { name: "Best moves" }).getByRole("button").first();
  await game.open("?moves=1,5,9,3");
  await game.fromMore("Analyse: show the best moves");
  await expect(game.cell(7)).toHaveAccessibleDescription("empty, bottom left, choice 1, wins in 2");
  await expect(game.news).toContainText("Best for X: bottom left wins in 2;");
  expect(await game.violations()).toEqual([]);
  await game.button("One move back").click();
  await expect(best).toContainText("draws");
  await best.click();
  await expect(game.notice).toContainText("Player 2");
});

test("a puzzle has a link, answers a wrong move, and the device remembers success", async ({
  game,
  page,
}) => {
  await game.open("?moves=5,2,7,3&puzzle=2");
  await expect(page.getByText("X to win in 2", { exact: true })).toBeVisible();
  await game.play(1);
  await expect(game.notice).toContainText("Now win in 1.");
  await page.locator(".cell.free:is([value='4'], [value='9'])").click();
  await expect(game.notice).toContainText("Solved!");
  expect(await game.violations()).toEqual([]);

  await game.open("?moves=5");
  await game.button("Puzzles").click();
  await page.getByRole("button", { name: "Puzzle on 3×3" }).click();
  await expect(page).toHaveURL(/moves=[\d,]+&puzzle=3$/);
  await page.reload();
  await expect(page.locator(".score")).toHaveCount(0);
  await expect(page.locator(".noughts")).toHaveAttribute("data-state", /&moves=5$/);
  await game.button("Back to game").click();
  await game.shows("....X....");

  await game.open("?moves=5,2,7,3&puzzle=2");
  await game.play(8);
  await expect(game.notice).toContainText("Not that one. O finishes the line and wins.");
});

test("the puzzle of the day is the one that the terminal gives", async ({ game, page }) => {
  const daily = () => JSON.parse(execFileSync(BINARY, ["puzzle", "--daily", "--json"])).link;
  // Midnight may pass in between.
  const before = daily();
  await game.open();
  await game.button("Puzzles").click();
  await game.button("Puzzle of the day").click();
  await expect(page).toHaveURL(/puzzle=/);
  expect([before, daily()]).toContain(new URL(page.url()).search);
});

test("a position is set up, and then shared", async ({ game, page }) => {
  await game.open();
  await game.fromMore("Set up a position");
  await game.play(1, 9, 2, 2);
  await game.shows("X.......X");
  expect(await game.violations()).toEqual([]);
  await game.button("Place O").click();
  await game.play(5);
  await game.button("Just play").click();
  await expect(page).toHaveURL(/\?moves=1,5,9&given=3$/);
  await game.play(3);
  await game.shows("X.O.O...X");
});

test("a set-up goes on against the computer, or with the analysis", async ({ game, page }) => {
  for (const [choice, link] of [
    ["Play the computer as O", /moves=5&given=1&computer=x&level=easy/],
    ["Analyse it", /moves=5&given=1&analyse=1$/],
  ]) {
    await game.open();
    await game.fromMore("Set up a position");
    await game.play(5);
    await game.button(choice).click();
    await expect(page).toHaveURL(link);
  }
});

test("Warn me stops a move into a fork, draws it, and lets it be played", async ({
  game,
  page,
}) => {
  await game.open("?moves=1,5,9&x=Ann");
  await game.fromMore("Warn me of threats and forks");
  await game.play(3);
  await expect(game.notice).toHaveText("Careful! Then Ann can make a fork. Try another place.");
  await expect(page.locator(".drawing .ring")).toHaveCount(2);
  await game.shows("X...O...X");
  expect(await game.violations()).toEqual([]);
  await game.button("Play anyway").click();
  await game.shows("X.O.O...X");
  await expect(page.locator(".drawing .ring")).toHaveCount(0);
});
