import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { sqlite } from "../../support/database.js";
import { serve } from "../../support/server.js";
import { alternate, expect, host, join, role, test } from "./visitors.js";

const readQrCode = createRequire(import.meta.url)("jsqr");

test("two players and a watcher play, take back, finish and swap marks", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.url);
  const link = await host(ann);
  const [bob, watcher] = [await visit(link), await visit(link)];
  await join(bob, "<i>Bob");
  await expect(role(watcher)).toHaveText("You are watching");
  await alternate([ann, bob], [1, 9]);
  await expect(ann.news).toHaveText("O (<i>Bob) played bottom right.");

  await expect(ann.page.getByText(/review|hint/i)).toHaveCount(0);
  await bob.button("Takeback").click();
  await expect(ann.button("Accept takeback")).toBeVisible();
  expect(await ann.violations()).toEqual([]);
  await ann.button("Accept takeback").click();
  await expect(bob.notice).toHaveText("A move was taken back.");
  await alternate([bob, ann], [4, 2, 5, 3]);
  await watcher.shows("XXXOO....");
  await expect(watcher.status).toHaveText("Winner: X");
  await expect(watcher.verdict).toHaveText("Player 1 wins!");
  await expect(ann.verdict).toHaveText("You win!");

  await ann.button("Rematch").click();
  await bob.button("Accept rematch").click();
  await expect(role(ann)).toHaveText("You are O");
  await expect(ann.notice).toHaveText("<i>Bob is X now, and you are O.");
  await expect(watcher.names).toHaveText(["Player 1", "<i>Bob"]);
  await expect(watcher.score).toHaveText(["1", "0", "0"]);
  await ann.button("Offer draw").click();
  await bob.button("Decline draw").click();
  await expect(ann.notice).toContainText("declined the draw.");
  bob.page.once("dialog", (dialog) => dialog.accept());
  await bob.button("Resign").click();
  await expect(ann.status).toHaveText("Winner: O");
  await expect(ann.notice).toHaveText("X (<i>Bob) resigned.");
  await ann.button("Rematch").click();
  await bob.button("Accept rematch").click();
  const games = watcher.page.getByRole("list", { name: "Finished games" });
  await expect(games.locator("span")).toHaveText([
    "2. O (Player 1) won by resignation",
    "1. X (Player 1) won",
  ]);
  const download = watcher.page.waitForEvent("download");
  await games.getByRole("link", { name: "Download game 2" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("RE[W+R]");
  expect((await download).suggestedFilename()).toMatch(/^i-Bob-v-Player-1-[\d-]{10}\.sgf$/);
  const review = watcher.page.waitForEvent("popup");
  await games.getByRole("link", { name: "Review game 1" }).click();
  await expect((await review).getByRole("status")).toHaveText(/Winner: X|Next/);
});

test("the host chooses board, mark and clock, and can copy or scan the link", async ({
  server,
  visit,
}) => {
  const ann = await visit(`${server.url}?size=4`);
  await ann.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await ann.choose("Online");
  await ann.choose("My friend");
  await ann.page.locator("#setup").getByLabel("Clock").selectOption("3+2");
  const link = await host(ann);
  await expect(role(ann)).toHaveText("You are O");
  await expect(ann.page.locator(".warning")).toContainText("this computer only");
  await ann.button("Copy link").click();
  await expect.poll(() => ann.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const pixels = await ann.page.locator(".qr path").evaluate((path) => {
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, 200, 200);
    pen.fillStyle = "black";
    pen.setTransform(4, 0, 0, 4, 16, 16);
    pen.fill(new Path2D(path.getAttribute("d")));
    return [...pen.getImageData(0, 0, 200, 200).data];
  });
  expect(readQrCode(new Uint8ClampedArray(pixels), 200, 200).data).toBe(link);

  const bob = await visit(link);
  await bob.page.emulateMedia({ colorScheme: "dark" });
  expect(await bob.violations()).toEqual([]);
  await bob.play(16);
  await expect(role(bob)).toHaveText("You are X");
  await expect(ann.page.getByRole("timer")).toHaveText(["3:00", "3:00"]);
  await alternate([ann], [1]);
  await expect(ann.page.getByRole("timer")).toHaveText([/^2:\d\d$/, "3:00"]);
});

