import { Client, createRoom, play, seatBoth, stateOf } from "../support/client.js";
import { expect, test } from "./fixtures.js";

test("players on two nodes play on when one node is killed", async ({ node }) => {
  const [first, second] = await Promise.all([node(), node()]);
  const { id, x, o } = await seatBoth([first, second]);
  await play({ x, o }, [1, 4]);
  await first.stop("SIGKILL");
  await o.sees((state) => !state.players.X.connected);
  await play({ x: await Client.join(second, id, { secret: x.secret }), o }, [2, 5, 3], 2);
  expect(o.state).toMatchObject({ result: "X", players: { X: { connected: true } } });
});

test("of moves that race through two nodes exactly one counts", async ({ node }) => {
  const nodes = [await node(), await node()];
  for (let round = 0; round < 10; round++) {
    const { id, x } = await seatBoth(nodes);
    const tabs = [x, await Client.join(nodes[1], id, { secret: x.secret })];
    tabs.forEach((tab, index) => tab.send({ type: "move", cell: index + 1, turn: 0 }));
    const refusal = await Promise.any(tabs.map((tab) => tab.next("refused")));
    expect(refusal.reason).toBe("stale_turn");
    expect((await stateOf(nodes[0], id)).moves).toHaveLength(1);
  }
});

test("of many who join at once through two nodes exactly two are seated", async ({ node }) => {
  const nodes = [await node(), await node()];
  const id = await createRoom(nodes[0]);
  const clients = await Promise.all(
    [0, 1, 0, 1, 0, 1].map((index) => Client.connect(nodes[index], id)),
  );
  clients.forEach((client) => client.send({ type: "join" }));
  const answers = await Promise.all(clients.map((client) => client.next("seated", "refused")));
  expect(answers.flatMap((answer) => answer.mark ?? []).toSorted()).toEqual(["O", "X"]);
});

test("two nodes find each other again after PostgreSQL restarts", async ({ node, outage }) => {
  const nodes = [await node(), await node()];
  const table = await seatBoth(nodes);
  await outage(nodes[0], async () => {});
  await play(table, [1, 4, 2]);
  expect(table.o.state.moves).toEqual([1, 4, 2]);
});

test("a node that repeats another's moves has the room that the database has", async ({
  node,
  database,
}) => {
  const table = await seatBoth([await node(), await node()], { clock: "3+2" });
  table.o.send({ type: "offer", offer: "draw" });
  await table.x.sees(({ offers }) => offers.draw);
  await play(table, [1, 4, 2, 5, 3]);
  expect(table.o.state).toEqual(table.x.state);
  const { clock } = JSON.parse(database.sql("SELECT state FROM rooms"));
  expect(Object.values(table.o.state.clock.left)).toEqual(clock.left);
});
