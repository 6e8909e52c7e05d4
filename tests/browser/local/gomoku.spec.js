import { expect, test } from "../../support/index.js";
import { SCREENS, expectInView } from "../../support/layout.js";

const CROSS = "?renju=1&moves=f8,a1,g8,a3,h7,o1,h6";
const marks = (game) => game.cells.filter({ hasText: /[XO]/ });

test("the classic game shows nothing of renju or openings", async ({ game, page }) => {
  await game.open();
  expect(await page.locator(".noughts").innerText()).not.toMatch(/renju|swap2|opening/i);
});

test("a forbidden cell is marked, spoken and refused with its reason", async ({ game }) => {
  await game.open(CROSS);
  await game.play(195);
  await expect(game.news).toContainText("Forbidden for X: h8 (two open threes).");
  await expect(game.cell(113)).toHaveAccessibleDescription(/forbidden for X: two open threes/);
  await expect(game.cell(113).locator("svg")).toBeVisible();
  await expect(game.page.locator(".drawing .threat")).toHaveCount(2);
  await game.play(16, 30);
  await expect(game.cell(30)).toHaveText("O");
  await expect(game.page.locator(".drawing .threat")).toHaveCount(0);
  await game.play(113);
  await expect(game.page.locator(".drawing .threat")).toHaveCount(2);
  await expect(game.notice).toContainText("h8 is forbidden for X in renju");
  await expect(game.status).toHaveText("Next: X");
  expect(await game.violations()).toEqual([]);
});

test("a renju file that ends on a forbidden move is O's win", async ({ game, page }) => {
  await game.open();
  await game.paste("(;RU[4];B[fh];W[ao];B[gh];W[am];B[hi];W[oo];B[hj];W[om];B[hh])");
  await expect(game.status).toHaveText("Winner: O");
  await page.reload();
  await expect(game.notice).toContainText("lost by a forbidden move");
});

test("15×15 against an upper level starts balanced, until that is changed", async ({ game }) => {
  await game.open("?size=15&computer=o");
  await game.newGame("Level 8 hard");
  await expect(game.notice).toContainText("Balanced opening");
  await expect(marks(game)).toHaveCount(4);
  await game.newGame("Level 4 medium");
  await expect(marks(game)).toHaveCount(0);
  await game.newGame("Level 8 hard", "Free", "Renju");
  await expect(game.page).toHaveURL(/renju=1&computer=o&level=hard$/);
  await expect(game.choice("Free")).toBeChecked();
});

test("a swap2 is guided, undone and kept in the link", async ({ game, page }) => {
  await game.open("?size=15&x=Ann&o=Bob");
  await game.newGame("Swap2");
  await expect(game.notice).toContainText("Ann places X, O and X");
  await game.play(113, 99, 145);
  await expect(game.button("Take X")).toBeVisible();
  await game.play(5);
  await game.button("Take X").click();
  await expect(game.names).toHaveText(["Ann", "Bob"]);
  await expect(page.locator(".score .x bdi")).toHaveText("Bob");
  await game.button("Undo").click();
  await game.button("Add two").click();
  await game.play(1, 225);
  await expect(game.notice).toContainText("Ann takes X, or takes O and moves");
  await game.button("Take O").click();
  await expect(game.notice).toContainText("Bob is X and Ann is O");
  await expect(game.names).toHaveText(["Ann", "Bob"]);
  await page.reload();
  await expect(game.notice).toContainText("Bob is X and Ann is O");
  expect(await game.download()).toContain("PB[Bob]PW[Ann]XO[swap2 added W]");
});

test("the computer opens a swap2, and plays on once its mark is chosen", async ({ game }) => {
  await game.open("?size=15&opening=swap2&computer=x");
  await game.button("Take X").click();
  await expect(marks(game)).toHaveCount(4);
  await expect(game.page.locator(".score .x bdi")).toHaveText("Player");
});

for (const viewport of SCREENS) {
  test(`a swap2's choices fit ${viewport.width}×${viewport.height}`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.open("?size=15&opening=swap2&moves=h8,i9,j6");
    const choices = ["Take X", "Take O", "Add two"].map((name) => game.button(name));
    await expectInView(game.board, game.status, game.notice, ...choices);
    const hidden = await game.notice.evaluate((text) => text.scrollHeight - text.clientHeight);
    expect(hidden).toBe(0);
  });
}
