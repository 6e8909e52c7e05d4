// Times reviews, and asks `solve` whether each blamed move was sound.
// Usage: node benches/review.js SOLVE_SECONDS GAME...

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const BINARY = "target/release/noughts";
/** A forced finish counts if it has this many of the winner's moves, so that it isn't plain to see. */
const SHORTEST_FINISH = 3;

/**
 * The seconds until a review names its turning point, and until it ends.
 * @param {string} file
 */
async function time(file) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  const review = spawn(BINARY, ["review", file], { stdio: ["ignore", "pipe", "ignore"] });
  let first = NaN;
  createInterface(review.stdout).on("line", (line) => {
    if (Number.isNaN(first) && line.includes("turning point")) first = seconds();
  });
  await once(review, "close");
  return { first, whole: seconds() };
}

/** @param {string[]} args */
function json(...args) {
  const output = execFileSync(BINARY, [...args, "--json"], { stdio: ["ignore", "pipe", "ignore"] });
  return JSON.parse(String(output));
}

/**
 * Whether `solve` shows that a move kept a win, or was made in a game that was lost anyway.
 * @param {string} file
 * @param {{move: number, mark: string}} mistake
 * @param {string} seconds
 */
function isSound(file, { move, mark }, seconds) {
  const { width, height, k, exact, moves } = json("show", file);
  const board = ["--size", `${width}x${height}`, "--k", String(k), ...(exact ? ["--exact"] : [])];
  const value = (/** @type {number} */ played) =>
    json("solve", ...board, "--time", seconds, "--moves", moves.slice(0, played).join()).value;
  return value(move) === mark || value(move - 1) === (mark === "X" ? "O" : "X");
}

const [seconds, ...files] = process.argv.slice(2);
if (!seconds || !files.length) {
  console.error("Usage: node benches/review.js SOLVE_SECONDS GAME...");
  process.exit(2);
}
const sums = { first: 0, whole: 0, turningPoints: 0, finishes: 0, blamed: 0, sound: 0 };
for (const file of files) {
  const [ours, review] = [await time(file), json("review", file)];
  /** @type {{move: number, mark: string, kind: string}[]} */
  const mistakes = review.mistakes;
  const blamed = mistakes.filter(({ kind }) => kind === "gave_away");
  const sound = blamed.filter((mistake) => isSound(file, mistake, seconds));
  const finish = review.forced_finish?.wins_in ?? 0;
  console.log(
    `${file}: move ${review.turning_point} after ${ours.first.toFixed(1)} s of ${ours.whole.toFixed(1)},`,
    `finish in ${finish}, sound: ${sound.map(({ move }) => move)}`,
  );
  sums.first += ours.first;
  sums.whole += ours.whole;
  sums.turningPoints += Number(review.turning_point !== null);
  sums.finishes += Number(finish >= SHORTEST_FINISH);
  sums.blamed += blamed.length;
  sums.sound += sound.length;
}
console.log(
  `${files.length} games: ${sums.turningPoints} turning points, ${sums.finishes} forced finishes,`,
  `${sums.sound} of ${sums.blamed} blamed moves sound. On average the turning point took`,
  `${(sums.first / files.length).toFixed(1)} s and the whole review ${(sums.whole / files.length).toFixed(1)} s.`,
);