test("a reload, a second tab and a server restart all keep the seat", async ({ visit }) => {
  const first = await serve(undefined, "--database", sqlite().url);
  const ann = await visit(first.url);
  const link = await host(ann);
  const bob = await join(await visit(link), "Bob");
  await alternate([ann, bob], [1]);
  await bob.page.reload();
  await alternate([bob], [4]);
  const tab = await visit(link, ann.page.context());
  await ann.page.close();
  await expect(tab.cell(2)).toContainClass("free");

  await first.stop("SIGKILL");
  await expect(tab.notice).toContainText("Reconnecting");
  await tab.play(2);
  const second = await first.restart();
  await alternate([bob, tab], [5, 3]);
  await expect(bob.status).toHaveText("Winner: X");
  await tab.page.close();
  await expect(bob.page.locator(".presence")).toHaveText(["Disconnected", "Connected"]);
  await second.stop();
});

test("a room starts from the position on the page, or by swap2", async ({ server, visit }) => {
  const ann = await visit(`${server.url}?moves=5,1`);
  await ann.choose("Online");
  await ann.page.getByLabel("Start from this position").check();
  await host(ann);
  await ann.shows("O...X....");

  await ann.page.goto(`${server.url}?renju=1&opening=swap2`);
  const bob = await join(await visit(await host(ann)), "Bob");
  await alternate([ann, ann], [113, 2]);
  await bob.shows(`.O${".".repeat(110)}X${".".repeat(112)}`);
  await ann.button("Takeback").click();
  await expect(bob.cell(2)).toBeEmpty();
  await alternate([ann, ann], [114, 98]);
  await bob.button("Take X").click();
  await expect(role(ann)).toHaveText("You are O");
  await alternate([ann], [1]);
  await expect(bob.cell(1)).toHaveText("O");
});

test("a guest is told the terms, a game is called off, and another room is like it", async ({
  server,
  visit,
}) => {
  const ann = await visit(`${server.url}?size=9&k=5&exact=1&opening=swap2&x=Ann`);
  await ann.choose("Online");
  await ann.page.locator("#setup").getByLabel("Clock").selectOption("3+2");
  const link = await host(ann);
  const bob = await visit(link);
  const terms =
    "Exactly five in a row wins on 9×9. Swap2 opening. Clock: 3:00 each, plus 2 s a move.";
  await expect(bob.notice).toHaveText(terms);
  await join(bob, "Bob");
  await bob.button("Call off").click();
  await expect(ann.notice).toHaveText("O (Bob) called the game off, so it doesn't count.");
  await expect(ann.score).toHaveText(["0", "0", "0"]);

  await ann.button("Start another").click();
  await expect(ann.names).toHaveText(["Ann", "Free seat"]);
  expect(ann.page.url()).not.toBe(link);
  await expect((await visit(ann.page.url())).notice).toHaveText(terms);
});

test("forbidden rings show their cause, and follow a look back", async ({ server, visit }) => {
  const ann = await visit(`${server.url}?renju=1`);
  const bob = await join(await visit(await host(ann)), "Bob");
  const causes = ann.page.locator(".drawing g:not([hidden]) > g > .threat");
  await alternate([ann, bob], [111, 1, 112, 3, 128, 15, 143, 45]);
  await expect(causes).toHaveCount(2);
  await alternate([ann, bob], [225, 223]);
  await expect(causes).toHaveCount(0);
  await ann.play(113);
  await expect(causes).toHaveCount(2);
  await alternate([ann, bob], [221, 113]);
  await expect(ann.cell(113)).toHaveText("O");
  await ann.move(10).click();
  await expect(ann.page.locator("[data-barred] button")).toHaveAccessibleName("Cell 113");
  await ann.move(6).click();
  await expect(ann.page.locator("[data-barred]")).toHaveCount(0);
});
