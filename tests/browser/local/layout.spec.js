import { expect, test } from "../../support/index.js";
import { SCREENS, expectInView, places } from "../../support/layout.js";

const LONG = "W".repeat(40);
const FIVE = "?size=15&moves=113,1,114,2,115,3,116,4";

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("the board is large, and what the moment calls for is in view", async ({ game, page }) => {
      const always = [game.board, game.status, game.names.first(), game.names.last(), game.notice];
      await game.open(`${FIVE}&x=${LONG}`);
      await expectInView(...always, game.button("Undo"), game.button("Hint"), game.button("Help"));
      await expectInView(
        page.locator(".letters span").last(),
        page.locator(".numbers span").first(),
      );
      const { width } = await game.board.boundingBox();
      expect(width).toBeGreaterThanOrEqual(0.8 * Math.min(viewport.width, viewport.height));

      await game.cell(117).press("Enter");
      await expectInView(...always, game.button("Play again"), game.button("Review"));
      await game.button("Review").click();
      await expectInView(
        game.status,
        game.button(/^(Cancel|Close) review$/),
        game.button("Next mistake"),
      );
      await expectInView(game.board, game.notice, game.button("Try again"), page.locator(".graph"));
    });

    test("a finished variation has its buttons in view, beside the status", async ({ game }) => {
      await game.open("?moves=1,4,2,5,9,6&tree=1,4,2,5,3_4-9,6");
      const names = ["Delete variation", "Make main variation", "Back to game"];
      await expectInView(game.status, game.notice, ...names.map((name) => game.button(name)));
    });

    test("no message moves the board or a button", async ({ game, page }) => {
      await game.open("?moves=1,5,9");
      const fixed = page.locator(".board, .controls button, .score li, .step, nav button");
      const before = await places(fixed);
      await game.button("Hint").click();
      await expect(game.notice).toContainText("Ask again");
      await game.button("Hint").click();
      await expect(game.notice).toContainText("Try");
      expect(
        await game.notice.evaluate((notice) => notice.scrollHeight - notice.clientHeight),
      ).toBe(0);
      expect(await places(fixed)).toEqual(before);
      await game.play(2, 4, 8);
      await expect(game.status).toHaveText("Winner: O");
      expect(await places(fixed)).toEqual(before);
    });

    test("every shape of board fits", async ({ game, page }) => {
      for (const size of ["3", "26", "26x3", "3x26"]) {
        await game.open(`?size=${size}&x=${LONG}`);
        await expectInView(game.board, game.button("Undo"));
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport.width,
        );
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: SCREENS[0], hasTouch: true, isMobile: true });

  test("the computer is one tap away", async ({ game }) => {
    await game.open();
    await game.button("Play the computer").tap();
    await expect(game.names).toHaveText(["Player", "Computer"]);
  });

  test("a game is set up in three choices, with the rest out of sight", async ({ game, page }) => {
    await game.open();
    await game.button("New game").tap();
    await game.button("Computer").tap();
    await page.getByRole("button", { name: "9×9" }).tap();
    await game.button("Computer starts").tap();
    await expect(page.getByLabel("In a row")).toBeHidden();
    await expect(page.getByRole("button", { name: "4×4" })).toHaveCount(0);
    expect(await game.violations()).toEqual([]);
    await game.button("Play").tap();
    await expect(game.cells).toHaveCount(81);
    await expect(game.status).toHaveText("Next: O");
  });

  test("Play starts a new game, with the names that were typed", async ({ game, page }) => {
    await game.open("?moves=5");
    await game.button("New game").tap();
    await page.getByText("Names", { exact: true }).tap();
    await page.getByLabel("Name for O").fill("Bob");
    await game.button("Play").tap();
    await game.shows(".........");
    await expect(game.names).toHaveText(["Player 1", "Bob"]);
  });

  test("the computer doesn't finish the old game behind the sheet", async ({ game, page }) => {
    await game.open("?moves=1,4,2,5,9");
    await game.button("New game").tap();
    await game.button("Computer").tap();
    await expect(game.names).toHaveText(["Player", "Computer"]);
    await expect(page.locator("[data-auto]:not([data-pending])")).toHaveCount(1);
    await game.button("Play").tap();
    await game.shows(".........");
    await expect(game.score).toHaveText(["0", "0", "0"]);
  });

  test("a file's warning brings its sheet back", async ({ game, page }) => {
    await game.open();
    await game.button("More").tap();
    await game.paste("(;RU[Japanese];B[hh])");
    await expect(page.locator(".error").last()).toBeInViewport({ ratio: 0.9 });
  });

  test("a tap that closes a sheet plays nothing", async ({ game, page }) => {
    await game.open();
    await game.button("Help").tap();
    const { x, y, width, height } = await game.cell(9).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height - 5);
    await expect(page.locator("#help")).toBeHidden();
    await game.cell(1).tap();
    await game.shows("X........");
  });
});

test("the menu never covers the heading", async ({ game, page }) => {
  await game.open();
  for (const width of [320, 360, 390, 412, 600, 700, 900, 1060, 1366]) {
    for (const height of [360, 690]) {
      await page.setViewportSize({ width, height });
      const end = await page.locator("h1").evaluate((heading) => {
        const text = document.createRange();
        text.selectNodeContents(heading.lastChild);
        return text.getBoundingClientRect().right;
      });
      expect(end, `${width}×${height}`).toBeLessThanOrEqual(
        (await page.locator("nav").boundingBox()).x,
      );
    }
  }
});
