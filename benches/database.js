// Measures listing a RIF database of 50 MB, and finding and opening a game in it, on Linux.
//
//   cargo build --release && node benches/database.js
//
// The games are seeded random moves, in elements of the same form as the real ones.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

const BYTES = 50_000_000;
const [PLAYERS, TOURNAMENTS, RUNS] = [10_000, 3_000, 5];
const binary =
  process.env.NOUGHTS ?? fileURLToPath(new URL("../target/release/noughts", import.meta.url));

let seed = 1;
const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;

/** @param {number} id */
function game(id) {
  const cells = Array.from({ length: 15 + below(50) }, () => {
    return `${"abcdefghijklmno"[below(15)]}${1 + below(15)}`;
  });
  const facts = `tournament="${below(TOURNAMENTS)}" round="${below(9)}" rule="1"`;
  const players = `black="${below(PLAYERS)}" white="${below(PLAYERS)}" bresult="${below(3) / 2}"`;
  const rest = `btime="60" wtime="60" opening="${below(26)}" alt="" swap=""`;
  const moves = `<move>${[...new Set(cells)].join(" ")}</move>`;
  return `<game id="${id}" publisher="1" ${facts} ${players} ${rest}>\n${moves}\n</game>\n`;
}

/** @type {(count: number, row: (id: number) => string) => string} */
const rows = (count, row) => Array.from({ length: count }, (_, id) => row(id)).join("\n");

let [text, games] = [
  [
    '<?xml version="1.0"?>\n<database><rules><rule id="1" name="RIF" category="1" /></rules>',
    `<players>${rows(PLAYERS, (id) => `<player id="${id}" name="Player" surname="N${id}x" />`)}</players>`,
    `<tournaments>${rows(TOURNAMENTS, (id) => `<tournament id="${id}" name="Cup ${id}" start="2020-01-01" />`)}</tournaments>`,
    "<games>\n",
  ].join("\n"),
  0,
];
while (text.length < BYTES) text += game(++games);
const folder = mkdtempSync(`${tmpdir()}/noughts-`);
process.on("exit", () => rmSync(folder, { recursive: true }));
writeFileSync(`${folder}/games.rif`, `${text}</games></database>`);

/**
 * The peak is the kernel's own, as it stood just before the end.
 * @param {string[]} flags
 */
async function run(flags) {
  const [start, child] = [
    performance.now(),
    spawn(binary, ["show", `${folder}/games.rif`, ...flags]),
  ];
  let [peak, lines] = [0, 0];
  const watch = setInterval(() => {
    const status = child.exitCode === null ? readFileSync(`/proc/${child.pid}/status`, "utf8") : "";
    peak = Number(status.match(/VmHWM:\s+(\d+)/)?.[1] ?? peak);
  }, 5);
  child.stdout.on("data", (chunk) => (lines += String(chunk).split("\n").length - 1));
  const [code] = await once(child, "close");
  clearInterval(watch);
  if (code !== 0) throw new Error(`noughts show ${flags.join(" ")} failed`);
  return { seconds: (performance.now() - start) / 1000, peak: peak / 1024, lines };
}

console.log(`${games} games\n\n| Flags | Lines | Seconds | Peak, MiB |\n|---|--:|--:|--:|`);
for (const flags of [["--list"], ["--list", "--player", "N42x"], ["--game", `${games}`]]) {
  const runs = [];
  for (let count = 0; count < RUNS; count++) runs.push(await run(flags));
  const median = runs.sort((a, b) => a.seconds - b.seconds)[(RUNS - 1) / 2];
  const peak = Math.max(...runs.map((one) => one.peak)).toFixed(0);
  console.log(
    `| ${flags.join(" ")} | ${median?.lines} | ${median?.seconds.toFixed(2)} | ${peak} |`,
  );
}
