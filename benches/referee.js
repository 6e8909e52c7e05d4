// Plays matches between two Gomocup engines, then has c-gomoku-cli referee the same moves, and counts
// the games on which the two verdicts differ.
//
//   cargo build --release && node benches/referee.js RUNNER [GAMES]
//
// The engines are this file. They play at random in the middle of the board, so that overlines and fouls are common.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";

const BINARY = process.env.NOUGHTS ?? "target/release/noughts";
/** @type {[string, string[]][]} The runner's number for each rule, and our flags. */
const RULES = [
  ["0", []],
  ["1", ["--exact"]],
  ["4", ["--renju"]],
];
const [, self = "", first = "", second] = process.argv;

/** @param {string[]} [script] Every move of the game, as `x,y`. Without it the moves are random. */
async function engine(script) {
  /** @type {string[]} */
  const stones = [];
  const place = (/** @type {number} */ side) => 7 - (side >> 1) + Math.floor(Math.random() * side);
  function move() {
    let cell = script?.[stones.length];
    const side = stones.length < 70 ? 9 : 15;
    while (!cell || stones.includes(cell)) cell = `${place(side)},${place(side)}`;
    stones.push(cell);
    console.log(cell);
  }
  for await (const line of createInterface(process.stdin)) {
    const [word = "", rest = ""] = line.trim().split(" ");
    if (word === "END") process.exit();
    if (word === "ABOUT") console.log('name="script"');
    if (word === "START") console.log("OK");
    if (word === "TURN") stones.push(rest);
    if (/^\d/.test(word)) stones.push(word.slice(0, -2));
    if (["BEGIN", "TURN", "DONE"].includes(word)) move();
  }
}

/**
 * @param {string} rule
 * @param {string} sgf One game.
 * @param {string} folder
 * @returns {string} The runner's verdict on its moves, or "other" if it ends the game at another move.
 */
function refereed(rule, sgf, folder) {
  const number = (letter = "") => letter.charCodeAt(0) - 97;
  const moves = [...sgf.matchAll(/;[BW]\[(\w)(\w)\]/g)].map(
    ([, x, y]) => `${number(x)},${number(y)}`,
  );
  const player = [
    "-engine",
    `cmd=${process.execPath} ${self} --engine ${moves.join("_")}`,
    "tc=0/10",
  ];
  const file = `${folder}/refereed.sgf`;
  rmSync(file, { force: true });
  const flags = [
    ...player,
    "name=X",
    ...player,
    "name=O",
    "-rule",
    rule,
    "-boardsize",
    "15",
    "-sgf",
    file,
  ];
  const output = execFileSync(first, flags, { encoding: "utf8" });
  const result = output.match(/Finished game .*?: (\S+) /)?.[1] ?? "";
  const length = readFileSync(file, "utf8").match(/;[BW]\[/g)?.length ?? 0;
  // It doesn't record a forbidden move.
  const isSameEnd =
    length === moves.length || (/forbid/i.test(output) && length === moves.length - 1);
  return (isSameEnd && { "1-0": "B+", "0-1": "W+", "1/2-1/2": "0" }[result]) || "other";
}

function compare() {
  const folder = mkdtempSync(`${tmpdir()}/noughts-referee-`);
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const player = `gomocup:${process.execPath} ${self} --engine`;
  for (const [rule, flags] of RULES) {
    const file = `${folder}/${rule}.sgf`;
    const match = [
      "match",
      player,
      player,
      "--size=15",
      ...flags,
      `--games=${second ?? 40}`,
      "--save",
      file,
    ];
    execFileSync(BINARY, match, { stdio: "ignore" });
    const games = readFileSync(file, "utf8").split("(;").slice(1);
    const differing = games.filter(
      (game) => game.match(/RE\[(.*?)\]/)?.[1] !== refereed(rule, game, folder),
    );
    for (const game of differing) console.log(`(;${game}`);
    const forfeits = games.filter((game) => game.includes("C[")).length;
    console.log(
      `Rule ${rule}: ${games.length} games, ${forfeits} forfeited, ${differing.length} verdicts differ`,
    );
    if (differing.length) process.exitCode = 1;
  }
}

if (first === "--engine") await engine(second?.split("_"));
else compare();
