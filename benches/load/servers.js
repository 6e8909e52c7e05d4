// Starting the servers that a benchmark measures, and reading what they have used, on Linux.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const path = (/** @type {string} */ relative) => fileURLToPath(new URL(relative, import.meta.url));
// In the build folder, because /tmp may be in memory, where syncing costs nothing.
const folder = mkdtempSync(path("../../target/load-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @type {(number | undefined)[]} */
const pids = [];

/**
 * @param {string} store `peer`, the URL of a PostgreSQL database, or else SQLite is used.
 * @returns {Promise<{url: string}>}
 */
export async function start(store) {
  const database = store.includes("://") ? store : `${folder}/rooms.sqlite`;
  const flags = ["serve", "--listen", "127.0.0.1:0", "--no-rate-limit", "--database", database];
  const child =
    store === "peer"
      ? spawn(process.execPath, [path("peer.js")], { env: { NODE_ENV: "production" } })
      : spawn(process.env.NOUGHTS ?? path("../../target/release/noughts"), flags);
  process.on("exit", () => child.kill("SIGKILL"));
  child.stderr.resume();
  pids.push(child.pid);
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: line.match(/http:\S+/)[0] };
}

const read = (/** @type {string} */ file) => readFileSync(`/proc/${file}`, "utf8");
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/** The memory of all the servers. */
export const kibibytes = () =>
  sum(pids.map((pid) => Number(read(`${pid}/status`).match(/VmRSS:\s+(\d+)/)?.[1])));

/** Their processor time, with that of threads that have ended. Linux counts it in hundredths of a second. */
export function microseconds() {
  const fields = pids.flatMap(
    (pid) => read(`${pid}/stat`).split(") ")[1]?.split(" ").slice(11, 13) ?? [],
  );
  return 10_000 * sum(fields.map(Number));
}
