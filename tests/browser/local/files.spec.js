import { readFileSync } from "node:fs";

import { expect, test } from "../../support/index.js";

const upload = (page, text) =>
  page
    .getByLabel("move list file")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("a downloaded game opens again with its board and names", async ({ game, page }) => {
  await game.open("?size=4x3&k=3&moves=1,12&x=A%5D+%2B%E6%9D%8E");
  await game.showFiles();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download game").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^A-李-v-Player-2-\d{4}-\d\d-\d\d\.sgf$/);
  await game.open();
  await game.showFiles();
  await upload(page, readFileSync(await download.path()));
  await game.button("Open").click();
  await game.shows("X..........O");
  await expect(page.locator(".score bdi").first()).toHaveText("A] +李");
  await expect(page).toHaveURL(/size=4x3/);
});

test("pasted text opens, a second game can be picked, and a bad file loses nothing", async ({
  game,
  page,
}) => {
  const notes = page.locator(".error").last();
  await game.open();
  await game.showFiles();
  await page
    .getByLabel("Or paste one")
    .fill("(;SZ[3];B[aa];W[aa])(;SZ[3]PB[Cat]DT[2026-01-02];B[cc])");
  await game.button("Open").click();
  await expect(notes).toContainText(/several games.*Move 2/);
  await game.button("2. Cat – O, 2026-01-02, unfinished, 1 move").click();
  await game.shows("........X");
  await game.close();
  await game.button("Undo").click();
  await game.shows("X........");
  await game.more();
  await game.button("2. Cat – O, 2026-01-02, unfinished, 1 move").click();
  await game.shows("........X");
  await game.more();
  await upload(page, "5 ".repeat(5_000_000));
  await game.button("Open").click();
  await expect(notes).toHaveText("The file is larger than 8 MiB.");
  await game.shows("........X");
});

test("a file takes no rule from the game before, and its rules can be corrected", async ({
  game,
  page,
}) => {
  const rule = page.locator(".rule");
  const six = "a1 a3 b1 b3 c1 c3 e1 e3 f1 h3 d1 h8";
  for (const text of ["Piskvorky 15x15\n8,8", "(;B[hh])", six]) {
    await game.open("?size=15&k=4&exact=1&moves=1");
    await game.paste(text);
    await expect(rule).toHaveText("Five or more in a row wins on 15×15");
  }
  await expect(game.status).toHaveText("Winner: X");
  await page.getByLabel("Longer rows").check();
  await game.button("Apply to these moves").click();
  await expect(rule).toHaveText("Exactly five in a row wins on 15×15");
  await expect(page.locator(".last")).toHaveAccessibleName("Cell 113");

  await game.paste("1 4 2");
  await game.shows("XX.O.....");
  await game.button("Undo").click();
  await expect(rule).toHaveText("Exactly five in a row wins on 15×15");
});

/** Pastes or drops `text`, or a file of these bytes. */
const hand = (page, how, content) =>
  page.evaluate(
    ([how, content]) => {
      const data = new DataTransfer();
      if (typeof content === "string") data.setData("text/plain", content);
      else data.items.add(new File([new Uint8Array(content)], "game.sgf"));
      const options = { bubbles: true, cancelable: true };
      document.body.dispatchEvent(
        how === "paste"
          ? new ClipboardEvent(how, { ...options, clipboardData: data })
          : new DragEvent(how, { ...options, dataTransfer: data }),
      );
    },
    [how, content],
  );

test("pasting onto the page or dropping a file opens the game, in its own charset", async ({
  game,
  page,
}) => {
  await game.open();
  await hand(page, "paste", "X O X\n4 5 6\n7 8 9");
  await game.shows("XOX......");
  for (const [how, content, name] of [
    ["drop", [...Buffer.from("(;CA[ISO-8859-1]SZ[3]PB[Zo\xeb];B[aa])", "latin1")], "Zoë"],
    ["drop", [...Buffer.from("(;CA[gb2312]SZ[3]PB[\xc0\xee];B[bb])", "latin1")], "李"],
    ["drop", [...Buffer.from("\ufeff(;CA[gbk]SZ[3]PB[Åsa];B[cc])", "utf16le")], "Åsa"],
    ["paste", "(;CA[gb2312]SZ[3]PB[明];B[ab])", "明"],
  ]) {
    await hand(page, how, content);
    await expect(game.names.first()).toHaveText(name);
  }
  await hand(page, "paste", "7,8\n6,9\n5,10");
  await expect(game.notice).toContainText("are ambiguous");
  await game.shows("...X.....");
});

test("a game is copied as a link, a move list or a diagram, and each pastes back", async ({
  game,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const form of ["link", "moves", "diagram"]) {
    await game.open("?moves=5,1,9");
    await game.showFiles();
    await game.button(`Copy ${form}`).click();
    await expect(game.news).toHaveText("Copied.");
    await game.open();
    await page.keyboard.press("ControlOrMeta+v");
    await game.shows("O...X...X");
  }
});
