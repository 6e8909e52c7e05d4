import { readFileSync, writeFileSync } from "node:fs";

import { createRoom } from "../support/client.js";
import { expect, test } from "./fixtures.js";

for (const [damage, cause, spoil] of [
  ["is not a database", /corrupt/, ({ url }) => writeFileSync(url, "my diary\n".repeat(500))],
  [
    "has a ruined page",
    /corrupt/,
    ({ url }) => writeFileSync(url, readFileSync(url).fill(7, 12_288, 20_480)),
  ],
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
