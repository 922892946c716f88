import { defineConfig } from "@playwright/test";
import { CHROMIUM, chromiumOptions } from "./browsers.ts";

export default defineConfig({
  outputDir: "../../target/e2e",
  globalSetup: "./browsers.ts",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    // All but two files need Chromium.
    { name: "tests", testMatch: CHROMIUM ? "*.spec.ts" : "{firefox,webkit}.spec.ts" },
    { name: "bench", testDir: "../../benches/speed", testMatch: "*.bench.mts", workers: 1, timeout: 0 },
    { name: "screenshots", testMatch: "*.shot.ts" },
  ],
  use: {
    launchOptions: chromiumOptions(),
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    // It would hide requests from the tests that watch or break them. offline.spec.ts allows it.
    serviceWorkers: "block",
  },
});
