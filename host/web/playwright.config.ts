import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** `BROWSER_PATH` may name an installed Chromium or Firefox. Nothing is downloaded. */
const executablePath =
  process.env.BROWSER_PATH ?? execFileSync("which", ["chromium"]).toString().trim();

// Playwright is held at 1.64, since later ones send a command that Firefox ESR 153 does not know.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath,
    // Drivers turn it off, and users have it on.
    firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true },
  },
} as const;

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  workers: 1,
  // Generous, since no test is about speed, and the machine may be busy.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: /firefox/i.test(executablePath) ? firefox : { launchOptions: { executablePath } },
});
