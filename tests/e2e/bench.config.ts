import { defineConfig } from "@playwright/test";
import tests from "./playwright.config.ts";

export default defineConfig(tests, {
  testDir: "../../benches/speed",
  testMatch: "*.bench.mts",
  workers: 1,
  timeout: 0,
});
