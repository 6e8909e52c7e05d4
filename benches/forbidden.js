// Compares renju's forbidden cells with those of another program that answers YXSHOWFORBID, on
// seeded crowded 15×15 positions. It prints the counts, and each position where they differ.
//
//   node benches/forbidden.js REFEREE POSITIONS

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const SIDE = 15;
const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** @typedef {{x: number, y: number}} Point */

const [referee = "", count] = process.argv.slice(2);
const noughts =
  process.env.NOUGHTS ?? fileURLToPath(new URL("../target/release/noughts", import.meta.url));

let seed = 1;
/** @param {number} limit */
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

/**
 * How many of `own` would stand in a row through `point`, at most.
 * @param {Point[]} own
 * @param {Point} point
 */
function longestRun(own, { x, y }) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) =>
    own.some((other) => other.x === x && other.y === y);
  const runs = STEPS.map(([right = 0, down = 0]) => {
    let run = 1;
    for (const way of [1, -1]) {
      for (let steps = way; has(x + steps * right, y + steps * down); steps += way) run++;
    }
    return run;
  });
  return Math.max(...runs);
}

/** Moves in turn, without a five. X keeps to a small square, and most of O's marks stay out of it. */
function position() {
  const side = 6 + below(7);
  const [left, top] = [below(SIDE - side + 1), below(SIDE - side + 1)];
  const length = 2 * Math.round((side * side * (20 + below(25))) / 100);
  /** @type {Point[]} */
  const moves = [];
  while (moves.length < length) {
    const turn = moves.length % 2;
    const point =
      turn === 0
        ? { x: left + below(side), y: top + below(side) }
        : { x: below(SIDE), y: below(SIDE) };
    const own = moves.filter((_, index) => index % 2 === turn);
    const isFree = !moves.some(({ x, y }) => x === point.x && y === point.y);
    if (isFree && longestRun(own, point) < 5) moves.push(point);
  }
  return moves;
}

const positions = Array.from({ length: Number(count) }, position);
const boards = positions.map((moves) => {
  const stones = moves.map(({ x, y }, index) => `${x},${y},${1 + (index % 2)}\n`);
  return `YXBOARD\n${stones.join("")}DONE\nYXSHOWFORBID\n`;
});
const input = `START ${SIDE}\nINFO rule 4\n${boards.join("")}END\n`;

/**
 * Each position's forbidden cells, as four digits each.
 * @param {string} program
 * @param {string[]} args
 */
function ask(program, args) {
  const output = execFileSync(program, args, { input, encoding: "utf8", maxBuffer: Infinity });
  const answers = [...output.matchAll(/^FORBID (\d*)\./gm)];
  if (answers.length !== positions.length) throw new Error(`${program} left positions out`);
  return answers.map(([, digits = ""]) => new Set(digits.match(/\d{4}/g)));
}

const [ours, theirs] = [ask(noughts, ["gomocup"]), ask(referee, [])];
let [forbidden, differing] = [0, 0];
positions.forEach((moves, index) => {
  const [own = new Set(), other = new Set()] = [ours[index], theirs[index]];
  const cells = [...new Set([...own, ...other])].filter(
    (cell) => own.has(cell) !== other.has(cell),
  );
  forbidden += own.size;
  differing += cells.length;
  const name = (/** @type {Point} */ { x, y }) => `${String.fromCharCode(97 + x)}${SIDE - y}`;
  for (const cell of cells) {
    const point = { x: Number(cell.slice(0, 2)), y: Number(cell.slice(2)) };
    const verdict = own.has(cell) ? "forbids" : "allows";
    console.log(`Noughts alone ${verdict} ${name(point)} after ${moves.map(name).join(" ")}`);
  }
});
console.log(
  `${positions.length} positions, ${forbidden} forbidden cells, ${differing} differences`,
);
