// How each language is checked in the page, and run outside it.
import { inGcc, inJava, runRunner } from "./compilers.mjs";
import { inCPython, inNode } from "./native.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ line: number, text: string }[]} Fix */
/** @typedef {{ verdict: string, message: string, fix?: Fix, blame?: object, runner?: { name: string, text: string } }} Result */
/** @typedef {{ name: string, problem: string, language: string, source: string }} Program */
/**
 * @typedef {object} Setup
 * @property {number} [pass] The most seconds that a pass may take on the dungeon.
 * @property {number} [repair] The most seconds that the median repair may take.
 * @property {import("./native.mjs").Native} native
 * @property {number} stride One mechanical slip in this many is tried.
 */

/** @type {Record<string, Setup>} */
export const LANGUAGES = {
  javascript: { pass: 1.5, repair: 3, native: inNode, stride: 3 },
  typescript: { pass: 1.5, repair: 3, native: inNode, stride: 8 },
  python: { pass: 4, repair: 3, native: inCPython, stride: 4 },
  cpp: { pass: 8, repair: 20, native: inGcc, stride: 25 },
  java: { native: inJava, stride: 25 },
};

/**
 * Opens the program's problem and checks it. If the page offers a runner, that is run too.
 * @type {(page: Page, program: Omit<Program, "name">, fix?: boolean) => Promise<Result & { seconds: number }>}
 */
export async function checkProgram(page, { problem, language, source }, fix = true) {
  const game = page.locator("dungeon-game");
  await game.evaluate((game, problem) => {
    if ((game.getAttribute("problem") ?? "dungeon") !== problem) game.setAttribute("problem", problem);
  }, problem);
  /** @type {(output?: string) => Promise<Result>} */
  const check = (output) =>
    game.evaluate((game, { source, ...options }) => Object(game).checkCode(source, options), {
      source,
      language,
      output,
      fix,
    });
  const start = performance.now();
  const first = await check();
  const result = first.runner ? await check(runRunner(first.runner)) : first;
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

/**
 * Starts to watch the page's main thread. The function gives its longest pause so far, in milliseconds.
 * @type {(page: Page) => Promise<() => Promise<number>>}
 */
export async function watchPauses(page) {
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
