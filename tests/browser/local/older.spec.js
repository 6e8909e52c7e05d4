// Chromium, with what the oldest supported browsers lack taken away.

import { expect, test } from "../../support/index.js";

test.use({ serviceWorkers: "block" });

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => delete AbortSignal.any);
  await page.route("**/*.css", async (route) => {
    const css = await (await route.fetch()).text();
    const body = css.replaceAll("light-dark(", "unknown(").replace(/\(content: ?""/, "(unknown: 0");
    await route.fulfill({ contentType: "text/css", body });
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`the game plays and can be read in ${colorScheme}`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await game.open("?computer=o&level=best&outcomes=1");
    await game.play(1);
    await game.shows("X...O....");
    const style = (locator, name, pseudo) =>
      locator.evaluate((it, [name, pseudo]) => getComputedStyle(it, pseudo)[name], [name, pseudo]);
    expect(await style(page.locator("[data-outlook]").first(), "content", "::after")).toBe(
      '"draw"',
    );
    const pens = await Promise.all([1, 5].map((n) => style(game.cell(n).locator("svg"), "stroke")));
    expect(new Set([...pens, "none"]).size).toBe(3);
    expect(await game.violations()).toEqual([]);
  });
}
