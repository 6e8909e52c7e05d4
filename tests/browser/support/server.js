// Starting and stopping the real binary.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.NOUGHTS ?? fileURLToPath(new URL("../../../target/debug/noughts", import.meta.url));

export async function serve(listen = "127.0.0.1:0", ...flags) {
  const child = spawn(BINARY, ["serve", "--listen", listen, "--log", "warn", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = new URL(String(line).match(/http:\S+/)[0]);
  return {
    url: url.href,
    host: url.host,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
