// My code, for one language: the solutions in `bench/solutions/`, and the slips planted in them. This runs in Node.
import { readdirSync, readFileSync } from "node:fs";
import { atLeast, atMost, median, randomGrid, short } from "../measure.mjs";
import { inGcc, inJava, runRunner } from "./compilers.mjs";
import { bruteForce, inCPython, inNode } from "./native.mjs";
import { plantSlips } from "./slips.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./native.mjs").Rows} Rows */
/** @typedef {{ verdict: string, message: string, grid?: Rows, expected?: number, blame?: { line?: number }, runner?: { name: string, text: string } }} Result */
/** @typedef {(source: string, grid?: Rows) => Promise<Result>} Check */
/**
 * @typedef {object} Setup
 * @property {number} [seconds] The most that a verdict may take.
 * @property {import("./native.mjs").Native} native
 * @property {(page: Page, source: string, options: object) => Promise<Result>} [check] In place of one `checkCode`.
 * @property {number} [stride] Where each check is slow, only one slip or typed grid in this many is tried.
 */

/** @type {Record<string, Setup>} */
export const LANGUAGES = {
  javascript: { seconds: 1.5, native: inNode },
  typescript: { seconds: 1.5, native: inNode },
  python: { seconds: 4, native: inCPython },
  cpp: { seconds: 8, native: inGcc, stride: 2 },
  java: { native: inJava, check: throughRunner, stride: 3 },
};

/** A solution that starts with this comment has no write to blame. */
const NO_TABLE = /^\W+No table/;

/** Seeded grids from 1 × 1 to 4 × 4, with three ranges of values. */
const GRIDS = Array.from({ length: 48 }, (_, index) => {
  const [rows, cols, range] = [1 + (index % 4), 1 + ((index >> 2) % 4), 2 + 4 * (index >> 4)];
  const cells = [...randomGrid([index + rows, cols], -range, range).cells.slice(index * cols)];
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
});
const TYPED_GRIDS = [GRIDS[5], GRIDS[26], GRIDS[41], GRIDS[47]];

/** @type {NonNullable<Setup["check"]>} */
export const checkCode = (page, source, options) =>
  page
    .locator("dungeon-game")
    .evaluate((game, { source, options }) => Object(game).checkCode(source, options), { source, options });

/** @type {NonNullable<Setup["check"]>} */
async function throughRunner(page, source, options) {
  const offer = await checkCode(page, source, options);
  return offer.runner ? checkCode(page, source, { ...options, output: runRunner(offer.runner) }) : offer;
}

/**
 * Takes one item in `stride`, from a start that differs between solutions. With `BENCH_ALL` set, it takes them all.
 * @type {<Item>(items: Item[], name: string, setup: Setup) => Item[]}
 */
const sample = (items, name, { stride = 1 }) =>
  process.env.BENCH_ALL ? items : items.filter((_, index) => (index + name.length) % stride === 0);

/** What went wrong, as lines for the report, and what was counted. */
class Tally {
  /** @type {string[]} */ falseVerdicts = [];
  /** @type {string[]} */ falseBlame = [];
  /** @type {string[]} */ missed = [];
  /** @type {number[]} */ seconds = [];
  counts = { solutions: 0, slips: 0, blamable: 0, pass: 0, error: 0, timeout: 0, wrong: 0 };
}

/** @type {(name: string, source: string, check: Check, tally: Tally, setup: Setup) => Promise<void>} */
async function checkCorrect(name, source, check, tally, setup) {
  const start = performance.now();
  const results = [await check(source)];
  tally.seconds.push((performance.now() - start) / 1000);
  tally.counts.solutions++;
  const grids = process.env.BENCH_TIMES ? [] : sample(TYPED_GRIDS, name, setup);
  for (const grid of grids) results.push(await check(source, grid));
  for (const { verdict, message, blame } of results) {
    if (verdict !== "pass") tally.falseVerdicts.push(`${name}: ${message}`);
    if (blame) tally.falseBlame.push(`${name}: ${message}`);
  }
}

/**
 * Whether a native run bears a verdict out. A grid too large for brute force is left to the Rust tests' oracles.
 * @type {(source: string, result: Result, native: Setup["native"]) => boolean}
 */
function isBorneOut(source, { verdict, grid, expected }, native) {
  if (verdict === "pass") return native(source, GRIDS).every((got, index) => got === bruteForce(GRIDS[index] ?? []));
  if (!grid) return false;
  if (grid.flat().length > 64) return verdict === "timeout" || native(source, [grid])[0] !== expected;
  return native(source, [grid])[0] !== bruteForce(grid) && (verdict !== "wrong" || expected === bruteForce(grid));
}

