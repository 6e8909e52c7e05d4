import { expect, test } from "../../support/index.js";

test("nothing scrolls sideways at 320 px", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  for (const size of ["26x3", "3x26", "26", "3"]) {
    await game.open(`?size=${size}&x=${"W".repeat(40)}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("a mouse plays even a tiny cell at one click", async ({ game }) => {
  await game.open("?size=26");
  await game.play(1);
  await expect(game.status).toHaveText("Next: O");
});

test("hovering previews the mark", async ({ game }) => {
  await game.open();
  const preview = () => game.cell(5).evaluate((cell) => getComputedStyle(cell, "::before").content);
  expect(await preview()).toBe("none");
  await game.cell(5).hover();
  expect(await preview()).toBe('""');
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 480, height: 900 }, hasTouch: true, isMobile: true });

  test("a cell under 32 px is lit by one tap and played by the next", async ({ game, page }) => {
    await game.open("?size=15");
    await game.cell(112).tap();
    await game.cell(113).tap();
    await expect(game.cell(113)).toHaveAttribute("data-selected");
    await expect(page.locator(".cell[data-lit]")).toHaveCount(29);
    await expect(game.notice).toHaveText("Tap h8 again to play there.");
    await expect(game.status).toHaveText("Next: X");
    await game.cell(113).tap();
    await game.cell(1).press("Enter");
    await game.shows(`O${".".repeat(111)}X${".".repeat(112)}`);
  });

  test("a large cell plays at one tap, with a vibration", async ({ game, page }) => {
    await page.addInitScript(() => (navigator.vibrate = (ms) => (window.vibrated = ms)));
    await game.open();
    await game.cell(5).tap();
    await game.shows("....X....");
    expect(await page.evaluate("vibrated")).toBeGreaterThan(0);
  });
});
