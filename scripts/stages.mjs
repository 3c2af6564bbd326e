// Every check of the project, in the order in which `test.mjs` runs them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { CACHE } from "./programs.mjs";

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string[]} commands Run one after another, until one fails.
 * @property {string} [skip] Why it cannot run here.
 * @property {("test" | "lint")[]} [sets] `npm test` and `npm run lint` run only their own stages.
 * @property {string} [needs] A folder of programs in the cache, which `.ci/run` installs. It comes first on PATH.
 * @property {Record<string, string>} [env]
 */

/**
 * @typedef {object} Round Its stages run two at a time, for two cores. The next round waits for all of them.
 * @property {Stage[]} stages
 * @property {boolean} [stopsOnFailure] Whether a failure makes the later rounds pointless.
 */

const SETUP = "node scripts/setup.mjs";
const WASM = "--target wasm32-unknown-unknown";
const CLIPPY = "cargo clippy --workspace --all-targets";
const ENGINE_TESTS = "node --test tests/engines/page.test.mjs";

/** Other people's test cases are kept outside this repository. */
const PUBLISHED_CASES = resolve(process.env.PUBLISHED_CASES ?? "../shared/cases/published.json");
const OLDEST_RUST = `rust-${readFileSync("Cargo.toml", "utf8").match(/^rust-version = "(.+)"/m)?.[1]}`;
/** The oldest and the newest supported Node, unless that is the one in use. */
const OTHER_NODES = ["20", "26"].filter((version) => !process.versions.node.startsWith(`${version}.`));

/** @type {(...leftOut: string[]) => string} */
function nodeTests(...leftOut) {
  const files = readdirSync("tests/node").filter((file) => file.endsWith(".test.mjs") && !leftOut.includes(file));
  return `node --test ${files.map((file) => `tests/node/${file}`).join(" ")}`;
}

/**
 * Leaves out the listings, which spend their time in compilers, whichever Node starts them.
 * @type {(version: string) => Stage}
 */
function inNode(version) {
  return { name: `node-${version}`, commands: [nodeTests("listings.test.mjs")], needs: `node-${version}` };
}

/** @type {(name: string) => Stage} */
function inFirefox(name) {
  const FIREFOX = join(CACHE, name, "bin/FirefoxApp/firefox");
  return { name, commands: [ENGINE_TESTS], needs: name, env: { FIREFOX } };
}

/** @type {Round[]} */
export const ROUNDS = [
  {
    stopsOnFailure: true,
    stages: [
      { name: "lint-js", sets: ["lint"], commands: ["biome ci --error-on-warnings"] },
      {
        name: "lint-python",
        sets: ["lint"],
        commands: [`${SETUP} ruff check`, `${SETUP} ruff format --check`, `${SETUP} mypy`],
      },
      { name: "rustfmt", sets: ["lint"], commands: ["cargo fmt --all --check"] },
    ],
  },
  {
    stopsOnFailure: true,
    stages: [
      { name: "build", sets: ["test"], commands: ["npm run build"] },
      { name: "clippy", sets: ["lint"], commands: [`${CLIPPY} -- -D warnings`, `${CLIPPY} ${WASM} -- -D warnings`] },
    ],
  },
  {
    // These need the types of the wasm, which come from the build.
    stopsOnFailure: true,
    stages: [{ name: "types", sets: ["lint"], commands: ["tsc --project www", "tsc --project scripts"] }],
  },
  {
    // Those that compile come first, so that they are over before learners' code runs against its time limits.
    stages: [
      { name: "rust", sets: ["test"], commands: ["cargo test --workspace --no-fail-fast"] },
      { name: "hosts", commands: ["playwright test --project hosts --workers 1"] },
      {
        name: "oldest-rust",
        commands: ["cargo build --workspace --locked", `cargo build --workspace --locked ${WASM}`],
        needs: OLDEST_RUST,
        env: { CARGO_TARGET_DIR: resolve("target", OLDEST_RUST), CARGO_PROFILE_DEV_OPT_LEVEL: "0" },
      },
      { name: "wasm-chrome", sets: ["test"], commands: [`${SETUP} wasm-pack test --headless --chrome`] },
    ],
  },
  {
    stages: [
      { name: "node", sets: ["test"], commands: [nodeTests()] },
      ...OTHER_NODES.map(inNode),
      { name: "wasm-firefox", commands: [`${SETUP} wasm-pack test --headless --firefox`], needs: "firefox" },
      inFirefox("firefox"),
      inFirefox("firefox-91"),
      { name: "webkit", commands: [`xvfb-run --auto-servernum ${ENGINE_TESTS}`], env: { ENGINE: "webkit" } },
      {
        name: "published-cases",
        commands: ["cargo test --workspace --test native -- --ignored"],
        skip: existsSync(PUBLISHED_CASES) ? undefined : `there is no ${PUBLISHED_CASES}`,
        env: { PUBLISHED_CASES },
      },
      { name: "size", commands: ["node scripts/size.mjs"] },
      { name: "licences", commands: ["node scripts/licences/check.mjs"] },
    ],
  },
  { stages: [{ name: "runtimes", commands: ["playwright test --project runtimes"] }] },
  { stages: [{ name: "page", sets: ["test"], commands: ["playwright test --project page"] }] },
];
