// Weighs what a browser really downloads from `dist/`. This runs in Node.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { atMost, short } from "./measure.mjs";

/** @import { Page } from "@playwright/test" */
/** @import { Row } from "./measure.mjs" */

/** Until `runIdleWork()`, the page is never idle. So what works before that needs no file that is fetched when idle. */
const HOLD_IDLE_WORK = `{
  const held = [];
  window.requestIdleCallback = (work) => held.push(work);
  window.runIdleWork = () => Promise.all(held.map((work) => work()));
}`;

const STEP_THROUGH = `(async (game) => {
  await game.ready;
  while (game.step < game.stepCount) {
    game.step++;
    await new Promise(requestAnimationFrame);
  }
})(document.querySelector("dungeon-game"))`;

/** @type {(files: string[]) => number} */
const kilobytes = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length / 1000, 0);

/**
 * The files that the page asks for from its opening to the last step of the first run, and those that it adds when idle.
 * @type {(page: Page) => Promise<{ first: string[], idle: string[] }>}
 */
async function filesOfFirstVisit(page) {
  /** @type {string[]} */
  const files = [];
  await page.route("**/*", (route) => {
    const file = new URL(route.request().url()).pathname.slice(1);
    files.push(file);
    return route.fulfill({ path: `dist/${file}` });
  });
  await page.addInitScript(HOLD_IDLE_WORK);
  await page.goto("http://localhost/index.html", { waitUntil: "networkidle" });
  await page.evaluate(STEP_THROUGH);
  const first = files.splice(0);
  await page.evaluate("runIdleWork().then(() => {})");
  // A shared file is fetched and then imported. A real host's cache headers make that one download.
  return { first, idle: [...new Set(files)] };
}

/** @type {(files: string[]) => string} */
function parts(files) {
  const wasm = kilobytes(files.filter((file) => file.endsWith(".wasm")));
  return `wasm ${short(wasm)} KB, ${files.length - 1} other files ${short(kilobytes(files) - wasm)} KB`;
}

/** Two targets are missed, as `docs/performance.md` explains. CI fails if those sizes grow past these. */
const CEILINGS = { site: 490, script: 960 };

/** @type {(ceiling: number, size: number, row: Row) => Row & { isUnderCeiling: boolean }} */
const withCeiling = (ceiling, size, row) => ({ ...row, isUnderCeiling: size <= ceiling });

/** @type {(page: Page) => Promise<(Row & { isUnderCeiling?: boolean })[]>} */
export async function measureSizes(page) {
  const { first, idle } = await filesOfFirstVisit(page);
  const script = kilobytes(["dungeon-game.js"]);
  const idleFigure = `${short(kilobytes(idle))} KB`;
  return [
    atMost("index.html, gzipped", kilobytes(["index.html"]), 25, " KB"),
    withCeiling(
      CEILINGS.site,
      kilobytes(first),
      atMost("Until the site is interactive, gzipped", kilobytes(first), 400, " KB", parts(first)),
    ),
    { what: "Then fetched when idle, gzipped", figure: idleFigure, target: "none", met: true, detail: parts(idle) },
    withCeiling(CEILINGS.script, script, atMost("dungeon-game.js, gzipped", script, 700, " KB")),
  ];
}
