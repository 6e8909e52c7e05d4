import { Client, createRoom, health, play, seatBoth, stateOf } from "../support/client.js";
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
  await play(table, [5]);
  expect(await health(server)).toBe(200);
  await outage(server, async () => {
    expect(await table.o.refusal({ type: "move", cell: 1, turn: 1 })).toBe("unavailable");
    expect(await health(server)).toBe(503);
    expect((await fetch(server.url)).status).toBe(200);
  });
  await expect.poll(() => health(server)).toBe(200);
  await play(table, [9], 1);
  expect(table.x.state.moves).toEqual([5, 9]);
});

test("a move that is refused while the rooms are locked is never played", async ({
  node,
  database,
  engine,
}) => {
  const server = await node();
  const table = await seatBoth([server]);
  const other = database.console();
  const lock = engine === "postgres" ? "BEGIN; LOCK TABLE rooms;" : "BEGIN IMMEDIATE;";
  other.stdin.write(`${lock} SELECT 'locked';\n`);
  await expect.poll(() => other.printed).toContain("locked\n");
  expect(await table.x.refusal({ type: "move", cell: 5, turn: 0 })).toBe("unavailable");
  expect(await health(server)).toBe(503);
  other.stdin.end("COMMIT;\n");
  await expect.poll(() => health(server)).toBe(200);
  await play(table, [9]);
  expect(table.o.state.moves).toEqual([9]);
});

test("after a crash nobody is said to be connected", async ({ node }) => {
  const first = await node();
  const { id } = await seatBoth([first]);
  await first.stop("SIGKILL");
  const second = await node();
  const players = async () => (await stateOf(second, id)).players;
  await expect.poll(players).toMatchObject({ X: { connected: false }, O: { connected: false } });
});

test("checks on a server's health share their writes", async ({ node, database, engine }) => {
  const server = await node();
  const count = "INSERT INTO writes VALUES (1);";
  database.sql(
    "CREATE TABLE writes (one INT);" +
      (engine === "postgres"
        ? `CREATE FUNCTION note() RETURNS trigger AS 'BEGIN ${count} RETURN NEW; END' LANGUAGE plpgsql;
           CREATE TRIGGER note BEFORE INSERT ON nodes FOR EACH ROW EXECUTE FUNCTION note()`
        : `CREATE TRIGGER note BEFORE INSERT ON nodes BEGIN ${count} END`),
  );
  for (let check = 0; check < 200; check++) expect(await health(server)).toBe(200);
  const writes = Number(database.sql("SELECT count(*) FROM writes"));
  expect(writes).toBeGreaterThan(0);
  expect(writes).toBeLessThan(100);
});

test("play goes on while a great many rooms expire", async ({ node, database }) => {
  await (await node()).stop();
  database.sql(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    INSERT INTO rooms (id, version, state, touched) SELECT 'old' || i, 0, '', 0 FROM n`);
  const server = await node();
  await play(await seatBoth([server]), [1, 4, 2, 5, 3]);
  await expect.poll(() => server.child.printed).toContain("rooms=100000");
  expect(database.sql("SELECT count(*) FROM rooms").trim()).toBe("1");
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
