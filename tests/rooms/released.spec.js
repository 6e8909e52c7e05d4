import { copyFileSync, readFileSync } from "node:fs";

import { Client, stateOf } from "../support/client.js";
import { expect, test } from "./fixtures.js";

const ROOMS = JSON.parse(readFileSync("tests/released/rooms.json"));

test("a database from the first release opens whole, and its players go on", async ({
  node,
  database,
}) => {
  copyFileSync("tests/released/rooms.sqlite", database.url);
  // Otherwise its rooms would have expired by now.
  database.sql(`UPDATE rooms SET touched = ${Date.now()}`);
  const server = await node();
  for (const { id, state } of ROOMS) expect(await stateOf(server, id)).toMatchObject(state);

  const [{ id, secrets }] = ROOMS;
  const ann = await Client.join(server, id, { secret: secrets[0] });
  ann.send({ type: "accept", offer: "draw" });
  const { players, draws } = await ann.sees(({ ending }) => ending === "agreement");
  expect([ann.mark, players.O.wins, draws]).toEqual(["O", 1, 1]);
});
