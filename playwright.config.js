import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

import { defineConfig } from "@playwright/test";

import { serveFiles } from "./tests/support/static.js";

process.env.PATH += `${delimiter}${resolve("target/tools/geckodriver/bin")}`;

const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);

export default defineConfig({
  projects: [
    { name: "served", testDir: "tests/browser" },
    {
      name: "site",
      testDir: "tests",
      testMatch: /(browser\/local|site)\/.*\.spec\.js/,
      use: { start: { serve: serveFiles } },
    },
    { name: "component", testDir: "tests/component", testMatch: "*.spec.js" },
    { name: "firefox", testDir: "tests/engines", use: { engine: "firefox" } },
    { name: "webkit", testDir: "tests/engines", use: { engine: "webkit" } },
    {
      name: "sqlite",
      testDir: "tests/rooms",
      testIgnore: ["nodes.spec.js", "postgres.spec.js"],
      use: { engine: "sqlite" },
    },
    {
      name: "postgres",
      testDir: "tests/rooms",
      testIgnore: ["file.spec.js", "limits.spec.js"],
      use: { engine: "postgres" },
    },
  ],
  outputDir: "target/playwright",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath } },
});
