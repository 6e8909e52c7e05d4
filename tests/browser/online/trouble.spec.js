import { once } from "node:events";
import http from "node:http";

import { Client, createRoom } from "../../support/client.js";
import { sqlite } from "../../support/database.js";
import { relay } from "../../support/relay.js";
import { serve } from "../../support/server.js";
import { alternate, expect, join, test } from "./visitors.js";

/** Ann reaches the room by a `line` that can be broken, and Bob directly. */
async function meet(server, visit, room) {
  const [line, path] = [await relay(server.url), `rooms/${await createRoom(server, room)}`];
  const ann = await join(await visit(line.url + path), "Ann");
  const bob = await join(await visit(server.url + path), "Bob");
  ann.page.on("dialog", (dialog) => dialog.accept());
  await alternate([ann, bob], [5, 1]);
  await ann.shows("O...X....");
  return { line, ann, bob };
}

test("Resign and Accept are sent once the connection is back", async ({ server, visit }) => {
  const { line, ann, bob } = await meet(server, visit);
  const pressOffline = async (name) => {
    await expect(ann.button(name)).toBeVisible();
    line.cut();
    await expect(ann.notice).toContainText("Reconnecting");
    await ann.button(name).click();
    await expect(ann.notice).toContainText("will be sent");
    line.mend();
  };
  await bob.button("Takeback").click();
  await pressOffline("Accept takeback");
  await ann.shows("....X....");
  await pressOffline("Resign");
  await expect(bob.notice).toContainText("X (Ann) resigned.");
});

test("an answer that comes too late is visibly refused", async ({ server, visit }) => {
  const { line, ann, bob } = await meet(server, visit);
  await alternate([ann], [9]);
  await bob.button("Takeback").click();
  await expect(ann.button("Accept takeback")).toBeVisible();
  line.cut();
  await expect(ann.notice).toContainText("Reconnecting");
  await ann.button("Accept takeback").click();
  await alternate([bob], [2]);
  await expect(bob.status).toHaveText("Next: X");
  line.mend();
  await expect(ann.notice).toContainText("was not sent, because the game has moved on");
});

test("a dead connection shows within ten seconds, with what it costs", async ({
  server,
  visit,
}) => {
  const { line, ann, bob } = await meet(server, visit, { clock: "9" });
  await ann.page.clock.install();
  await ann.page.reload();
  await expect(ann.cell(9)).toContainClass("free");
  await ann.page.clock.pauseAt(await ann.page.evaluate("Date.now() + 1000"));
  line.silence();
  await ann.page.clock.runFor(9000);
  await expect(ann.notice).toContainText("The clock keeps running");
  await ann.play(9);
  await expect(ann.notice).toContainText("Your move will be sent");
  await expect(bob.notice).toContainText("X (Ann) has left, or lost the connection.");
  line.mend();
  await ann.page.clock.resume();
  await expect(bob.cell(9)).toHaveText("X", { timeout: 60_000 });
});

test("a waiting move can be taken back, and is sent after a reload", async ({ server, visit }) => {
  const { line, ann, bob } = await meet(server, visit);
  line.cut();
  await expect(ann.notice).toContainText("Reconnecting");
  for (const takeBack of [ann.cell(2), ann.button("Takeback")]) {
    await ann.play(2);
    await expect(ann.notice).toContainText("Tap it again to take it back");
    await takeBack.click();
    await expect(ann.notice).toContainText("Your move is taken back.");
  }
  await ann.play(9);
  await expect(ann.notice).toContainText("Your move will be sent");
  const room = ann.page.url();
  await ann.page.goto("about:blank");
  line.mend();
  await ann.page.goto(room);
  await bob.shows("O...X...X");
});

const ownClock = (game) => game.page.locator("[role=timer][data-own]");

test("a clock shows the server's time when a message is handled late", async ({
  server,
  visit,
}) => {
  const { ann, bob } = await meet(server, visit, { clock: "9" });
  await alternate([ann], [9]);
  await expect(bob.cell(2)).toContainClass("free");
  // From here on, every message reaches the page's script a minute late by the page's own time.
  await ann.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  await bob.play(2);
  await expect(ann.cell(3)).toContainClass("free");
  expect(await ownClock(ann).textContent()).toMatch(/^(8:00|7:\d\d)$/);
});

test("a clock stands still, and says that it is unsure, while the server is down", async ({
  visit,
}) => {
  const server = await serve();
  const { ann } = await meet(server, visit, { clock: "1" });
  await server.stop("SIGKILL");
  await expect(ownClock(ann)).toHaveAttribute("data-unsure");
  const shown = await ownClock(ann).textContent();
  await ann.page.evaluate(() => {
    performance.now = () => 1e9;
    return new Promise((resolve) => setTimeout(resolve, 500));
  });
  await expect(ownClock(ann)).toHaveText(shown);
});

test("a room that has expired says so", async ({ visit }) => {
  const database = sqlite();
  const first = await serve(undefined, "--database", database.url);
  const ann = await join(await visit(`${first.url}rooms/${await createRoom(first)}`), "Ann");
  await first.stop();
  await expect(ann.notice).toContainText("The server is restarting");
  database.sql("DELETE FROM rooms");
  const second = await first.restart();
  await expect(ann.notice).toContainText("There is no room at this address");
  await second.stop();
});

test("a page that is refused its connection says why", async ({ visit }) => {
  const server = await serve(undefined, "--max-connections", "1");
  const id = await createRoom(server);
  await Client.connect(server, id);
  const crowded = await visit(`${server.url}rooms/${id}`);
  await expect(crowded.notice).toContainText("too many connections");

  // This proxy doesn't pass the visitor's host on, so the page counts as another site's.
  const proxy = http.createServer((request, response) => {
    const options = { method: request.method, headers: { ...request.headers, host: "inside" } };
    const pass = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    request.pipe(http.request(server.url + request.url.slice(1), options, pass));
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const foreign = await visit(`http://127.0.0.1:${proxy.address().port}/rooms/${id}`);
  await expect(foreign.notice).toContainText("--public-url");
  await server.stop();
});

test("an offer that was declined before its receipt came is not sent again", async ({
  server,
  visit,
}) => {
  const { ann, bob } = await meet(server, visit);
  // The page never learns that the server has judged the offer.
  await ann.page.evaluate(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      if (!text.includes("ping")) send.call(this, text);
    };
  });
  await ann.button("Offer draw").click();
  await bob.button("Decline draw").click();
  await expect(ann.notice).toContainText("declined the draw");
  await ann.page.reload();
  await alternate([ann], [9]);
  await bob.shows("O...X...X");
  await expect(bob.button("Accept draw")).toHaveCount(0);
});
