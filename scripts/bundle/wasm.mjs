// Moves what wasm-bindgen wrote into `pkg/`, where `www/` imports it, and makes a release's wasm smaller.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { out } from "./esbuild.mjs";

const WASM = "pkg/dungeon-game_bg.wasm";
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

/** Keeps the last result, so that a change to `www/` alone does not wait for this. */
function optimise() {
  const hash = createHash("sha256").update(readFileSync(WASM)).update(FLAGS.join()).digest("hex");
  const result = `target/wasm-opt/${hash}.wasm`;
  if (!existsSync(result)) {
    rmSync(dirname(result), { recursive: true, force: true });
    mkdirSync(dirname(result), { recursive: true });
    execFileSync(process.execPath, [WASM_OPT, ...FLAGS, WASM, "-o", `${result}.part`], { stdio: "inherit" });
    renameSync(`${result}.part`, result);
  }
  cpSync(result, WASM);
}

/** @type {() => void} */
export function takeWasm() {
  const built = join(out, "core");
  if (!existsSync(built)) return;
  cpSync(built, "pkg", { recursive: true });
  rmSync(built, { recursive: true });
  // `npm start` serves from this machine, where a quick rebuild matters more than the size.
  if (process.env.TRUNK_PROFILE === "release" && process.env.npm_lifecycle_event !== "start") optimise();
}
