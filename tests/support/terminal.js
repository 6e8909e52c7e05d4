// A player in line mode.

import { expect } from "@playwright/test";

import { BINARY, launch, scratch } from "./server.js";

export function terminal(args, data = scratch()) {
  const child = launch(BINARY, args, { NOUGHTS_DATA: data });
  let read = 0;
  return {
    child,
    data,
    type: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join("")),
    /** Waits for `text`, after whatever was waited for last. */
    async says(text) {
      await expect.poll(() => child.printed.slice(read)).toContain(text);
      read = child.printed.indexOf(text, read) + text.length;
    },
    async finds(pattern) {
      await expect.poll(() => child.printed).toMatch(pattern);
      return child.printed.match(pattern).at(-1);
    },
    quit() {
      child.stdin.end("quit\n");
      return child.exited;
    },
  };
}
