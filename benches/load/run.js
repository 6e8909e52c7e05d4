// Measures one server under load, on loopback, and prints a row of the table in docs/performance.md.
//
//   node run.js peer|sqlite|json GAMES
//   node run.js POSTGRES_URL GAMES [NODES]
//
// The players are browsers, except that `json` seats programs, on SQLite.

import { setTimeout as sleep } from "node:timers/promises";

import { browser, peer, program } from "./players.js";
import { kibibytes, microseconds, start } from "./servers.js";

/** Each game makes one move a second. The first few warm the server up and aren't measured. */
const [WARM_UP, MOVES] = [4, 20];

const [store = "sqlite", games = "1000", nodes = "1"] = process.argv.slice(2);
const servers = await Promise.all(Array.from({ length: Number(nodes) }, () => start(store)));

/** The most bytes that one player was sent for one move. */
let largest = 0;

/**
 * Seats two players, on different nodes if there are several.
 * @returns {Promise<(turn: number) => Promise<number>>} Moves, and gives the milliseconds until the opponent saw it.
 */
async function openGame() {
  const protocol = { peer, json: program }[store] ?? browser;
  const id = await protocol.create(servers[0]?.url ?? "");
  /** @type {(seat: number, turn: number) => void} */
  let saw = () => {};
  /** @param {number} seat */
  const join = (seat) =>
    protocol.join(servers[seat % servers.length]?.url ?? "", id, seat, (turn, bytes) => {
      if (turn > WARM_UP) largest = Math.max(largest, bytes);
      saw(seat, turn);
    });
  const seats = [await join(0), await join(1)];
  return (turn) =>
    new Promise((resolve) => {
      const sent = performance.now();
      saw = (seat, seen) => seat !== turn % 2 && seen > turn && resolve(performance.now() - sent);
      // Every third cell makes no line.
      seats[turn % 2]?.(3 * turn + 1, turn);
    });
}

setTimeout(() => {
  throw new Error("The run took over five minutes.");
}, 300_000);
await sleep(1000);
const idle = kibibytes();
const tables = [];
while (tables.length < Number(games))
  tables.push(...(await Promise.all(Array.from({ length: 50 }, openGame))));
await sleep(1000);
const memory = (kibibytes() - idle) / (2 * tables.length);

/** @type {number[]} */
const delays = [];
const begin = performance.now();
const before = sleep(WARM_UP * 1000).then(microseconds);
await Promise.all(
  tables.map(async (move, index) => {
    for (let turn = 0; turn < WARM_UP + MOVES; turn++) {
      await sleep(Math.max(begin + 1000 * (turn + index / tables.length) - performance.now(), 0));
      const delay = await move(turn);
      if (turn >= WARM_UP) delays.push(delay);
    }
  }),
);
const cpu = (microseconds() - (await before)) / delays.length;
const rate = delays.length / ((performance.now() - begin) / 1000 - WARM_UP);
delays.sort((a, b) => a - b);
const percentile = (/** @type {number} */ share) =>
  delays[Math.floor(share * delays.length)]?.toFixed(1);
const name = store.includes("://") ? `PostgreSQL, ${nodes} node(s)` : store;
const row = [
  name,
  2 * tables.length,
  rate.toFixed(0),
  cpu.toFixed(0),
  memory.toFixed(1),
  largest,
  percentile(0.5),
  percentile(0.99),
];
console.log(`| ${row.join(" | ")} |`);
process.exit();
