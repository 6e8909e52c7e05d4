import { Client, createRoom, play, seatBoth, stateOf } from "../support/client.js";
import { expect, test } from "./fixtures.js";

test("kill -9 in the middle of many games loses no confirmed move", async ({ node }) => {
  const server = await node();
  const tables = await Promise.all(
    Array.from({ length: 8 }, () => seatBoth([server], { size: 26, k: 26 })),
  );
  const cells = Array.from({ length: 600 }, (_, index) => index + 1);
  const games = tables.map((table) => play(table, cells).catch(() => {}));
  await expect.poll(() => tables[0].x.state.turn, { intervals: [5] }).toBeGreaterThan(10);
  await server.stop("SIGKILL");
  await Promise.all(games);

  const again = await node();
  for (const { id, x, o } of tables) {
    const { turn, moves } = await stateOf(again, id);
    expect(turn).toBeGreaterThanOrEqual(Math.max(x.state.turn, o.state.turn));
    expect(moves).toEqual(cells.slice(0, turn));
    const back = await Promise.all([x, o].map(({ secret }) => Client.join(again, id, { secret })));
    await play({ x: back[0], o: back[1] }, [676], turn);
  }
});

test("while the database fails moves are refused, and then play resumes", async ({
  node,
  outage,
}) => {
  const server = await node();
  const table = await seatBoth([server]);
  const health = async () => (await fetch(`${server.url}healthz`)).status;
  await play(table, [5]);
  expect(await health()).toBe(200);
  await outage(server, async () => {
    expect(await table.o.refusal({ type: "move", cell: 1, turn: 1 })).toBe("unavailable");
    expect(await health()).toBe(503);
    expect((await fetch(server.url)).status).toBe(200);
  });
  await expect.poll(health).toBe(200);
  await play(table, [9], 1);
  expect(table.x.state.moves).toEqual([5, 9]);
});

test("a flag falls though the node that saw the last move is gone", async ({ node, database }) => {
  const first = await node();
  const table = await seatBoth([first], { clock: "0.03" });
  await play(table, [5]);
  await first.stop("SIGKILL");
  const second = await node();
  await expect.poll(() => database.sql("SELECT count(deadline) FROM rooms").trim()).toBe("0");
  expect(await stateOf(second, table.id)).toMatchObject({ result: "X", ending: "time" });
});

test("idle rooms expire and others stay", async ({ node, database }) => {
  const first = await node();
  const [idle, recent] = [await createRoom(first), await createRoom(first)];
  await first.stop();
  const age = (id, days) =>
    `UPDATE rooms SET touched = touched - ${days * 86_400_000} WHERE id = '${id}';`;
  database.sql(age(idle, 31) + age(recent, 29));
  const second = await node();
  await expect.poll(async () => (await stateOf(second, idle)).reason).toBe("no_room");
  expect((await stateOf(second, recent)).type).toBe("state");
});

test("a database from a newer release is refused and left alone", async ({ node, database }) => {
  await (await node()).stop();
  database.sql(`INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
    VALUES (999, 'later', true, '', 0)`);
  const before = database.sql("SELECT * FROM _sqlx_migrations");
  await expect(node()).rejects.toThrow(/exit 1: .*newer release/);
  expect(database.sql("SELECT * FROM _sqlx_migrations")).toBe(before);
});

test("a change that came with no hint still arrives", async ({ node, database }) => {
  const { x } = await seatBoth([await node()]);
  database.sql(`UPDATE rooms SET version = version + 1, state = replace(state, 'Bob', 'Rob')`);
  await x.sees((state) => state.players.O?.name === "Rob");
});
