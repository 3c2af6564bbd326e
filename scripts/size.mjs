// Weighs what a browser really downloads, says which targets it meets, and fails if a size is past its limit.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChrome } from "./programs.mjs";

/** @type {(file: string) => number} */
const kilobytes = (file) => gzipSync(readFileSync(`dist/${file}`)).length / 1000;

/**
 * The files that the page asks for, from its opening to the last step of the first run.
 * @type {() => Promise<string[]>}
 */
async function filesOfFirstVisit() {
  const browser = await chromium.launch({ executablePath: findChrome() });
  const page = await browser.newPage();
  /** @type {string[]} */
  const files = [];
  await page.route("**/*", (route) => {
    const file = new URL(route.request().url()).pathname.slice(1);
    files.push(file);
    return route.fulfill({ path: `dist/${file}` });
  });
  await page.goto("http://localhost/index.html", { waitUntil: "networkidle" });
  await page.evaluate(`(async (game) => {
    await game.ready;
    while (game.step < game.stepCount) {
      game.step++;
      await new Promise(requestAnimationFrame);
    }
  })(document.querySelector("dungeon-game"))`);
  await browser.close();
  return files;
}

/**
 * Two targets are missed, and `docs/performance.md` says why. Each has a limit just above its size, to stop it growing.
 * @type {{ name: string, files: string[], target: number, limit?: number }[]}
 */
const rows = [
  { name: "index.html", files: ["index.html"], target: 25 },
  { name: "until interactive", files: await filesOfFirstVisit(), target: 400, limit: 480 },
  { name: "dungeon-game.js", files: ["dungeon-game.js"], target: 450, limit: 570 },
];
for (const { name, files, target, limit = target } of rows) {
  const size = files.reduce((sum, file) => sum + kilobytes(file), 0);
  const verdict = size <= target ? "met" : `MISSED, and CI fails above ${limit} KB`;
  console.log(`${name}: ${size.toFixed(1)} KB gzipped; the target of ${target} KB is ${verdict}`);
  if (size > target) for (const file of files) console.log(`  ${file}: ${kilobytes(file).toFixed(1)} KB`);
  if (size > limit) process.exitCode = 1;
}
