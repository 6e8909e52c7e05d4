import { Client, health, play, seatBoth } from "../support/client.js";
import { pgbouncer } from "../support/database.js";
import { relay } from "../support/relay.js";
import { BINARY, launch, serve } from "../support/server.js";
import { expect, test } from "./fixtures.js";

const recovery = (server) => expect.poll(() => health(server), { timeout: 30_000 }).toBe(200);

test("a PostgreSQL that is frozen is given up on, and play resumes", async ({ node, cluster }) => {
  const server = await node();
  const table = await seatBoth([server]);
  cluster.signal("SIGSTOP");
  try {
    expect(await table.x.refusal({ type: "move", cell: 5, turn: 0 })).toBe("unavailable");
    expect(await health(server)).toBe(503);
  } finally {
    cluster.signal("SIGCONT");
  }
  await recovery(server);
  await play(table, [9]);
  expect(table.o.state.moves).toEqual([9]);
});

test("a node whose route was dropped makes new connections", async ({ node, database }) => {
  const route = await relay(database.url);
  const nodes = [await serve(undefined, "--database", route.url), await node()];
  const table = await seatBoth(nodes);
  route.silence();
  await expect.poll(() => health(nodes[0])).toBe(503);
  route.mend();
  await recovery(nodes[0]);
  await play(table, [1, 4, 2]);
  expect(table.x.state.moves).toEqual([1, 4, 2]);
  await nodes[0].stop();
});

test("a move whose commit gets no answer is not called refused", async ({ database }) => {
  const route = await relay(database.url);
  const server = await serve(undefined, "--database", route.url);
  const { id, x } = await seatBoth([server]);
  route.silenceAfter((sent) => sent.includes("COMMIT"));
  x.send({ type: "move", cell: 5, turn: 0 });
  expect((await x.next("unconfirmed")).message).toContain("can't tell whether that counted");
  route.mend();
  await recovery(server);
  expect((await Client.connect(server, id)).state.moves).toEqual([5]);
  await server.stop();
});

test("a PostgreSQL that is silent at start fails it, and SIGTERM isn't kept waiting", async ({
  database,
}) => {
  const route = await relay(database.url);
  route.silence();
  const start = () => launch(BINARY, ["serve", "--listen", "127.0.0.1:0", "--database", route.url]);
  const stopped = start();
  await new Promise((resolve) => route.silenceAfter(resolve));
  stopped.kill();
  expect(await stopped.exited).toBe(0);
  const waiting = start();
  expect([await waiting.exited, waiting.printed]).toEqual([
    1,
    expect.stringContaining("not answered"),
  ]);
});

test("PgBouncer works in session mode, and in another mode the server says why not", async ({
  database,
}) => {
  const [session, transaction] = [
    await pgbouncer(database, "session"),
    await pgbouncer(database, "transaction"),
  ];
  const start = ({ url }) => serve(undefined, "--database", url);
  await expect(start(transaction)).rejects.toThrow(/exit 1: .*pool_mode = session/);
  const nodes = [await start(session), await start(session)];
  const table = await seatBoth(nodes);
  await play(table, [1, 4, 2, 5, 3]);
  expect(table.o.state.result).toBe("X");
  for (const program of [...nodes, session, transaction]) await program.stop();
});

test("another program's tables may share the database, unless they have our names", async ({
  node,
  database,
}) => {
  database.sql("CREATE TABLE rooms (beds INT)");
  await expect(node()).rejects.toThrow(/exit 1: .*another program/);
  expect(database.sql("SELECT to_regclass('_sqlx_migrations')").trim()).toBe("");
  database.sql("ALTER TABLE rooms RENAME TO bedrooms");
  expect(await health(await node())).toBe(200);
});

test("commits wait for the disk even where the database is set not to", async ({
  node,
  database,
}) => {
  const server = await node();
  await server.stop();
  database.sql(`
    ALTER DATABASE ${new URL(database.url).pathname.slice(1)} SET synchronous_commit = off;
    CREATE TABLE seen (setting text);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO seen VALUES (current_setting(''synchronous_commit'')); RETURN NEW; END';
    CREATE TRIGGER note AFTER INSERT OR UPDATE ON rooms FOR EACH ROW EXECUTE FUNCTION note()`);
  await play(await seatBoth([await node()]), [5]);
  expect(database.sql("SHOW synchronous_commit").trim()).toBe("off");
  expect(database.sql("SELECT DISTINCT setting FROM seen").trim()).toBe("on");
});
