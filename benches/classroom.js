// A class that plays the best level on one server, beside one player who has it alone.
// Usage: node benches/classroom.js [PLAYERS [MOVES]]

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [players = 30, rounds = 8] = process.argv.slice(2).map(Number);
const SIDE = 15;
/** A game for the reviews that are asked for meanwhile. */
const FINISHED = "?size=15&moves=113,114,98,128,99,97,85,127,71,57,100,129,101,130,102";

const folder = mkdtempSync("target/classroom-");
const flags = ["serve", "--listen", "127.0.0.1:0", "--database", `${folder}/rooms.sqlite`];
const server = spawn("target/release/noughts", flags, { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});
const [line] = await once(createInterface(server.stdout), "line");
const url = line.match(/http:\S+/)[0];

/** @typedef {{waits: number[], refused: number}} Tally */

/**
 * Asks for the work that the page at `link` is waiting for, as its script does.
 * @param {string} link
 * @param {Tally} tally
 * @returns {Promise<string>} The page's link afterwards.
 */
async function ask(link, tally) {
  const start = performance.now();
  const reply = await fetch(`${url}/view${link}`, { method: "POST", body: "do=continue" });
  const page = await reply.text();
  tally.waits.push(performance.now() - start);
  if (!reply.ok) tally.refused++;
  return page.match(/data-link="([^"]*)"/)?.[1]?.replaceAll("&amp;", "&") ?? link;
}

/**
 * One pupil's game. Each starts on its own cell, plays beside the computer's last move, and moves
 * again the moment that it has a reply, so that everyone is always asking.
 * @param {number} pupil
 * @param {Tally} tally
 */
async function play(pupil, tally) {
  let moves = [(5 + (pupil % 5)) * SIDE + 5 + (Math.floor(pupil / 5) % 6)];
  for (let round = 0; round < rounds; round++) {
    const link = await ask(`?size=15&computer=o&level=best&moves=${moves}`, tally);
    moves = (new URLSearchParams(link).get("moves") ?? "").split(",").map(Number);
    // It starts again before it can lose, since a won game takes no thought.
    if (moves.length >= 6) moves = [(moves[0] ?? 0) + 1];
    else moves.push(beside(moves));
  }
}

/** @param {number[]} moves */
function beside(moves) {
  const last = moves.at(-1) ?? 0;
  const around = [1, SIDE, -1, -SIDE, SIDE + 1, -SIDE - 1].map((step) => last + step);
  return around.find((cell) => !moves.includes(cell)) ?? 1;
}

/**
 * @param {string} name
 * @param {Tally} tally
 */
function report(name, { waits, refused }) {
  const sorted = waits.toSorted((a, b) => a - b);
  const [median, longest] = [sorted[sorted.length >> 1], sorted.at(-1)];
  console.log(
    `| ${name} | ${waits.length} | ${refused} | ${median?.toFixed(0)} | ${longest?.toFixed(0)} |`,
  );
  return longest ?? NaN;
}

/** @returns {Tally} */
const tally = () => ({ waits: [], refused: 0 });

/**
 * Runs the class, and asks for each of the `others` again and again until it is done.
 * @param {[string, Tally][]} others
 */
async function lesson(others) {
  const best = tally();
  let isOver = false;
  const asking = others.map(async ([link, own]) => {
    while (!isOver) await ask(link, own).then(() => sleep(200));
  });
  await Promise.all(Array.from({ length: players }, (_, pupil) => play(pupil, best)));
  isOver = true;
  await Promise.all(asking);
  return best;
}

console.log("| Who | Searches | Refused | Median wait, ms | Longest, ms |\n|---|--:|--:|--:|--:|");
const [lone, easy, reviews] = [tally(), tally(), tally()];
await play(12, lone);
const alone = report("One player at best", lone);
const inClass = report(`${players} at best`, await lesson([]));
const mixed = await lesson([
  ["?computer=o&level=easy&moves=5", easy],
  ...Array(4).fill([`${FINISHED}&review=1`, reviews]),
]);
const inMixed = report(`${players} at best, beside the next two`, mixed);
report("One at easy on 3×3", easy);
report("Four reviews", reviews);
console.log(
  `The longest wait is ${(Math.max(inClass, inMixed) / alone).toFixed(2)} times a lone player's.`,
);
process.exit();
