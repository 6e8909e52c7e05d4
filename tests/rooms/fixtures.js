// Each test gets an empty database of the project's kind, and starts its own nodes on it.

import { execFileSync } from "node:child_process";

import { test as base } from "@playwright/test";

import { postgres, sqlite } from "../support/database.js";
import { serve } from "../support/server.js";

export { expect } from "@playwright/test";

export const test = base.extend({
  engine: ["sqlite", { option: true, scope: "worker" }],
  cluster: [
    async ({ engine }, use) => {
      const cluster = engine === "postgres" ? await postgres() : null;
      await use(cluster);
      cluster?.stop();
    },
    { scope: "worker" },
  ],
  database: ({ cluster }, use) => use(cluster ? cluster.create() : sqlite()),
  node: async ({ database }, use) => {
    const servers = [];
    await use(async (...flags) => {
      const server = await serve(undefined, "--database", database.url, ...flags);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  },
  /** Runs `during` with PostgreSQL stopped, or with SQLite's disk as good as full. */
  outage: ({ cluster }, use) =>
    use(async (server, during) => {
      const limit = (size) =>
        execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
      if (cluster) cluster.stop();
      else limit(1);
      await during().finally(() => (cluster ? cluster.start() : limit("unlimited")));
    }),
});
