// Plays the release build against another Gomocup engine through c-gomoku-cli, one game a core, and
// prints the score, and each side's time, depth and speed. A forfeited game is printed as SGF.
//
//   node benches/match.js RUNNER OPENINGS GAMES RIVAL RIVAL_MS [THREADS]
//
// RIVAL_MS is the rival's limit for a move: its thinking time plus what it keeps in reserve. In the
// environment, THINK is our thinking time, 100 ms by default, and SIZE the board's side, 15 by
// default. RULE is the runner's: 0 by default, 1 for exactly five and 4 for renju.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

/** Noughts keeps a tenth of its limit in reserve. */
const OWN_MS = Math.ceil(Number(process.env.THINK ?? 100) / 0.9);
const FORFEIT = /time|crash|illegal|forbid/;

const [runner = "", openings, games, rival, rivalMs, threads = "1"] = process.argv.slice(2);
const noughts =
  process.env.NOUGHTS ?? fileURLToPath(new URL("../target/release/noughts", import.meta.url));
const folder = mkdtempSync(`${tmpdir()}/noughts-match-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

const output = execFileSync(
  runner,
  [
    [
      "-engine",
      "name=Noughts",
      `cmd=${noughts} gomocup --verbose`,
      `tc=0/${OWN_MS / 1000}`,
      `thread=${threads}`,
    ],
    ["-engine", "name=Rival", `cmd=${rival}`, `tc=0/${Number(rivalMs) / 1000}`, "thread=1"],
    ["-rule", process.env.RULE ?? "0", "-boardsize", process.env.SIZE ?? "15"],
    ["-games", `${games}`, "-repeat"],
    // In a dead renju game the last free cell is often forbidden, and the runner takes no pass.
    process.env.RULE === "4" ? ["-drawafter", "200"] : [],
    ["-concurrency", `${Math.max(Math.floor(availableParallelism() / Number(threads)), 1)}`],
    ["-openings", `file=${openings}`, "type=offset", "order=sequential"],
    ["-sgf", `${folder}/games`, "-msg", `${folder}/messages`],
  ].flat(),
  { encoding: "utf8" },
);

const mean = (/** @type {number[]} */ numbers) =>
  numbers.reduce((a, b) => a + b, 0) / numbers.length;

const finished = [...output.matchAll(/Finished game \d+ \((\w+) vs \w+\): (\S+) \{(.*)\}/g)];
const points = finished.map(([, black, result]) =>
  result === "1/2-1/2" ? 0.5 : Number((result === "1-0") === (black === "Noughts")),
);
const score = mean(points);
const margin = 1.96 * Math.sqrt(mean(points.map((point) => (point - score) ** 2)) / points.length);
const [wins, draws, losses] = [1, 0.5, 0].map(
  (value) => points.filter((point) => point === value).length,
);
const forfeits = points.filter((_, game) => FORFEIT.test(finished[game]?.[3] ?? ""));
const own = forfeits.filter((point) => point === 0).length;
console.log(
  `${(100 * score).toFixed(1)}% ± ${(100 * margin).toFixed(1)}: ${wins} won, ${draws} drawn, ${losses} lost`,
);
console.log(`Forfeits: ${own} by Noughts, ${forfeits.length - own} by the rival`);

/** @type {Record<string, number[]>} The runner's own timing, since it forgives overruns. */
const times = { Noughts: [], Rival: [] };
for (const game of readFileSync(`${folder}/games`, "utf8").split("(;").slice(1)) {
  if (FORFEIT.test(game.match(/TE\[.*?\]/)?.[0] ?? "")) console.log(`(;${game}`);
  for (const [, colour, ms] of game.matchAll(/;([BW])\[\w+\]C\[(\d+)ms/g)) {
    times[game.includes(`P${colour}[Noughts]`) ? "Noughts" : "Rival"]?.push(Number(ms));
  }
}

const messages = readFileSync(`${folder}/messages`, "utf8").split("\n");
for (const [name, moves] of Object.entries(times)) {
  // Only searches that used their time say anything about depth and speed.
  const searches = messages.flatMap((line) => {
    const [depth, nodes, time] = [
      /dep(?:th)? (\d+)/i,
      /(?:nodes?|nd) (\d+)(k?)/i,
      /(?:time|tm) (\d+)/i,
    ].map((field) => line.match(field));
    if (!line.includes(`${name}:`) || !depth || !nodes || Number(time?.[1] ?? 0) < 50) return [];
    return {
      depth: Number(depth[1]),
      speed: (Number(nodes[1]) * (nodes[2] ? 1000 : 1)) / Number(time?.[1]),
    };
  });
  const effort = searches.length
    ? `depth ${mean(searches.map(({ depth }) => depth)).toFixed(1)}, ${mean(searches.map(({ speed }) => speed)).toFixed(0)}k nodes a second`
    : "no search figures";
  const late = moves.filter((ms) => ms > (name === "Noughts" ? OWN_MS : Number(rivalMs))).length;
  console.log(
    `${name}: ${effort}; ${moves.length} moves, mean ${mean(moves).toFixed(0)} ms, longest ${Math.max(...moves)} ms, ${late} over the limit`,
  );
}
