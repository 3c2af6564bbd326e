// `npm run bench`: measures the built `dist/` in headless Chromium. `docs/performance.md` has the method.
// Arguments choose suites by name, as in `npm run bench -- flat edit`.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { cpus } from "node:os";
import { extname } from "node:path";
import { chromium } from "@playwright/test";
import { findChrome } from "../scripts/programs.mjs";
import { LANGUAGES } from "./code/languages.mjs";
import { measurePlays } from "./code/plays.mjs";
import { measureRepairs } from "./code/repairs.mjs";
import { measureVerdicts } from "./code/verdicts.mjs";
import { printRow } from "./measure.mjs";
import { measureMutants } from "./mutants/suite.mjs";
import { measureSizes } from "./sizes.mjs";

/** Each suite, and the module that exports it. */
const SUITES = {
  sizes: "sizes",
  flat: "library",
  nested: "library",
  seek: "element",
  playing: "element",
  opening: "element",
  edit: "element",
  memory: "element",
  growth: "library",
  tableGrowth: "element",
  fourWay: "library",
  counterexamples: "library",
  refusal: "element",
  refusalMemory: "element",
  family: "element",
  mutants: "mutants",
  plays: "plays",
  ...Object.fromEntries(Object.keys(LANGUAGES).map((language) => [language, "verdicts"])),
  ...Object.fromEntries(Object.keys(LANGUAGES).map((language) => [`repair-${language}`, "repairs"])),
};

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html; charset=utf-8", ".css": "text/css", ".wasm": "application/wasm" };

const root = new URL("..", import.meta.url);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = chosen.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`There is no suite "${unknown}". These exist: ${Object.keys(SUITES).join(", ")}.`);
if (!existsSync(new URL("dist/dungeon-game.js", root))) throw new Error("Run `npm run build` first.");

const server = createServer(({ url = "" }, response) => {
  const file = new URL(`.${url}`, root);
  if (url === "/") {
    // An isolated page gets a clock that is good to 5 µs.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    response.setHeader("Content-Type", "text/html").end("<!doctype html><body style='margin: 0'>");
  } else if (/^\/(bench|dist)(\/[\w+-][\w.+-]*)+$/.test(url) && existsSync(file)) {
    response.setHeader("Content-Type", TYPES[extname(url)] ?? "text/javascript; charset=utf-8").end(readFileSync(file));
  } else {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const browser = await chromium.launch({
  executablePath: findChrome(),
  args: ["--js-flags=--expose-gc", "--enable-precise-memory-info"],
});
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}\n`);

/** @type {(page: import("@playwright/test").Page, name: string, module: string) => Promise<import("./measure.mjs").Row[]>} */
async function runSuite(page, name, module) {
  if (module === "sizes") return measureSizes(page);
  if (module === "mutants") return measureMutants();
  const checksCode = ["verdicts", "repairs", "plays"].includes(module);
  await page.goto(`http://127.0.0.1:${port}/${checksCode ? "dist/index.html#mode=check" : ""}`);
  if (module === "plays") return measurePlays(page);
  if (module === "verdicts") return measureVerdicts(page, name);
  if (module === "repairs") return measureRepairs(page, name.replace("repair-", ""));
  return page.evaluate(async ({ path, name }) => (await import(path))[name](), { path: `/bench/${module}.mjs`, name });
}

try {
  for (const [name, module] of Object.entries(SUITES).filter(([name]) => chosen.includes(name))) {
    // A page of its own, so that no suite inherits another's heap.
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    for (const row of await runSuite(page, name, module)) printRow(row);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
