import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";

import { Client, rematch, stateOf } from "../support/client.js";
import { expect, test } from "./fixtures.js";

const ROOMS = JSON.parse(readFileSync("tests/released/rooms.json"));

/** The first release made the same tables on PostgreSQL, from the same migration. */
function copyToPostgres({ sql }) {
  const query = (text) =>
    execFileSync("sqlite3", ["-quote", "file:tests/released/rooms.sqlite?immutable=1", text], {
      encoding: "utf8",
    }).trim();
  const rows = query("SELECT * FROM rooms").replaceAll("\n", "), (");
  sql(`${readFileSync("crates/server/migrations/0001_rooms.sql")}
    INSERT INTO rooms VALUES (${rows});
    CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT NOT NULL,
      installed_on TIMESTAMPTZ NOT NULL DEFAULT now(), success BOOLEAN NOT NULL,
      checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL);
    INSERT INTO _sqlx_migrations VALUES (1, 'rooms', now(), true,
      decode(${query("SELECT hex(checksum) FROM _sqlx_migrations")}, 'hex'), 0)`);
}

test("a database from the first release opens whole, and its players go on", async ({
  node,
  database,
  engine,
}) => {
  if (engine === "postgres") copyToPostgres(database);
  else copyFileSync("tests/released/rooms.sqlite", database.url);
  // Otherwise its rooms would have expired by now.
  database.sql(`UPDATE rooms SET touched = ${Date.now()}`);
  const server = await node();
  for (const { id, state } of ROOMS) expect(await stateOf(server, id)).toMatchObject(state);

  const [{ id, secrets }] = ROOMS;
  const ann = await Client.join(server, id, { secret: secrets[0] });
  ann.send({ type: "accept", offer: "draw" });
  const { players, draws } = await ann.sees(({ ending }) => ending === "agreement");
  expect([ann.mark, players.O.wins, draws]).toEqual(["O", 1, 1]);

  await rematch({ x: await Client.join(server, id, { secret: secrets[1] }), o: ann });
  const { games } = await (await fetch(`${server.url}api/rooms/${id}/games`)).json();
  expect(games).toMatchObject([{ number: 2, moves: [5], ending: "agreement" }]);
});

test("a room from the first release that waits for a player gets a code", async ({
  node,
  database,
  engine,
}) => {
  if (engine === "postgres") copyToPostgres(database);
  else copyFileSync("tests/released/rooms.sqlite", database.url);
  const { id } = ROOMS[0];
  const state = JSON.parse(database.sql(`SELECT state FROM rooms WHERE id = '${id}'`));
  state.seats[1] = null;
  database.sql(
    `UPDATE rooms SET touched = ${Date.now()}, state = '${JSON.stringify(state)}' WHERE id = '${id}'`,
  );
  const server = await node();
  const { code } = await stateOf(server, id);
  expect(await (await fetch(`${server.url}api/codes/${code}`)).json()).toMatchObject({ id });
});