/** @type {(name: string, source: string, check: Check, tally: Tally, setup: Setup) => Promise<void>} */
async function checkSlips(name, correct, check, tally, setup) {
  for (const { kind, line, source, feeds } of sample(plantSlips(correct), name, setup)) {
    const result = await check(source);
    const story = `${name}, line ${line}, ${kind}: ${source.split("\n")[line - 1]?.trim()}\n      ${result.message}`;
    tally.counts.slips++;
    tally.counts[/** @type {"pass"} */ (result.verdict)]++;
    if (!isBorneOut(source, result, setup.native)) tally.falseVerdicts.push(story);
    const blamed = result.blame?.line;
    if (NO_TABLE.test(correct)) continue;
    // The table is right if the answers are, or if the slip comes after its last write.
    if (result.verdict === "pass" || feeds.length === 0) {
      if (blamed && blamed !== line) tally.falseBlame.push(story);
    } else if (result.verdict === "wrong") {
      tally.counts.blamable++;
      if (!feeds.includes(blamed ?? 0)) tally.missed.push(story);
    }
  }
}

/** @type {(page: Page) => Promise<() => Promise<number>>} */
async function watchPauses(page) {
  const watcher = await page.evaluateHandle(() => {
    const state = { longest: 0, last: performance.now() };
    setInterval(() => {
      state.longest = Math.max(state.longest, performance.now() - state.last);
      state.last = performance.now();
    }, 5);
    return state;
  });
  return () => watcher.evaluate((state) => state.longest);
}

/** @type {(language: string, tally: Tally) => import("../measure.mjs").Row[]} */
function countRows(language, { falseVerdicts, falseBlame, missed, counts }) {
  const lists = {
    "false verdict": falseVerdicts,
    "false blame": falseBlame,
    missed: process.env.BENCH_DETAIL ? missed : [],
  };
  for (const [title, list] of Object.entries(lists)) for (const story of list) console.log(`  ${title}: ${story}`);
  const { solutions, slips, blamable, pass, error, timeout } = counts;
  const found = blamable - missed.length;
  const others = `of all ${slips} slips, ${pass} change no answer, ${error} throw and ${timeout} time out`;
  const share = (100 * found) / blamable;
  return [
    atMost(`${language}: false verdicts`, falseVerdicts.length, 0, "", `${solutions} solutions, ${slips} slips`),
    atMost(`${language}: correct code blamed`, falseBlame.length, 0, ""),
    atLeast(`${language}: slips blamed on their write`, share, 85, "%", `${found} of ${blamable}; ${others}`),
  ];
}

/**
 * `page` is at the site. With `BENCH_DETAIL` set, this also prints each slip that was not blamed on its write. With
 * `BENCH_TIMES` set, it plants no slips, and reports only the times.
 * @type {(page: Page, language: string) => Promise<import("../measure.mjs").Row[]>}
 */
export async function measureLanguage(page, language) {
  const setup = /** @type {Setup} */ (LANGUAGES[language]);
  const folder = new URL(`../solutions/${language}/`, import.meta.url);
  const solutions = readdirSync(folder).map((name) => ({ name, source: readFileSync(new URL(name, folder), "utf8") }));
  /** @type {Check} */
  const check = (source, grid) => (setup.check ?? checkCode)(page, source, { language, grid });
  const tally = new Tally();
  await check(solutions[0]?.source ?? "");
  const longestPause = await watchPauses(page);
  for (const { name, source } of solutions) await checkCorrect(name, source, check, tally, setup);
  const plantsSlips = !process.env.BENCH_TIMES;
  if (plantsSlips) for (const { name, source } of solutions) await checkSlips(name, source, check, tally, setup);

  const { seconds } = tally;
  const slowest = Math.max(...seconds);
  const times = `median ${short(median(seconds))} s; the slowest is ${solutions[seconds.indexOf(slowest)]?.name}`;
  return [
    ...(plantsSlips || tally.falseVerdicts.length > 0 ? countRows(language, tally) : []),
    ...(setup.seconds ? [atMost(`${language}: slowest pass, once warm`, slowest, setup.seconds, " s", times)] : []),
    atMost(`${language}: longest pause of the page`, await longestPause(), 100, " ms"),
  ];
}
