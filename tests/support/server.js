// Starting and stopping the real binary.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.NOUGHTS ?? fileURLToPath(new URL("../../target/debug/noughts", import.meta.url));

/** A folder that is removed when this process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "noughts-"));
  chmodSync(folder, 0o777);
  folders.push(folder);
  return folder;
}

const folders = [];
const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** Starts a program that ends with this process at the latest, and collects what it prints. */
export function launch(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  children.add(child);
  child.printed = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (child.printed += text));
  child.exited = once(child, "close").then(([code]) => code);
  return child;
}

export const serve = (listen, ...flags) => serveWith({ listen }, ...flags);

/** `data` is its data folder, and `files` a hard limit on its open files. */
export async function serveWith(
  { listen = "127.0.0.1:0", data = scratch(), files, env },
  ...flags
) {
  // With this signal ignored, a limit on file size acts like a full disk.
  const shell = ["-c", `trap '' XFSZ; ${files ? `ulimit -n ${files};` : ""} exec "$@"`, "sh"];
  const child = launch("sh", [...shell, BINARY, "serve", "--listen", listen, ...flags], {
    NOUGHTS_DATA: data,
    ...env,
  });
  const firstLine = once(createInterface(child.stdout), "line").then(([line]) => line);
  const line = await Promise.race([firstLine, child.exited.then(() => null)]);
  if (!line) throw new Error(`exit ${child.exitCode}: ${child.printed}`);
  const url = new URL(line.match(/http:\S+/)[0]);
  return {
    url: url.href,
    host: url.host,
    child,
    data,
    restart: () => serveWith({ listen: url.host, data }, ...flags),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return child.exited;
    },
  };
}
