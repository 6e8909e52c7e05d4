// Measures what `noughts match` itself costs for each move, on Linux: its own CPU, without its bots'.
//
//   cargo build --release && node benches/runner.js

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

const BINARY = process.env.NOUGHTS ?? "target/release/noughts";
const BOT = "bot:python3 -S docs/examples/my_bot.py";
/** Linux counts a process's CPU in hundredths of a second. */
const TICK_MS = 10;

const folder = mkdtempSync(`${tmpdir()}/noughts-runner-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

/**
 * @param {string} board
 * @param {number} games
 */
async function measure(board, games) {
  const file = `${folder}/${board}.sgf`;
  // The shell never waits for it, so its figures can be read once it has ended.
  const script = '"$@" >/dev/null & echo $!; exec sleep 600';
  const match = [BINARY, "match", BOT, BOT, board, `--games=${games}`, "--save", file];
  const shell = spawn("sh", ["-c", script, "sh", ...match], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const id = String(await once(shell.stdout, "data")).trim();
  const figures = () => readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  while (figures()[0] !== "Z") await new Promise((resolve) => setTimeout(resolve, 100));
  const [own = 0, ownSystem = 0, bots = 0, botsSystem = 0] = figures().slice(11, 15).map(Number);
  shell.kill();
  const moves = readFileSync(file, "utf8").match(/;[BW]\[/g)?.length ?? 0;
  const [runner, players] = [own + ownSystem, bots + botsSystem].map(
    (ticks) => (ticks * TICK_MS) / moves,
  );
  console.log(
    `${board}: ${moves} moves, runner ${runner?.toFixed(3)} ms a move, bots ${players?.toFixed(3)} ms`,
  );
}

await measure("--size=3", 400);
await measure("--size=15", 100);
await measure("--renju", 100);
await measure("--size=26", 40);
