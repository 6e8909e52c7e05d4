import { readFileSync } from "node:fs";

import { decode } from "fast-png";

import { expect, test } from "../../support/index.js";

test("the editor takes a handicap, turns it, and lets either side start", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.more();
  await game.button("Set up a position").click();
  await game.play(1, 2);
  await game.button("Turn").click();
  await game.shows("..X..X...");
  await game.button("Shift right").click();
  await expect(game.notice).toContainText("off the board");
  await expect(game.button("Shift down")).toBeInViewport({ ratio: 1 });
  await game.button("O starts").click();
  await expect(game.button("X starts")).toBeVisible();
  expect(await game.violations()).toEqual([]);
  await game.button("Just play").click();
  await expect(page).toHaveURL(/setup-x=3,6&next=x/);
  await page.reload();
  await game.ready();
  await game.play(9);
  await expect(game.status).toHaveText("Winner: X");
});

async function savedPicture(game) {
  const [download] = await Promise.all([
    game.page.waitForEvent("download"),
    game.button("Save picture").click(),
  ]);
  const { width, height, data } = decode(readFileSync(await download.path()));
  const colours = new Set();
  for (let at = 0; at < data.length; at += data.length / width / height) {
    colours.add(data.subarray(at, at + 3).join());
  }
  return { name: download.suggestedFilename(), width, colours };
}

test("a picture is saved or copied as the board looks, and Stones is remembered", async ({
  game,
  page,
  context,
}) => {
  const wood = "236,202,140";
  await game.open("?size=15&moves=113,114&x=%3Cb%3E%26");
  await game.showFiles();
  const plain = await savedPicture(game);
  expect(plain.name).toMatch(/-v-Player-2-[\d-]+\.png$/);
  expect([plain.width > 1200, plain.colours.has(wood)]).toEqual([true, false]);

  await page.getByRole("switch", { name: "Stones" }).check();
  await page.reload();
  await game.ready();
  await expect(game.cell(113).locator("svg")).toHaveCSS("stroke", "none");
  await expect(game.cell(113)).toHaveText("X");
  expect(await game.violations()).toEqual([]);
  await game.showFiles();
  expect((await savedPicture(game)).colours.has(wood)).toBe(true);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.button("Copy picture").click();
  await expect(game.button("Copied")).toBeVisible();
  expect(await page.evaluate("navigator.clipboard.read().then(([item]) => item.types)")).toEqual([
    "image/png",
  ]);
});

test("two people's clock is typed, pauses, and ends the game by itself", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await game.choose("Same device", "9×9");
  const form = page.locator("#setup");
  await form.getByLabel("Clock").selectOption("other");
  await form.getByLabel("Minutes each").fill("7,5");
  await form.getByLabel("Seconds a move").fill("20");
  await game.button("Play").click();
  await expect(page).toHaveURL(/clock=7.5\+20/);
  await game.play(1, 2);
  const [x, o] = [0, 1].map((place) => page.getByRole("timer").nth(place));
  await expect(game.button("Pause")).toBeVisible();
  await page.clock.fastForward("02:05");
  await expect(x).toHaveText(/^5:\d\d$/);
  await game.button("Pause").click();
  await expect(game.notice).toContainText("paused");
  await page.clock.fastForward("20:00");
  await game.button("Resume").click();
  await game.play(3);
  await expect(game.status).toHaveText("Next: O");
  await expect(x).toHaveText(/^5:\d\d$/);
  await page.clock.fastForward("07:31");
  await expect(game.status).toHaveText("Winner: X");
  await expect(o).toHaveText("0:00");
});

test("a large database is searched by name, and a RenLib library opens", async ({ game, page }) => {
  const upload = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "file", mimeType: "text/plain", buffer });
  const players = '<player id="1" name="Ann"/><player id="2" name="Bo" surname="Ek"/>';
  const games =
    '<game black="1"><move>h8</move></game><game white="2" bresult="1"><move>a15 b15</move></game>';
  await game.open("?moves=5");
  await game.showFiles();
  await upload(Buffer.from(`<database>${players}${" ".repeat(9 << 20)}${games}</database>`));
  await game.button("Open").click();
  await expect(game.cell(113)).toHaveText("X");
  await game.more();
  await page.getByLabel("Player’s name").fill("ek");
  await page.keyboard.press("Enter");
  await expect(page.locator(".games li")).toHaveText(["2. X – Bo Ek, X won, 2 moves"]);
  await page.locator(".games li button").click();
  await expect(game.cell(2)).toHaveText("O");

  await game.showFiles();
  const header = [255, ...Buffer.from("RenLib"), 255, 3, 0, ...Array(10).fill(255)];
  await upload(Buffer.from([...header, 0x78, 0, 0xef, 0x48, ...Buffer.from("Far\0")]));
  await game.button("Open").click();
  await expect(game.cell(225)).toHaveText("O");
  await expect(game.notice).toContainText("Far");
});
