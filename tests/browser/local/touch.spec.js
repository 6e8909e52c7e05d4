import { expect, test } from "../../support/index.js";

for (const width of [320, 768, 1280]) {
  test(`nothing scrolls sideways or moves at ${width} px`, async ({ game, page }) => {
    await page.setViewportSize({ width, height: 700 });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    for (const size of ["26x3", "3x26", "26", "3"]) {
      await game.open(`?size=${size}&x=${"W".repeat(40)}`);
      expect(await overflow()).toBeLessThanOrEqual(0);
    }
    const layout = () =>
      page
        .locator(".cell, .controls, .card, .score")
        .evaluateAll((parts) =>
          parts
            .map((part) => part.getBoundingClientRect())
            .map((box) => [box.x, box.y + scrollY, box.height]),
        );
    const before = await layout();
    await game.play(1, 4, 2, 5, 3);
    await game.button("Redo").click();
    await expect(game.notice).not.toBeEmpty();
    expect(await layout()).toEqual(before);
  });
}

test("hovering previews the mark", async ({ game }) => {
  await game.open();
  const preview = () => game.cell(5).evaluate((cell) => getComputedStyle(cell, "::before").content);
  expect(await preview()).toBe("none");
  await game.cell(5).hover();
  expect(await preview()).toBe('""');
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("a tiny cell is selected by one tap and played by the next", async ({ game }) => {
    await game.open("?size=15");
    await game.cell(112).tap();
    await game.cell(113).tap();
    await expect(game.cell(113)).toHaveAttribute("data-selected");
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
