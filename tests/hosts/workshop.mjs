// Folders and commands for building things outside the checkout.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { CACHE } from "../../scripts/programs.mjs";
import { test as base } from "../browser/hosting.mjs";

/**
 * These tests ask whether the project builds from outside, and the tarball already holds the real release. So their
 * builds are not optimised. They share one folder, so each dependency is compiled once.
 */
const QUICK_BUILDS = {
  CARGO_TARGET_DIR: join(CACHE, "target"),
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  CARGO_PROFILE_DEV_DEBUG: "false",
  // The linker drops a unit that holds only types for TypeScript.
  CARGO_PROFILE_DEV_CODEGEN_UNITS: "1",
  CARGO_INCREMENTAL: "0",
  TRUNK_BUILD_RELEASE: "false",
};

/** Installing from this takes what is committed, and not the working tree. */
export const GIT_URL = pathToFileURL(resolve(".")).href;

/** Runs a program and gives its output. */
export async function run(cwd, program, args, env = {}) {
  const options = { cwd, env: { ...process.env, ...QUICK_BUILDS, ...env } };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

export const writeFiles = (folder, files) =>
  Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(folder, name), text)));

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "dungeon-game-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});
