import { Client, createRoom, play, post, seatBoth } from "../support/client.js";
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
  const { x, o } = await seatBoth([await node()]);
  expect(await x.refusal({ type: "join", name: "n".repeat(5000) })).toBe("too_large");
  await times(2000, () => o.send({ type: "ping" }));
  expect((await o.next("refused")).reason).toBe("rate_limited");
});

test("room creation is limited by address, which only a trusted proxy can vouch for", async ({
  node,
}) => {
  const crowd = (server) =>
    times(200, (index) => post(server, {}, { "x-forwarded-for": `192.0.2.1, 127.0.1.${index}` }));
  const direct = refusals(await crowd(await node()));
  expect(direct).toBeGreaterThan(0);
  expect(direct).toBeLessThanOrEqual(80);
  expect(refusals(await crowd(await node("--trusted-proxy", "127.0.0.1")))).toBe(0);
  expect(refusals(await crowd(await node("--no-rate-limit")))).toBe(0);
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
  }
});

test("a watcher that stops reading delays nobody, and then skips to the newest state", async ({
  node,
}) => {
  const server = await node();
  const table = await seatBoth([server], { size: 26, k: 26 });
  // A page's states are large enough to fill the socket's buffers.
  const watcher = await Client.connect(server, `${table.id}/socket?page=&`);
  watcher.socket.pause();
  await play(table, await times(200, (index) => index + 1));
  watcher.socket.resume();
  let states = 0;
  await watcher.sees((state) => (states++, state.turn === 200));
  expect(states).toBeLessThan(200);
});
