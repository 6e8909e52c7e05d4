import { expect, test } from "../../support/index.js";

const GAME = "?moves=5,1&x=Ann&o=Bob&score=2-1-0";

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

for (const [way, leave] of [
  ["its cross", (game) => game.button("Close").click()],
  ["Escape", (game) => game.page.keyboard.press("Escape")],
  ["Back", (game) => game.page.goBack()],
]) {
  test(`nothing happens until Play, and ${way} cancels the form`, async ({ game, page }) => {
    await game.open(GAME);
    await game.choose(/^Computer$/, "15×15", "Same device", /^Computer$/);
    await leave(game);
    await expect(page.locator("#setup")).toBeHidden();
    await game.settled();
    await expect(page.locator(".noughts")).toHaveAttribute("data-link", GAME);
    await game.choose();
    await expect(game.choice("Same device")).toBeChecked();
    await expect(game.choice("3×3")).toBeChecked();
  });
}

test("one Undo brings back the game, the names and the score", async ({ game, page }) => {
  await game.open(GAME);
  await game.newGame(/^Computer$/, "9×9", "Computer starts");
  await expect(game.status).toHaveText("Next: O");
  await expect(page).toHaveURL(/size=9x9/);
  await game.button("Undo").click();
  await game.shows("O...X....");
  await expect(game.names).toHaveText(["Ann", "Bob"]);
  await expect(game.score).toHaveText(["2", "0", "1"]);
});

test("Play takes a size that was typed, or says what is wrong with it", async ({ game, page }) => {
  await game.open(GAME);
  await game.choose("Another size");
  await page.getByLabel("Width").fill("40");
  await game.button("Play").click();
  await expect(page.locator("#setup .error")).toContainText("3 to 26");
  await expect(page.locator("#setup .error")).toBeInViewport();
  await page.getByLabel("Width").fill("5");
  await game.button("Play").click();
  await expect(game.cells).toHaveCount(15);
  await expect(game.score).toHaveText(["2", "0", "1"]);
});

test("no key reaches the game behind the form", async ({ game, page }) => {
  await game.open(GAME);
  await game.choose();
  await game.cell(9).focus();
  await expect(game.button("Close")).toBeFocused();
  for (const key of ["ArrowLeft", "?"]) await page.keyboard.press(key);
  await expect(page.locator("#setup")).toBeVisible();
  await game.close();
  await game.play(9);
  await game.shows("O...X...X");
  await expect(game.notice).toBeEmpty();
});

test("the winner's name is the largest text on the screen", async ({ game, page }) => {
  await game.open("?moves=1,4,2,5&x=Ann&computer=o&level=easy&score=1-0-0");
  await game.play(3);
  await expect(game.verdict).toHaveText("Ann wins!");
  const size = (it) => parseFloat(getComputedStyle(it).fontSize);
  for (const other of await page.locator("h1, [role=status], .score b").all()) {
    expect(await other.evaluate(size)).toBeLessThan(await game.verdict.evaluate(size));
  }
  await expect(game.verdict).toHaveCSS("animation-name", "none");
});
