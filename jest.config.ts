import type { Config } from "jest";

// Tests read messages, whatever the language of their files.
process.env.CLASSHEAT_LANG = "en";

const typescript: Config = {
  roots: ["<rootDir>/src"],
  setupFiles: ["<rootDir>/src/testing/setup.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["ts-jest", { useESM: true }] },
};

const config: Config = {
  testTimeout: 60_000,
  // Jest would leave one core idle, which is half of a small machine.
  maxWorkers: "100%",
  projects: [
    { ...typescript, displayName: "node", testPathIgnorePatterns: ["\\.(browser|e2e)\\.test\\.ts$"] },
    { ...typescript, displayName: "e2e", testMatch: ["**/*.e2e.test.ts"] },
    { ...typescript, displayName: "browser", testMatch: ["**/*.browser.test.ts"] },
  ],
};

export default config;
