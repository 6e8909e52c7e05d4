import { once } from "node:events";
import { connect } from "node:net";

import { Client, createRoom, health, play, post, seatBoth } from "../support/client.js";
import { Event } from "../support/event.js";
import { serve, serveWith } from "../support/server.js";
import { expect, test } from "./fixtures.js";

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const refusals = (replies) => replies.filter((reply) => reply.status === 429).length;

test("another site's page can neither open a room nor connect to one", async ({ node }) => {
  const server = await node("--public-url", "https://games.example/ttt");
  const { id, url } = await (await post(server)).json();
  expect(url).toBe(`https://games.example/ttt/rooms/${id}`);
  for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
    expect((await post(server, {}, { origin })).status).toBe(403);
    await expect(Client.connect(server, id, { origin })).rejects.toThrow("403");
  }
  for (const origin of ["https://games.example", `http://${server.host}`]) {
    await Client.connect(server, id, { origin });
  }
});

test("oversized messages and floods are refused", async ({ node }) => {
  const server = await node();
  const { id, x, o } = await seatBoth([server]);
  expect(await x.refusal({ type: "join", name: "n".repeat(5000) })).toBe("too_large");
  const [large, many] = await times(2, () => Client.connect(server, id));
  large.socket.send(Buffer.alloc(5000));
  expect((await large.next("refused")).reason).toBe("too_large");
  await times(2000, () => many.socket.send(Buffer.alloc(1)));
  while ((await many.next("refused")).reason !== "rate_limited");
  await times(2000, () => o.send({ type: "ping" }));
  expect((await o.next("refused")).reason).toBe("rate_limited");
  await expect.poll(() => server.child.printed).toMatch(/a message's size[^]*limit on messages/);
});

test("room creation is limited by address, which only a trusted proxy can vouch for", async () => {
  const refused = async (...flags) => {
    const server = await serve(undefined, ...flags);
    const ask = (index) => post(server, {}, { "x-forwarded-for": `192.0.2.1, 127.0.1.${index}` });
    return refusals(await times(200, ask).finally(server.stop));
  };
  const direct = await refused();
  expect(direct).toBeGreaterThan(0);
  expect(direct).toBeLessThanOrEqual(80);
  expect(await refused("--trusted-proxy", "127.0.0.1")).toBe(0);
  expect(await refused("--no-rate-limit")).toBe(0);
});

test("a proxy in a trusted range may give each visitor with a port", async () => {
  const server = await serve(undefined, "--trusted-proxy", "192.0.2.0/24,127.0.0.0/8");
  const from = (visitor) => (index) =>
    post(server, {}, { "x-forwarded-for": `${visitor(index)}, 192.0.2.7:443` });
  const refused = async (visitor) => refusals(await times(200, from(visitor)));
  expect(await refused((index) => `198.51.100.${index}:50000`)).toBe(0);
  expect(await refused((index) => `[2001:db8:${index}::1]:50000`)).toBe(0);
  expect(await refused((index) => `203.0.113.1:${50000 + index}`)).toBeGreaterThan(0);
  await server.stop();
});

test("connections are limited for each address and in all", async ({ node }) => {
  for (const [most, flags] of [
    [500, []],
    [3, ["--max-connections", "3", "--no-rate-limit"]],
  ]) {
    const server = await node(...flags);
    const id = await createRoom(server);
    const clients = await times(most, () => Client.connect(server, id));
    await expect(Client.connect(server, id)).rejects.toThrow("429");
    clients.forEach((client) => client.socket.terminate());
    await expect(() => Client.connect(server, id)).toPass();
    await server.stop();
  }
});

test("watchers can't lock a seated player out of an address's connections", async ({ node }) => {
  const server = await node();
  const { id, x, o } = await seatBoth([server]);
  x.socket.terminate();
  await o.sees(({ players }) => !players.X.connected);
  await times(499, () => Client.connect(server, id));
  const [extra, back] = [
    await Client.connect(server, id),
    await Client.join(server, id, { secret: x.secret }),
  ];
  expect((await extra.next("refused")).reason).toBe("rate_limited");
  await play({ x: back, o }, [5]);
  expect(server.child.printed).toContain("connections from one address");
});

test("idle connections make way for a visitor, and that is logged", async () => {
  const server = await serveWith({ files: 256 });
  const open = () => connect(new URL(server.url).port, "127.0.0.1").on("error", () => {});
  const idle = [];
  while (idle.length < 300) await once(idle[idle.push(open()) - 1], "connect");
  // The idle ones would be dropped anyway after 30 seconds.
  expect((await fetch(server.url, { signal: AbortSignal.timeout(20_000) })).status).toBe(200);
  await play(await seatBoth([server]), [5]);
  expect(server.child.printed).toContain("limit on HTTP connections");
  for (const socket of idle) socket.destroy();
  await server.stop();
});

test("large uploads take turns, and small requests pass them", async ({ node }) => {
  const server = await node();
  const begin = () => {
    const socket = connect(new URL(server.url).port, "127.0.0.1");
    const head = `POST /view HTTP/1.1\r\nHost: x\r\nContent-Length: ${8 << 20}\r\nExpect: 100-continue`;
    socket.write(`${head}\r\n\r\n`);
    return socket;
  };
  const admitted = await times(4, begin);
  await Promise.all(admitted.map((socket) => once(socket, "data")));
  const waiting = begin();
  await expect.poll(() => server.child.printed).toContain("memory for uploads");
  expect((await fetch(`${server.url}view`, { method: "POST", body: "play=5" })).status).toBe(200);
  expect([await health(server), waiting.bytesRead]).toEqual([200, 0]);
  admitted[0].destroy();
  expect(String(await once(waiting, "data"))).toContain("100 Continue");
  for (const socket of [...admitted, waiting]) socket.destroy();
});

test("a watcher that stops reading delays nobody, and then skips to the newest state", async ({
  node,
}) => {
  const server = await node();
  const table = await seatBoth([server], { size: 26, k: 26 });
  // The states of a page from another release are large enough to fill the socket's buffers.
  const watcher = await Client.connect(server, `${table.id}/socket?page=&`);
  watcher.socket.pause();
  await play(table, await times(200, (index) => index + 1));
  watcher.socket.resume();
  let states = 0;
  await watcher.sees((state) => (states++, state.turn === 200));
  expect(states).toBeLessThan(200);
});

test("a class behind one address joins at once and plays, even while one pupil guesses codes", async ({
  node,
}) => {
  const server = await node();
  const event = await Event.create(server);
  const type = (code) => fetch(`${server.url}api/codes/${code}`);
  const pupils = await times(60, async (index) => {
    if (index % 3 === 0) await type("TYPO");
    await type(event.code).then((reply) => reply.status === 200 || Promise.reject(reply));
    return event.join("Sam");
  });
  expect(new Set(pupils.map(({ name }) => name)).size).toBe(60);
  expect(refusals(await times(200, (index) => type(`222${100 + index}`)))).toBeGreaterThan(100);
  expect((await type(event.code)).status).toBe(200);
  await Promise.all((await event.post("start")).pairings.map((pairing) => event.play(pairing)));
  expect(await event.running()).toEqual([]);
});

test("open events are limited, and a finished one makes room", async ({ node }) => {
  const server = await node("--max-events", "2");
  const [first] = [await Event.create(server), await Event.create(server)];
  expect((await Event.create(server)).message).toContain("already has 2 open events");
  await first.post("finish");
  expect((await Event.create(server)).code).toMatch(/^\w{6}$/);
});
