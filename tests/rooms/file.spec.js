import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

import { Client, createRoom } from "../support/client.js";
import { BINARY, scratch, serve } from "../support/server.js";
import { terminal } from "../support/terminal.js";
import { expect, test } from "./fixtures.js";

for (const [damage, cause, spoil] of [
  ["is not a database", /corrupt/, ({ url }) => writeFileSync(url, "my diary\n".repeat(500))],
  [
    "has a ruined page",
    /corrupt/,
    ({ url }) => writeFileSync(url, readFileSync(url).fill(7, 12_288, 20_480)),
  ],
  ["is read-only", /read-only/, ({ url }) => chmodSync(url, 0o444)],
  ["is another program's", /another program/, ({ sql }) => sql("DROP TABLE _sqlx_migrations")],
]) {
  test(`a file that ${damage} is refused and left untouched`, async ({ node, database }) => {
    const server = await node();
    await createRoom(server);
    await server.stop();
    spoil(database);
    const before = readFileSync(database.url);
    await expect(node()).rejects.toThrow(cause);
    expect(readFileSync(database.url).equals(before)).toBe(true);
  });
}

test("what is no database's address is refused with the forms that work", () => {
  for (const database of [
    "",
    " ",
    ":memory:",
    "sqlite::memory:",
    "file:rooms?mode=memory",
    "host=db user=ann password=hunter2",
    "mysql://ann:hunter2@db/rooms",
  ]) {
    const cwd = scratch();
    const args = ["serve", "--listen", "127.0.0.1:0", "--database", database];
    const { status, stderr } = spawnSync(BINARY, args, { cwd, encoding: "utf8", timeout: 20_000 });
    expect([status, readdirSync(cwd)], database).toEqual([1, []]);
    expect(stderr).toMatch(/rooms\.sqlite.*postgres:\/\//);
    expect(stderr).not.toContain("hunter2");
  }
});

test("a second server on one file is refused until the first has gone", async ({ node }) => {
  const first = await node();
  await expect(node()).rejects.toThrow(/exit 1: .*another server is already using it/);
  await first.stop("SIGKILL");
  await createRoom(await node());
});

test("host and serve share the default file, and a game across the two", async () => {
  const server = await serve();
  const ann = terminal(
    ["host", "--listen", "127.0.0.1:0", "--name", "Ann", "--clock", "9"],
    server.data,
  );
  const bob = await Client.join(server, await ann.finds(/rooms\/(\w+)/), { name: "Bob" });
  ann.type(5);
  await bob.sees(({ turn }) => turn === 1);
  bob.send({ type: "move", cell: 1, turn: 1 });
  await ann.says("O (Bob) played 1.");
  expect((await bob.sees(({ turn }) => turn === 2)).clock.running).toBe("X");
  expect(await ann.quit()).toBe(0);
  await bob.sees(({ clock }) => !clock.running);
  const back = terminal(["host", "--continue"], server.data);
  await bob.sees(({ clock }) => clock.running);
  await back.quit();
  await server.stop();
});
