// Gives the same problems to `noughts analyse` and to Rapfi, a second each on one thread, and counts
// the wins that each finds and how short they are.
//
//   cargo build --release && node benches/problems.js RIVAL [GAMES] [SEED]
//
// The problems come from seeded games of renju between two weak levels, which let many wins slip. Each
// game gives the position before its winner's last eight moves. That is a problem if either engine
// finds a win there that takes four moves or more.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";

const BINARY = process.env.NOUGHTS ?? "target/release/noughts";
const [MOVES_LEFT, SHORTEST, MS] = [8, 4, 1000];
/** What Rapfi keeps in reserve. */
const RESERVE_MS = 30;

const [rival = "", games = "100", seed = "1"] = process.argv.slice(2);
const folder = mkdtempSync(`${tmpdir()}/noughts-problems-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @returns {string[][]} The moves of each, as SGF's points. */
function positions() {
  const file = `${folder}/games.sgf`;
  const flags = ["--renju", "--games", games, "--seed", seed, "--save", file];
  execFileSync(BINARY, ["match", "level:3", "level:3", ...flags], { stdio: "ignore" });
  const records = readFileSync(file, "utf8").split("(;").slice(1).sort();
  const played = records.map((record) => record.match(/(?<=;[BW]\[)\w\w/g) ?? []);
  return played
    .map((moves) => moves.slice(0, 1 - 2 * MOVES_LEFT))
    .filter((moves) => moves.length > 6);
}

/**
 * The mover's moves to a win, and whether no win is faster.
 * @param {string[]} moves
 */
function askNoughts(moves) {
  const nodes = moves.map((point, index) => `;${"BW"[index % 2]}[${point}]`);
  const flags = ["--top", "1", "--time", `${MS / 1000}`, "--json"];
  const output = execFileSync(BINARY, ["analyse", "-", ...flags], {
    input: `(;GM[4]FF[4]SZ[15]RU[renju]${nodes.join("")})`,
    encoding: "utf8",
  });
  const [best] = JSON.parse(output).candidates;
  const isWon = best.value === "XO"[moves.length % 2];
  return { ours: isWon ? Number(best.wins_in) : Infinity, isShortest: isWon && best.shortest };
}

/**
 * Its last score is like +M7, which counts both players' moves.
 * @param {string[]} moves
 */
async function askRival(moves) {
  const engine = spawn(rival, { stdio: ["pipe", "pipe", "inherit"] });
  const stones = moves.map((point, index) => {
    const [column, row] = [...point].map((letter) => letter.charCodeAt(0) - "a".charCodeAt(0));
    return `${column},${row},${1 + ((moves.length - index) % 2)}`;
  });
  const settings = ["INFO rule 4", `INFO timeout_turn ${MS + RESERVE_MS}`, "INFO timeout_match 0"];
  engine.stdin.write(["START 15", ...settings, "BOARD", ...stones, "DONE", ""].join("\n"));
  let score = "";
  for await (const line of createInterface(engine.stdout)) {
    if (/^\d+,\d+/.test(line)) break;
    score = line.match(/Eval (\S+)/)?.[1] ?? score;
  }
  engine.kill();
  return score.startsWith("+M") ? Math.ceil(Number(score.slice(2)) / 2) : Infinity;
}

const answers = [];
for (const moves of positions())
  answers.push({ ...askNoughts(moves), theirs: await askRival(moves) });

const problems = answers.filter(({ ours, theirs }) => {
  const shortest = Math.min(ours, theirs);
  return shortest >= SHORTEST && Number.isFinite(shortest);
});
const both = problems.filter(({ ours, theirs }) => Number.isFinite(ours + theirs));
console.table({
  Problems: problems.length,
  "Won by Noughts": problems.filter(({ ours }) => Number.isFinite(ours)).length,
  "Won by the rival": problems.filter(({ theirs }) => Number.isFinite(theirs)).length,
  "Shorter by Noughts": both.filter(({ ours, theirs }) => ours < theirs).length,
  "Shorter by the rival": both.filter(({ ours, theirs }) => theirs < ours).length,
  "Proven the shortest": problems.filter(({ isShortest }) => isShortest).length,
  "Of those, shorter by the rival": both.filter((one) => one.isShortest && one.theirs < one.ours)
    .length,
});
