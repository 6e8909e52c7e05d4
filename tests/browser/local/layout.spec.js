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
      await expectInView(
        ...always.slice(0, -1),
        game.verdict,
        game.button("Play again"),
        game.button("Review"),
      );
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
      await expect(game.notice).toContainText("You can");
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
    for (const name of [/^Computer$/, "9×9", "Computer starts"]) await game.choice(name).tap();
    await expect(page.getByLabel("Width")).toBeHidden();
    expect(await game.violations()).toEqual([]);
    await game.button("Play").tap();
    await expect(game.cells).toHaveCount(81);
    await expect(game.status).toHaveText("Next: O");
  });

  test("Play starts a new game, with the names that were typed", async ({ game, page }) => {
    await game.open("?moves=5");
    await game.button("New game").tap();
    await page.getByText("Names", { exact: true }).tap();
    await page.getByRole("textbox", { name: "Player 2" }).fill("Bob");
    await game.button("Play").tap();
    await game.shows(".........");
    await expect(game.names).toHaveText(["Player 1", "Bob"]);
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

/** The pairs of texts and controls that cover each other, and those that stick out sideways. */
const clashes = (page) =>
  page.evaluate(() => {
    const scope = document.querySelector(":popover-open") ?? document.querySelector(".layout");
    const parts =
      "h1, button, .button, summary, [role=status], .verdict, .notice, .score li, .board, .label";
    const shown = [...scope.querySelectorAll(parts)].filter(
      (it) =>
        it.checkVisibility() && it.textContent && !it.matches(".cell, .play, .moves *, .term"),
    );
    const found = [];
    for (const [index, one] of shown.entries()) {
      const a = one.getBoundingClientRect();
      const isSpilled = one.scrollWidth > one.clientWidth + 1 && !one.matches(".board");
      if (a.left < 0 || a.right > innerWidth || isSpilled) found.push(one.textContent);
      for (const other of shown.slice(index + 1)) {
        const b = other.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1) found.push(`${one.textContent} | ${other.textContent}`);
      }
    }
    return found;
  });

for (const viewport of [SCREENS[0], { width: 1280, height: 720 }]) {
  test(`nothing overlaps at 200% text, ${viewport.width} wide`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const [link, button] of [
      [""],
      ["?moves=1,4,2,5,3&computer=o&level=easy&score=1-0-0"],
      ["?moves=1,5,9,3,7,4,8&review=1"],
      ["?moves=1,4,2,5,9,6&tree=1,4,2,5,3_4-9,6"],
      ["?size=15&opening=swap2&moves=h8,i9,j6"],
      ["?size=15&computer=o", "New game"],
      ["?moves=5", "More"],
    ]) {
      await game.open(link);
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
      await expect(page.locator("[data-auto]")).toHaveCount(0);
      if (button) await game.button(button).click();
      expect(await clashes(page), link).toEqual([]);
    }
  });
}

test("a sheet that is open when the window widens can still be closed", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.button("More").click();
  await page.setViewportSize({ width: 1280, height: 720 });
  const sheet = page.locator(":popover-open");
  expect((await sheet.boundingBox()).width).toBeLessThan(400);
  await sheet.getByRole("button", { name: "Close" }).click();
  await expect(sheet).toHaveCount(0);
});
