// Fixtures. Every test also fails on a script error, a policy violation or a third-party request.

import { test as base, expect } from "@playwright/test";

import { Game } from "./game.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  start: [{ serve }, { option: true, scope: "worker" }],
  server: [
    async ({ start }, use) => {
      const server = await start.serve();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  game: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await use(new Game(page));
    expect(faults).toEqual([]);
  },
});
