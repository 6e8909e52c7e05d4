import { Client, createRoom, play, post, seatBoth, stateOf } from "../support/client.js";
import { launch } from "../support/server.js";
import { expect, test } from "./fixtures.js";

test("two players and a watcher see one game through", async ({ node }) => {
  const server = await node();
  const created = await post(server);
  const { id, url } = await created.json();
  expect([created.status, url]).toEqual([201, `${server.url}rooms/${id}`]);
  expect((await fetch(url)).status).toBe(200);

  const [x, o] = [await Client.join(server, id), await Client.join(server, id)];
  const watcher = await Client.connect(server, id);
  expect(await watcher.refusal({ type: "join", name: "Cat" })).toBe("room_full");
  await play({ x, o }, [5]);
  expect(x.state).toMatchObject({ version: 3, turn: 1, moves: [5], result: null });
  await play({ x, o }, [1, 2, 3, 8], 1);
  const end = await watcher.sees((state) => state.result);
  expect(end).toMatchObject({ result: "X", line: [2, 5, 8], players: { X: { wins: 1 } } });
  expect(await stateOf(server, id)).toEqual(end);
});

test("a renju room refuses a forbidden move", async ({ node }) => {
  const server = await node();
  const { id, x, o } = await seatBoth([server], { renju: true });
  await play({ x, o }, [111, 1, 112, 3, 128, 15, 143, 45]);
  expect(await x.refusal({ type: "move", cell: 113, turn: 8 })).toBe("forbidden");
  expect(await stateOf(server, id)).toMatchObject({ width: 15, renju: true, next: "X" });
});

test("every refusal says why and changes nothing", async ({ node }) => {
  const server = await node();
  const { id, x, o } = await seatBoth([server]);
  await play({ x, o }, [5]);
  const [before, watcher] = [x.state, await Client.connect(server, id)];
  for (const [client, message, reason] of [
    [o, { type: "move", cell: 1, turn: 0 }, "stale_turn"],
    [x, { type: "move", cell: 1, turn: 1 }, "not_your_turn"],
    [o, { type: "move", cell: 5, turn: 1 }, "cell_taken"],
    [o, { type: "move", cell: -1, turn: 1 }, "off_board"],
    [o, { type: "move", cell: 1 }, "bad_message"],
    [o, { type: "accept", offer: "draw" }, "no_offer"],
    [o, { type: "join", name: "n".repeat(41) }, "bad_name"],
    [watcher, { type: "move", cell: 1, turn: 1 }, "not_seated"],
    [watcher, { type: "join", secret: "guess" }, "unknown_secret"],
  ]) {
    expect(await client.refusal(message)).toBe(reason);
  }
  expect(await stateOf(server, id)).toEqual(before);
  for (const room of [{ size: 27 }, { k: 4 }, { mark: "z" }, { clock: "0" }, "text"]) {
    expect((await post(server, room)).status).toBe(400);
  }
  expect((await fetch(`${server.url}api/rooms/${"0".repeat(26)}`)).status).toBe(404);
});

test("of simultaneous moves from two tabs exactly one counts", async ({ node }) => {
  const server = await node();
  const { id, x } = await seatBoth([server]);
  const tab = await Client.join(server, id, { secret: x.secret });
  const answers = [x, tab].map((client, index) => {
    client.send({ type: "move", cell: index + 1, turn: 0 });
    client.send({ type: "ping" });
    return client.next("refused", "pong");
  });
  const reasons = (await Promise.all(answers)).map((answer) => answer.reason);
  expect(reasons.toSorted()).toEqual(["stale_turn", undefined]);
  expect((await stateOf(server, id)).moves).toEqual([reasons.indexOf(undefined) + 1]);
});

test("a seat stays connected until its last tab closes", async ({ node }) => {
  const server = await node();
  const { id, x, o } = await seatBoth([server]);
  const tab = await Client.join(server, id, { secret: x.secret });
  x.socket.close();
  await play({ x: tab, o }, [5, 1]);
  expect(o.state.players.X).toMatchObject({ name: "Ann", connected: true });
  tab.socket.terminate();
  await o.sees((state) => !state.players.X.connected);
});

test("a rematch tells each player their new mark", async ({ node }) => {
  const { x, o } = await seatBoth([await node()]);
  o.send({ type: "resign" });
  o.send({ type: "offer", offer: "rematch" });
  await x.sees((state) => state.offers.rematch === "O");
  x.send({ type: "accept", offer: "rematch" });
  expect((await x.next("seated")).mark).toBe("O");
  expect((await x.next("state")).players.O).toMatchObject({ name: "Ann", wins: 1 });
});

test("takebacks that cross return a move of each player", async ({ node }) => {
  const table = await seatBoth([await node()]);
  await play(table, [5, 1, 9]);
  for (const player of [table.x, table.o]) player.send({ type: "offer", offer: "takeback" });
  expect((await table.x.sees(({ turn }) => turn === 4)).moves).toEqual([5]);
});

test("a link works with a slash or a full stop after it", async ({ node }) => {
  const server = await node();
  const link = `${server.url}rooms/${await createRoom(server)}`;
  for (const end of ["/", "."]) {
    expect(await fetch(link + end)).toMatchObject({ status: 200, url: link });
  }
});

test("a server that stops says so", async ({ node }) => {
  const server = await node();
  const { x } = await seatBoth([server]);
  await server.stop();
  expect((await x.next("closing")).message).toContain("Your game is safe");
});

test("secrets reach no snapshot, log or database", async ({ node, database }) => {
  const server = await node("--log", "debug");
  const { id, x } = await seatBoth([server]);
  await Client.join(server, id, { secret: x.secret });
  const stored = database.sql("SELECT * FROM rooms");
  for (const text of [stored, server.child.printed]) expect(text).toContain(id);
  expect(stored + server.child.printed + JSON.stringify(await stateOf(server, id))).not.toContain(
    x.secret,
  );
});

test("the example bot plays itself to the end", async ({ node }) => {
  const server = await node();
  const link = `${server.url}rooms/${await createRoom(server)}`;
  const bots = [1, 2].map(() => launch(process.execPath, ["docs/examples/bot.js", link]));
  expect(await Promise.all(bots.map((bot) => bot.exited))).toEqual([0, 0]);
  expect(bots.map((bot) => bot.printed)).toEqual(["Result: X\n", "Result: X\n"]);
});
