// Installs whatever is missing, says so, and then runs a command: `node scripts/setup.mjs trunk serve`.
// A program on PATH is used if its version is right. Others go in this project's cache, and nothing is overwritten.
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CACHE, findChrome, which } from "./programs.mjs";

const TOOLS = join(CACHE, "tools");
const TARGET = "wasm32-unknown-unknown";
/** Leaves out the AVX-512 code of Trunk's libdeflate, which GCC 16 cannot compile (trunk-rs/trunk#1080). */
const CFLAGS = ["AVX512VNNI", "VPCLMULQDQ"].map((it) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${it}`).join(" ");

/** @type {(program: string, ...args: string[]) => string} */
const output = (program, ...args) => spawnSync(program, args, { encoding: "utf8" }).stdout?.trim() ?? "";

/** @type {(program: string, args: string[], env?: object) => boolean} */
function succeeds(program, args, env = {}) {
  console.error(`setup: ${program} ${args.join(" ")}`);
  return spawnSync(program, args, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } }).status === 0;
}

/** @type {(message: string) => never} */
function fail(message) {
  console.error(`setup: ${message}`);
  process.exit(1);
}

/**
 * Says whether this version of a program is on PATH, after adding the cache's copy if there is one.
 * @type {(program: string, version: string) => boolean}
 */
function has(program, version) {
  const isRight = (path = program) => output(path, "--version").split(" ")[1] === version;
  if (isRight()) return true;
  const folders = ["bin", "Library/bin", "Scripts"].map((it) => join(TOOLS, `${program}-${version}`, it));
  const cached = folders.find((folder) => isRight(join(folder, program)));
  if (cached) process.env.PATH = cached + delimiter + process.env.PATH;
  return Boolean(cached);
}

/** @type {(program: string, version: string, crate: string[]) => void} */
function compile(program, version, crate) {
  const args = ["install", "--debug", "--root", join(TOOLS, `${program}-${version}`), "--version", version, ...crate];
  succeeds("cargo", args, { CFLAGS: `${process.env.CFLAGS ?? ""} ${CFLAGS}`, CARGO_PROFILE_DEV_DEBUG: "false" });
  if (!has(program, version)) fail(`${program} ${version} could not be installed. Put it on PATH, and try again.`);
}

/**
 * Takes a program from conda-forge if that works, and otherwise compiles it.
 * @type {(program: string, version: string) => void}
 */
function provide(program, version) {
  if (has(program, version)) return;
  const [conda, folder] = [["micromamba", "mamba", "conda"].find(which), join(TOOLS, `${program}-${version}`)];
  rmSync(folder, { recursive: true, force: true });
  if (conda) succeeds(conda, ["create", "-qy", "-p", folder, "-c", "conda-forge", `${program}=${version}`]);
  if (has(program, version)) return;
  rmSync(folder, { recursive: true, force: true });
  compile(program, version, ["--locked", program]);
}

/**
 * Installs a program from PyPI, in a virtual environment of its own.
 * @type {(program: string, version: string) => void}
 */
function provideFromPypi(program, version) {
  if (has(program, version)) return;
  const folder = join(TOOLS, `${program}-${version}`);
  const python = join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");
  if (succeeds("python3", ["-m", "venv", "--clear", folder])) {
    succeeds(python, ["-m", "pip", "install", "--quiet", `${program}==${version}`]);
  }
  if (!has(program, version)) fail(`${program} ${version} could not be installed. It needs Python 3, with venv.`);
}

/** The program must have the very version of the crate. Trunk's first build downloads it, where it can. */
function provideBindgen() {
  const version = readFileSync("Cargo.lock", "utf8").match(/"wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const downloaded = join(TOOLS, `wasm-bindgen-${version}-is-with-trunk`);
  if (has("wasm-bindgen", version) || existsSync(downloaded)) return;
  if (process.env.TRUNK_OFFLINE !== "true" && succeeds("trunk", ["build"])) writeFileSync(downloaded, "");
  else compile("wasm-bindgen", version, ["wasm-bindgen-cli"]);
}

/** For a Chrome from Google, wasm-pack downloads the driver itself. Debian's Chromium needs Debian's driver. */
function provideChrome() {
  if (findChrome() && (!which("chromium") || which("chromedriver"))) return;
  const apt = (/** @type {string[]} */ ...args) => succeeds(process.getuid?.() ? "sudo" : "env", ["apt-get", ...args]);
  if (which("apt-get") && apt("update") && apt("install", "-y", "chromium", "chromium-driver")) return;
  fail("The tests need Chrome, or Chromium and its driver. Install one, or set CHROME to its path.");
}

const [command, ...args] = process.argv.slice(2);
mkdirSync(TOOLS, { recursive: true });

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
if (!Object.keys({ ...dependencies, ...devDependencies }).every((name) => existsSync(join("node_modules", name)))) {
  console.error("setup: npm ci");
  execSync("npm ci --ignore-scripts", { stdio: ["ignore", 2, 2] });
}
const hasTarget = existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET));
if (!hasTarget && !succeeds("rustup", ["target", "add", TARGET])) {
  fail(`Rust's ${TARGET} target is missing. Install Rust from https://rustup.rs, and try again.`);
}
provide("trunk", "0.21.14");
provideBindgen();
if (command === "wasm-pack") provide("wasm-pack", "0.14.0");
if (command === "ruff") provideFromPypi("ruff", "0.17.5");
if (command === "mypy") provideFromPypi("mypy", "2.4.1");
if (args.includes("--chrome")) provideChrome();
if (command) process.exit(spawnSync(command, args, { stdio: "inherit" }).status ?? 1);
