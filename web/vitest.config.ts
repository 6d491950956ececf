import { defineConfig } from "vitest/config";
import { alias } from "./vite.config";

const inBrowser = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    // Each browser test runs a host and several pages, which is enough for a small machine.
    fileParallelism: false,
    projects: [
      {
        resolve: { alias },
        test: { name: "units", include: ["tests/units/**/*.test.ts", "src/**/*.test.ts"] },
      },
      { test: { name: "api", include: ["tests/api/*.test.ts"], ...inBrowser } },
      { test: { name: "browser", include: ["tests/browser/**/*.test.ts"], ...inBrowser } },
      { test: { name: "screenshots", include: ["tests/screenshots/**/*.test.ts"], ...inBrowser } },
      { test: { name: "bench", include: ["bench/*.ts"], ...inBrowser } },
    ],
  },
});
