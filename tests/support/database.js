// Databases for the tests: a SQLite file, or a PostgreSQL server of our own.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { launch, scratch } from "./server.js";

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
  return { url, sql, console: () => launch("sqlite3", ["-cmd", ".timeout 5000", url]) };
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
    /** Sends a signal to this cluster's first process and to its children. */
    signal(name) {
      const [first] = readFileSync(join(folder, "data/postmaster.pid"), "utf8").split("\n");
      process.kill(Number(first), name);
      const children = execFileSync("pgrep", ["-P", first], { encoding: "utf8" });
      for (const child of children.trim().split("\n")) spawnSync("kill", ["-s", name, child]);
    },
    create() {
      const url = `${address}/test${++count}`;
      run("psql", address, "-c", `CREATE DATABASE test${count}`);
      return {
        url,
        sql: (text) => run("psql", url, "-Atc", text),
        console: () => launch(join(bin, "psql"), [url, "-At"]),
      };
    },
  };
}

/** A PgBouncer in front of `database`, in this pool `mode`. */
export async function pgbouncer(database, mode) {
  const [folder, url, port] = [scratch(), new URL(database.url), await freePort()];
  const settings = [
    "[databases]",
    `* = host=127.0.0.1 port=${url.port} user=postgres`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, "settings.ini"), settings.join("\n"));
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ["-u", "postgres"] : [];
  const child = launch("pgbouncer", [...user, join(folder, "settings.ini")], {
    PATH: `${process.env.PATH}:/usr/sbin`,
  });
  await expect.poll(() => child.printed).toContain("process up");
  url.port = port;
  return { url: url.href, stop: () => child.kill() };
}
