import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  testMatch: ["tests/browser/*.test.js", "benches/*.js"],
  globalSetup: "./tests/browser/build.js",
  outputDir: "target/browser",
  workers: 1,
  // Games against the real binary are random and run in real time. The report names any test that needed its retry.
  retries: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { locale: "en-US", launchOptions: { executablePath: chromium } },
});
