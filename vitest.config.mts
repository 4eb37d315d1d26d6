import { defineConfig } from "vitest/config";

const MINUTES = 60_000;

export default defineConfig({
  test: {
    // The kernels run in processes of their own, so two files at a time keep two cores busy.
    maxWorkers: 2,
    chaiConfig: { truncateThreshold: 400 },
    maxConcurrency: 2,
    globalSetup: "test/build.ts",
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: ["test/slow/**"],
          testTimeout: 5 * MINUTES,
          hookTimeout: 5 * MINUTES,
        },
      },
      {
        extends: true,
        test: {
          name: "slow",
          include: ["test/slow/*.test.ts"],
          testTimeout: 15 * MINUTES,
          hookTimeout: 15 * MINUTES,
        },
      },
    ],
  },
});
