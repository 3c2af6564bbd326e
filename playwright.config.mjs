import { defineConfig } from "@playwright/test";
import { findChrome } from "./scripts/programs.mjs";

export default defineConfig({
  // `tests/hosts` builds real sites and installs the package, which takes minutes.
  // `tests/runtimes` starts Python, Clang, g++ and java many times.
  projects: [
    { name: "page", testDir: "tests/browser" },
    { name: "runtimes", testDir: "tests/runtimes", timeout: 300_000 },
    { name: "hosts", testDir: "tests/hosts", timeout: 900_000 },
    // A run empties its project's folder, so each has its own.
  ].map((project) => ({ ...project, outputDir: `test-results/${project.name}` })),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 }, launchOptions: { executablePath: findChrome() } },
});
