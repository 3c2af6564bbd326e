// Moves what wasm-bindgen wrote into `pkg/`, where `www/` imports it, and makes a release's wasm smaller.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { out } from "./esbuild.mjs";

/** The programs of `crates/wasm`. */
const MODULES = ["dungeon-game", "judge", "whole"];
/** The version in `package-lock.json`. Older ones, such as Debian's, cannot read this wasm. */
const WASM_OPT = "node_modules/binaryen/bin/wasm-opt";
const FLAGS = [
  "-Oz",
  // The lowest addresses are the far end of Rust's stack.
  "--low-memory-unused",
  "--zero-filled-memory",
  // Generic functions that are alike compress well, if they stay whole and lie side by side.
  "--one-caller-inline-max-function-size=16",
  "--reorder-functions-by-name",
];

/**
 * Keeps the last result, so that a change to `www/` alone does not wait for this.
 * @type {(name: string) => Promise<void>}
 */
async function optimise(name) {
  const wasm = `pkg/${name}_bg.wasm`;
  const hash = createHash("sha256").update(readFileSync(wasm)).update(FLAGS.join()).digest("hex");
  const result = `target/wasm-opt/${name}/${hash}.wasm`;
  if (!existsSync(result)) {
    rmSync(dirname(result), { recursive: true, force: true });
    mkdirSync(dirname(result), { recursive: true });
    await promisify(execFile)(process.execPath, [WASM_OPT, ...FLAGS, wasm, "-o", `${result}.part`]);
    renameSync(`${result}.part`, result);
  }
  cpSync(result, wasm);
}

/** @type {() => Promise<void>} */
export async function takeWasm() {
  const built = join(out, "wasm");
  if (!existsSync(built)) return;
  cpSync(built, "pkg", { recursive: true });
  rmSync(built, { recursive: true });
  if (process.env.TRUNK_PROFILE === "release") await Promise.all(MODULES.map(optimise));
}
