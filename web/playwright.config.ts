import { defineConfig } from "@playwright/test";
import { findChromium, unwantedFeatures } from "./tests/harness/chromium";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/harness/build.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine is slow rather than wrong.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      // baize.test is loopback under a name that browsers do not trust, as they do not trust a LAN address.
      args: ["--host-resolver-rules=MAP baize.test 127.0.0.1", `--disable-features=${unwantedFeatures}`],
    },
  },
});
