// Databases for the tests: a SQLite file, or a PostgreSQL server of our own.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

import { scratch } from "./server.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export function sqlite() {
  const url = join(scratch(), "rooms.sqlite");
  const sql = (text) =>
    execFileSync("sqlite3", ["-cmd", ".timeout 5000", url, text], { encoding: "utf8" });
  return { url, sql };
}

export async function postgres() {
  const [folder, port] = [scratch(), await freePort()];
  const debian = "/usr/lib/postgresql";
  const bin = existsSync(debian) ? join(debian, readdirSync(debian).at(-1), "bin") : "";
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? ["runuser", "-u", "postgres", "--"] : [];
  const run = (program, ...args) => {
    const [first, ...rest] = [...user, join(bin, program), ...args];
    return execFileSync(first, rest, { cwd: folder, encoding: "utf8" });
  };
  const address = `postgres://postgres@127.0.0.1:${port}`;
  const control = (...args) => run("pg_ctl", "-D", "data", "-l", "log", "-w", ...args);
  const start = () => control("start", "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
  run(
    "initdb",
    "-D",
    "data",
    "-U",
    "postgres",
    "-A",
    "trust",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  );
  start();
  let count = 0;
  return {
    start,
    stop: () => control("stop", "-m", "immediate"),
    create() {
      const url = `${address}/test${++count}`;
      run("psql", address, "-c", `CREATE DATABASE test${count}`);
      return { url, sql: (text) => run("psql", url, "-Atc", text) };
    },
  };
}
