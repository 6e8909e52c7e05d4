import { expect, test } from "../../support/index.js";

test("the board is one tab stop, and keys move and play", async ({ game, page }) => {
  await game.open();
  for (const [key, cell] of [
    ["Tab", 1],
    ["ArrowLeft", 1],
    ["ArrowDown", 4],
    ["End", 6],
    ["ArrowRight", 6],
    ["Enter", 6],
    ["Home", 4],
    ["Control+End", 9],
    ["ArrowUp", 6],
    ["Control+Home", 1],
    ["Space", 1],
  ]) {
    await page.keyboard.press(key);
    await expect(game.cell(cell)).toBeFocused();
  }
  await game.shows("O....X...");
  await page.keyboard.press("Tab");
  await expect(game.button("Undo")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(game.cell(1)).toBeFocused();
});

test("focus stays on a button, or goes to the board if the button goes", async ({ game }) => {
  await game.open("?moves=1,4,2,5,3");
  await game.button("Play again").press("Enter");
  await expect(game.cell(1)).toBeFocused();
  await game.play(5);
  await game.button("Undo").press("Enter");
  await expect(game.news).toHaveText("At move 0 of 1. The board is empty.");
  await expect(game.button("Undo")).toBeFocused();
});

test("moves are announced in a lasting region, and cells tell mark and place", async ({ game }) => {
  await game.open("?moves=1,4,2");
  const region = await game.news.elementHandle();
  await game.play(5);
  await expect(game.news).toHaveText("O played centre.");
  await expect(game.cell(5)).toHaveAccessibleDescription("O, centre, last move");
  await expect(game.cell(9)).toHaveAccessibleDescription("empty, bottom right");
  await game.play(3);
  await expect(game.cell(1)).toHaveAccessibleDescription("X, top left, winning line");
  expect(await region.textContent()).toContain("X wins with top left, top middle, top right.");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in ${colorScheme}`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const query of ["", "?moves=1,4,2,5,3", "?size=15&moves=113,114&redo=99"]) {
      await game.open(query);
      await page.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
      await game.choose(/^Computer$/, "Another size");
      expect(await game.violations()).toEqual([]);
      await game.more();
      expect(await game.violations()).toEqual([]);
    }
  });
}

test("marks draw themselves in, unless motion is reduced", async ({ game, page }) => {
  await game.open("?moves=5");
  const stroke = game.cell(5).locator("path").first();
  await expect(stroke).toHaveCSS("animation-name", "noughts-draw");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(stroke).toHaveCSS("animation-name", "none");
});

test("marks take the system's colour when colours are forced", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("?moves=5");
  const text = await game.status.evaluate((status) => getComputedStyle(status).color);
  await expect(game.cell(5).locator("svg")).toHaveCSS("stroke", text);
});

test("the move list is one tab stop, and its keys reach every entry", async ({ game, page }) => {
  await game.open("?size=4&moves=1,2,3&tree=1,2,3_1-5");
  await game.button("Reset").focus();
  await page.keyboard.press("Tab");
  await expect(game.move(3)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(game.move(2)).toBeFocused();
  await game.shows("XO..............");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await game.shows("X...O...........");
  await expect(page.locator(".history button:not([tabindex='-1'])")).toHaveCount(1);
});
