// Weighs what a browser really downloads, and fails if a size is past its alarm.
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

/** @type {[name: string, files: string[], alarm: number][]} */
const rows = [
  ["index.html", ["index.html"], 25],
  ["until interactive", await filesOfFirstVisit(), 400],
  ["dungeon-game.js", ["dungeon-game.js"], 450],
];
for (const [name, files, alarm] of rows) {
  const size = files.reduce((sum, file) => sum + kilobytes(file), 0);
  console.log(`${name}: ${size.toFixed(1)} KB gzipped, of ${alarm} KB`);
  if (size <= alarm) continue;
  process.exitCode = 1;
  for (const file of files) console.log(`  ${file}: ${kilobytes(file).toFixed(1)} KB`);
}
