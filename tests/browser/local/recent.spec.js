// What the browser keeps: recent games, and everything across a reload.

import { readFileSync } from "node:fs";

import { Game } from "../../support/game.js";
import { expect, test } from "../../support/index.js";

const RELEASED = readFileSync("tests/released/recent-games.json", "utf8").trim();

const recent = (page) => page.getByRole("group", { name: "Recent games" }).getByRole("link");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Waits until the game on the board is in the browser's storage. */
async function kept(page) {
  await expect(page.locator("[data-pending]")).toHaveCount(0);
  await page.waitForFunction(() => {
    const state = JSON.stringify(document.querySelector(".noughts").dataset.state);
    return Object.values(localStorage).some((value) => value.includes(`"state":${state}`));
  });
}

/** Opens the home page with `text` as the list of recent games in its earlier form. */
async function openWithList(game, text) {
  await game.open();
  await game.page.evaluate(
    (text) => (localStorage[`noughts-games ${location.pathname}`] = text),
    text,
  );
  await game.page.reload();
}

test("finished games never push out an unfinished one", async ({ game, page }) => {
  const entry = (link, summary) => ({ link, state: link, summary, isAbridged: false });
  const won = (score) => entry(`?moves=1,4,2,5,3&score=${score}-0-0`, "3×3, Player 1 won");
  const games = Array.from({ length: 200 }, (_, index) => won(index + 1));
  await openWithList(
    game,
    JSON.stringify([...games, entry("?size=15x15&k=5&moves=113", "15×15, 1 move")]),
  );
  await expect(recent(page)).toHaveCount(201);
  for (const cells of [[5, 1, 4, 2, 6], [9]]) {
    await game.play(...cells);
    await kept(page);
    await game.button("Reset").click();
  }
  await expect(recent(page)).toHaveCount(202);
  await expect(recent(page).last()).toHaveText("15×15, 1 move");
  await recent(page).nth(11).press("ArrowDown");
  await expect(recent(page).nth(12)).toBeFocused();
});

test("a game stays beside a longer one that starts alike, and behind a puzzle", async ({
  game,
  page,
}) => {
  for (const cells of [
    [5, 1],
    [5, 1, 9],
  ]) {
    await game.open();
    await game.play(...cells);
    await kept(page);
  }
  await game.button("Puzzles").click();
  await game.button("Puzzle of the day").click();
  await expect(page.locator(".lesson")).toContainText("Today");
  await game.open();
  await expect(recent(page)).toHaveText(["3×3, 3 moves", "3×3, 2 moves"]);
  await recent(page).first().click();
  await game.shows("O...X...X");
});

test("two tabs that go on from one game keep both", async ({ game, page, context }) => {
  await game.open("?moves=5");
  await kept(page);
  const other = new Game(await context.newPage());
  await other.open("?moves=5");
  await game.play(1);
  await kept(page);
  await other.play(2, 3);
  await kept(other.page);
  await game.open();
  await expect(recent(page)).toHaveText(["3×3, 3 moves", "3×3, 2 moves"]);
});

test("going back to a game keeps the score of its series", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  await game.button("Reset").click();
  await game.play(1, 4, 2, 5, 3);
  await game.button("Play again").click();
  await game.play(1, 4, 2, 5, 3);
  await expect(game.score).toHaveText(["1", "0", "1"]);
  await kept(page);
  await game.open();
  await recent(page).last().click();
  await game.shows("....X....");
  await expect(game.score).toHaveText(["1", "0", "1"]);
  await game.play(9);
  await kept(page);
  await game.open();
  await expect(recent(page)).toHaveText(["3×3, 2 moves", "3×3, Player 2 won", "3×3, Player 1 won"]);
});

test("a reload keeps a set-up, the Undo of a reset, and a failed try", async ({ game, page }) => {
  await game.open("?moves=5,1");
  await game.button("Reset").click();
  await game.shows(".........");
  await page.reload();
  await game.ready();
  await game.button("Undo").click();
  await game.shows("O...X....");

  await game.fromMore("Set up a position");
  await game.play(9);
  await game.shows("O...X...X");
  await page.reload();
  await expect(game.status).toHaveText("Placing: X");
  await game.shows("O...X...X");

  await game.open("?moves=9,1,3,6&puzzle=2");
  await game.play(2);
  await expect(game.notice).toContainText("Not that one");
  await page.reload();
  await game.ready();
  await game.button("Try again").click();
  await game.play(7);
  await expect(game.notice).toContainText("Good!");
  await game.play(8);
  await expect(game.notice).toContainText("Solved!");
  await expect(game.notice).not.toContainText("First try");
});

test("the recent games of an earlier release open whole", async ({ game, page }) => {
  // As on a slow device, time passes while they are moved. They must keep their order.
  await page.addInitScript(() => {
    let now = Date.now();
    Date.now = () => (now += 5);
  });
  await openWithList(game, RELEASED);
  const entries = JSON.parse(RELEASED);
  await expect(recent(page)).toHaveText(entries.map(({ summary }) => summary));
  for (const { link, state, summary } of entries) {
    await game.open(link);
    const root = page.locator(".noughts");
    await expect(root).toHaveAttribute("data-link", link);
    await expect(root).toHaveAttribute("data-summary", summary);
    const earlier = new URLSearchParams(state).getAll("earlier").length;
    await expect
      .poll(async () => {
        const kept = new URLSearchParams(await root.getAttribute("data-state")).get("kept");
        return JSON.parse(kept)?.earlier?.length ?? 0;
      })
      .toBe(earlier);
  }
});

test("what can't be read of the storage is kept aside and named", async ({ game, page }) => {
  const cutOff = RELEASED.slice(0, -10);
  await openWithList(game, cutOff);
  await expect(recent(page)).toHaveCount(JSON.parse(RELEASED).length - 1);
  const [, key] = (await game.notice.textContent()).match(/“(.*)”/);
  expect((await stored(page))[key]).toBe(cutOff);

  const broken = [{ link: "?moves=7", state: "?earlier=%3Fmoves%3D3%26&moves=77", summary: "A" }];
  await openWithList(game, JSON.stringify(broken));
  await recent(page).getByText("A", { exact: true }).click();
  await expect(game.notice).toContainText("can’t be read");
  await game.shows("......X..");
  await game.fromMore("Previous game");
  await game.shows("..X......");
  expect(Object.values(await stored(page)).join()).toContain("moves=77");
});
