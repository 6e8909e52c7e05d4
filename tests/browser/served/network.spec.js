import { expect, test } from "../../support/index.js";
import { serve } from "../../support/server.js";

/** Holds every reply back until the returned function is called. */
async function hold(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/view*", (route) => released.then(() => route.continue()));
  return release;
}

test("fast clicks on a slow link show at once and apply in order", async ({ game, page }) => {
  await game.open();
  const release = await hold(page);
  const shownAtOnce = await game.cell(1).evaluate((cell) => {
    cell.click();
    return getComputedStyle(cell, "::before").content !== "none";
  });
  expect(shownAtOnce).toBe(true);
  await game.play(4, 4, 9);
  await game.button("Undo").click();
  await game.play(2, 5, 3, 6);
  await game.shows(".........");
  release();
  await expect(page.locator("[data-pending]")).toHaveCount(0);
  await game.shows("XXXOO....");
});

test("a move whose reply is lost is played once", async ({ game, page }) => {
  await game.open();
  await page.route("**/view*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await game.play(5, 1);
  await game.shows("O...X....");
});

test("a move that arrives does not disturb typing", async ({ game, page }) => {
  await game.open();
  const release = await hold(page);
  await game.play(5);
  await game.more();
  await page.getByText("Rename the players").click();
  await page.getByLabel("Name for X").pressSequentially("An");
  release();
  await game.shows("....X....");
  await page.keyboard.type("n");
  await expect(page.getByLabel("Name for X")).toHaveValue("Ann");
});

test("with the server away the page says so, keeps the game and recovers", async ({
  game,
  page,
}) => {
  const first = await serve();
  await page.goto(`${first.url}?moves=5`);
  await game.ready();
  await first.stop();
  await game.play(1, 9);
  await expect(game.notice).toContainText("Can’t reach the server");
  await game.shows("....X....");
  const second = await serve(first.host);
  await game.shows("O...X...X").finally(second.stop);
  await expect(game.notice).toBeEmpty();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the forms play the same game", async ({ game, page }) => {
    await page.goto("./");
    await game.play(1, 4, 4, 2, 5);
    await game.cell(3).press("Enter");
    await expect(game.status).toHaveText("Winner: X");
    await game.button("Undo").click();
    await expect(page).toHaveURL(/\?moves=1,4,2,5&redo=3$/);
    await game.newGame("6×6");
    await expect(game.cells).toHaveCount(36);
    await expect(page.locator(".cell[tabindex]")).toHaveCount(0);
    await game.showFiles();
    await page.getByLabel("Or paste one").fill("a1 d4");
    await game.button("Open").click();
    await expect(page).toHaveURL(/size=6x6&k=5&moves=31,16$/);
    await game.button("Undo").click();
    await game.shows("XX.OO....");
  });

  test("a phone's sheets open, and a tree too large for a link is kept", async ({ game, page }) => {
    const comment = "word ".repeat(5000);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("./");
    await game.paste(`(;SZ[3]C[${comment}];B[aa])`);
    await game.play(5, 9);
    await game.shows("X...O...X");
    expect(await game.download()).toContain(comment);
  });
});

test("a move that waits for the server is played once after a reload", async ({ game, page }) => {
  await game.open("?moves=5");
  await page.route("**/view*", (route) => route.abort());
  await game.play(1);
  await expect(game.notice).toContainText("Can’t reach the server");
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goBack();
  await game.shows("O...X....");
  await page.reload();
  await game.play(9);
  await game.shows("O...X...X");
});
