// Firefox and WebKit as the system installs them. Playwright drives only its own builds of those, so
// these go through WebDriver.

import { once } from "node:events";

import { test as base, expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";

import { freePort } from "../support/database.js";
import { launch, scratch, serve } from "../support/server.js";
import { serveFiles } from "../support/static.js";
import { Visitor } from "./visitor.js";

export { expect };

const ENGINES = {
  firefox: {
    start: (port) => [launch("geckodriver", ["--port", port, "--websocket-port", "0"])],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    async start(port) {
      const screen = launch("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x900x24"]);
      const [number] = await once(screen.stdout, "data");
      const env = { DISPLAY: `:${parseInt(number)}`, HOME: scratch(), GDK_BACKEND: "x11" };
      return [launch("WebKitWebDriver", [`--port=${port}`], env), screen];
    },
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** A driver holds one browser at a time, so each visitor gets their own. */
async function startBrowser({ start, capabilities }) {
  const port = await freePort();
  const [programs, url] = [await start(port), `http://127.0.0.1:${port}`];
  await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  // At this size the sheets are popovers.
  await driver.manage().window().setRect({ width: 1100, height: 800 });
  return {
    visitor: new Visitor(driver),
    async stop() {
      await driver.quit();
      for (const program of programs) program.kill();
    },
  };
}

const browser = [
  async ({ engine }, use) => {
    const { visitor, stop } = await startBrowser(ENGINES[engine]);
    await use(visitor);
    await stop();
  },
  { scope: "worker", timeout: 90_000 },
];

/** Each test has its own port, and so its own storage. */
export const test = base.extend({
  engine: ["firefox", { option: true, scope: "worker" }],
  ann: browser,
  bob: browser,
  start: [{ serve }, { option: true }],
  server: async ({ start }, use) => {
    const server = await start.serve();
    await use(server);
    await server.stop();
  },
});

export const HOSTS = { "the served page": { serve }, "the static site": { serve: serveFiles } };
