import { cpSync, readFileSync, writeFileSync } from "node:fs";

import { expect, test } from "../support/index.js";
import { scratch } from "../support/server.js";
import { serveFiles } from "../support/static.js";

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("after one visit any game opens and the computer plays, with no server", async ({
  game,
  page,
}) => {
  const server = await serveFiles();
  await page.goto(server.url);
  await cached(page);
  server.stop();
  await page.goto(`${server.url}?moves=1&computer=o&level=best`);
  await game.shows("X...O....");
  await expect(page.getByText("online")).toHaveCount(0);
});

test("a new version replaces the cached one", async ({ page }) => {
  const folder = scratch();
  cpSync("dist/site", folder, { recursive: true });
  const server = await serveFiles(folder);
  await page.goto(server.url);
  await cached(page);
  const edit = (file, from, to) =>
    writeFileSync(`${folder}/${file}`, readFileSync(`${folder}/${file}`, "utf8").replace(from, to));
  edit("index.html", "<title>", "<title>New ");
  edit("offline.js", 'version:"', 'version:"new');
  // A reload in the meantime would keep the old worker busy, and the new one waiting for it.
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const replaced = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
    await (await serviceWorker.ready).update();
    await replaced;
  });
  await cached(page);
  await page.reload();
  await expect(page).toHaveTitle(/New /);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  server.stop();
});

test("the manifest has what a phone needs to install it", async ({ game, page, request }) => {
  await game.open();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display, icons.length]).toEqual([[], "standalone", 2]);
  for (const { src, sizes } of icons) {
    expect((await (await request.get(src)).body()).readUInt32BE(16)).toBe(parseInt(sizes));
  }
});

test("a search runs in a worker, which Reset ends", async ({ game, page }) => {
  await game.open("?size=15&computer=o&level=best");
  const closed = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
  await game.play(113);
  await expect.poll(() => page.workers().length, { intervals: [10] }).toBe(1);
  await game.button("Reset").dispatchEvent("click");
  await closed;
  await expect(game.cells.filter({ hasText: /[XO]/ })).toHaveCount(0);
});
