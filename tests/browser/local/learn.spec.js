import { execFileSync } from "node:child_process";

import { expect, test } from "../../support/index.js";
import { expectInView } from "../../support/layout.js";
import { BINARY } from "../../support/server.js";

test.use({ viewport: { width: 360, height: 640 } });

const { lessons } = JSON.parse(execFileSync(BINARY, ["learn", "--json"]));
const heading = (game) => game.page.locator(".lesson strong");
const file = (text) => ({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(text) });

async function practice(game, part) {
  await game.button("Practice").click();
  if (part) await game.page.locator("#sets summary", { hasText: part }).click();
}

test("a child finishes a lesson on a phone, and comes back to where they were", async ({
  game,
  page,
}) => {
  await game.open();
  await page.getByRole("link", { name: "Learn to play" }).click();
  await expect(heading(game)).toHaveText("Three in a row, 1 of 5");
  await game.ready();
  await expectInView(
    heading(game),
    game.board,
    game.notice,
    game.button("Skip"),
    page.locator(".tasks"),
  );
  expect(await game.violations()).toEqual([]);
  for (const [index, { answers }] of lessons[0].steps.entries()) {
    await expect(heading(game)).toContainText(`${index + 1} of 5`);
    await game.play(answers[0]);
    await expect(game.notice).toContainText(index < 4 ? "Solved!" : "Lesson done!");
    await game.button(index < 4 ? "Next" : "Next lesson").click();
  }
  await expect(page).toHaveURL(/\/\?lesson=win$/);
  await game.play(lessons[1].steps[0].answers[0]);
  await expect(game.notice).toContainText("Solved!");

  await game.open("learn/");
  await expect(heading(game)).toHaveText("Take the win, 2 of 5");
  await game.button("Lessons").click();
  await expect(game.button("Three in a row finished")).toBeVisible();
  expect(await game.violations()).toEqual([]);
  await game.button("Answer a corner").click();
  await expect(heading(game)).toContainText("Answer a corner");
  await game.play(2);
  await expect(game.notice).toContainText("Now X wins: follow the numbers.");
});

test("a review leads to the lesson about its finding, and back", async ({ game }) => {
  await game.open("?moves=1,5,9,3,7,4,8&review=1");
  await expect(game.notice).toContainText("fork");
  await game.button("Lesson").click();
  await expect(heading(game)).toContainText("Stop a fork");
  await game.button("Back to review").click();
  await game.shows("X.O.O...X");
});

test("a set is made, left, taken up again, added to and printed", async ({ game, page }) => {
  await game.open();
  await game.button("Puzzles").click();
  await page.getByRole("link", { name: "Sets, worksheets" }).click();
  await page.getByText("Make a set of puzzles").click();
  await page.getByLabel("Idea").selectOption("Renju's traps");
  await game.button("Make the set").click();
  await expect(page.locator("#sets .error")).toHaveText("Traps need the renju rule.");
  await expect(page.locator("#sets .error")).toBeVisible();
  await page.getByLabel("Idea").selectOption("Forks");
  await page.getByLabel("How many").fill("3");
  expect(await game.violations()).toEqual([]);
  await game.button("Make the set").click();
  await expect(game.notice).toContainText("to win in 2 moves.");
  await game.button("Skip").click();
  await expect(heading(game)).toHaveText("Puzzle 2 of 3");
  await expect(page).toHaveURL(/\?set=3x3k3/);

  await game.open("?learn");
  await practice(game);
  await page.getByRole("button", { name: /^3 puzzles/ }).click();
  await expect(heading(game)).toHaveText("Puzzle 2 of 3");
  await practice(game);
  await game.button("Add a position").click();
  await expect(game.status).toContainText("Placing");
  await game.play(1, 2);
  await game.button("Add to the set").click();
  await expect(game.notice).toHaveText("O to move. Stop X from winning.");
  await practice(game);
  await expect(page.locator(".kept button")).toHaveCount(0);
  await game.button("Worksheet").click();
  await expect(page.locator(".worksheet figure")).toHaveCount(8);
  await expect(page.locator(".solutions figcaption").last()).toHaveText("4. Play c3.");
  await expect(game.board).toBeHidden();
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(2);
  await game.button("Close").click();
  await expect(game.board).toBeVisible();
});

test("a collection opens as a set", async ({ game, page }) => {
  await game.open("?learn");
  await practice(game, "Open a set");
  const problem = "(;GM[4]SZ[15]AB[gh][hh][ih]AW[aa][ca][ea]PL[B])";
  await page.getByLabel("A file of positions").setInputFiles(file(`${problem}(;GM[3])${problem}`));
  await game.button("Play as a set of puzzles").click();
  await expect(game.notice).toHaveText("X to win in 2 moves. 1 game was left out.");
});

test("the mistakes in a file, and in this browser's games, become drills", async ({
  game,
  page,
}) => {
  await game.open();
  await game.paste(
    "(;SZ[3]PB[Ann]PW[Bob];B[bb];W[ba])(;SZ[3]PB[Bob]PW[Cy];B[aa];W[bb];B[ba];W[cc])",
  );
  await expect(page.getByRole("searchbox")).toBeVisible();
  await page.getByRole("searchbox").fill("Cy");
  await game.button("Find the mistakes").click();
  await expect(game.notice).toHaveText("1 mistake in 1 game.");
  await expect(page.locator(".survey li")).toContainText("Not blocking Game 2, move 4");
  expect(await game.violations()).toEqual([]);

  await game.open("?learn");
  await practice(game, "My mistakes");
  await game.button("Find them in my recent games").click();
  await game.button("Practise these mistakes").click();
  await expect(game.notice).toHaveText("O went wrong here. Find a better move.");
  await game.play(9);
  await expect(game.notice).toContainText("No more drills are due today.");
});
