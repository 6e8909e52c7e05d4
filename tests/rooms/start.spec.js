import { Client, createRoom, play, post, rematch, seatBoth, stateOf } from "../support/client.js";
import { expect, test } from "./fixtures.js";

const withCode = (server, code) => fetch(`${server.url}api/codes/${encodeURIComponent(code)}`);

test("a code opens a room however it is typed, until the seats are taken", async ({ node }) => {
  const server = await node();
  const id = await createRoom(server);
  const { code } = await stateOf(server, id);
  await Client.join(server, id);
  for (const typed of [code, ` ${[...code.toLowerCase()].join(" ")} `]) {
    const found = await (await withCode(server, typed)).json();
    expect(found).toEqual({ id, url: `${server.url}rooms/${id}`, kind: "room" });
  }
  await Client.join(server, id);
  expect((await stateOf(server, id)).code).toBe(null);
  expect((await withCode(server, code)).status).toBe(404);
});

test("guessing codes is limited, and logged", async ({ node }) => {
  const server = await node();
  const guesses = await Promise.all(Array.from({ length: 150 }, () => withCode(server, "AAAAAA")));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([404, 429]));
  await expect.poll(() => server.child.printed).toContain("tries at a code");
});

test("every game of a room starts from its moves, which can't be taken back", async ({ node }) => {
  const table = await seatBoth([await node()], { renju: true, moves: [113, 114, 98] });
  const { x, o } = table;
  expect(await o.sees(({ next }) => next)).toMatchObject({ renju: true, given: 3, next: "O" });
  expect(await x.refusal({ type: "offer", offer: "takeback" })).toBe("nothing_to_take_back");
  await play(table, [1]);
  x.send({ type: "resign" });
  await o.sees(({ result }) => result);
  await rematch(table);
  expect([x.mark, x.state.moves]).toEqual(["O", [113, 114, 98]]);
});

test("a room starts from any marks with either side to move, also after a restart", async ({
  node,
}) => {
  const [server, setup] = [await node(), { X: [1, 2], O: [], next: "O" }];
  const table = await seatBoth([server], { setup });
  const { x, o } = table;
  expect(await o.sees(({ next }) => next)).toMatchObject({ setup, moves: [], next: "O" });
  o.send({ type: "move", cell: 3, turn: 0 });
  await x.sees(({ moves }) => moves.length);
  expect(await x.refusal({ type: "offer", offer: "takeback" })).toBe("nothing_to_take_back");
  await server.stop();
  expect(await stateOf(await node(), table.id)).toMatchObject({ setup, moves: [3], next: "X" });
});

test("a start that makes no game is refused with its cause", async ({ node }) => {
  const server = await node();
  for (const [room, cause] of [
    [{ moves: [5, 5] }, "taken"],
    [{ moves: [1, 4, 2, 5, 3] }, "already over"],
    [{ opening: "swap2" }, "board"],
    [{ size: 15, opening: "swap2", moves: [1] }, "only one"],
  ]) {
    const reply = await post(server, room);
    expect([reply.status, (await reply.json()).message]).toEqual([
      400,
      expect.stringContaining(cause),
    ]);
  }
});

test("a balanced opening is dealt when the room is made", async ({ node }) => {
  const server = await node();
  const state = await stateOf(server, await createRoom(server, { size: 15, opening: "balanced" }));
  expect(state.given).toBeGreaterThan(1);
  expect(state.moves).toHaveLength(state.given);
});

test("in a swap2 the players end with the marks that were chosen", async ({ node }) => {
  const table = await seatBoth([await node()], { size: 15, opening: "swap2" });
  const { x: ann, o: bob } = table;
  await play(table, [113, 114, 98]);
  expect(await ann.refusal({ type: "take", mark: "X", turn: 3 })).toBe("not_your_turn");
  bob.send({ type: "add_two", turn: 3 });
  await play(table, [1, 225], 4);
  ann.send({ type: "take", mark: "O", turn: 6 });
  const state = await bob.sees(({ turn }) => turn === 7);
  expect([bob.mark, state.players.O.name, state.next, state.given]).toEqual(["X", "Ann", "O", 5]);
});

test("a name can be changed after sitting", async ({ node }) => {
  const { x, o } = await seatBoth([await node()]);
  x.send({ type: "join", name: "Annie", secret: x.secret });
  expect((await o.sees(({ players }) => players.X.name !== "Ann")).players.X.name).toBe("Annie");
});
