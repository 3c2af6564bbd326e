// How soon a play of any function is on the board, and what a seek costs in it.
import { atMost, median } from "../measure.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const SOURCES = {
  javascript: `function paths(n) {
    const dp = Array.from({ length: n }, () => Array(n).fill(1));
    for (let i = 1; i < n; i++) for (let j = 1; j < n; j++) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1009;
    return dp[n - 1][n - 1];
  }`,
  python: `def paths(n):
    dp = [[1] * n for _ in range(n)]
    for i in range(1, n):
        for j in range(1, n):
            dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1009
    return dp[-1][-1]`,
};

/**
 * Seconds from the call to the next frame.
 * @type {(page: Page, source: string, side: number) => Promise<number>}
 */
const timePlay = (page, source, side) =>
  page.locator("dungeon-game").evaluate(
    async (game, { source, side }) => {
      const start = performance.now();
      await Object(game).playCode(source, { input: `n = ${side}` });
      await new Promise(requestAnimationFrame);
      return (performance.now() - start) / 1000;
    },
    { source, side },
  );

/**
 * Milliseconds for each of some seeks, from this share of the run on.
 * @type {(page: Page, share: number) => Promise<number[]>}
 */
const timeSeeks = (page, share) =>
  page.locator("dungeon-game").evaluate(async (element, share) => {
    const game = Object(element);
    const times = [];
    for (let offset = 0; offset < 40; offset++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      game.step = Math.floor(share * game.stepCount) + offset;
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  }, share);

/** @type {(page: Page) => Promise<import("../measure.mjs").Row[]>} */
export async function measurePlays(page) {
  const rows = [];
  for (const [language, source] of Object.entries(SOURCES)) {
    const limit = language === "python" ? 2 : 1;
    await timePlay(page, source, 5);
    rows.push(
      atMost(`${language}: a run past the recording's limit`, await timePlay(page, source, 300), 2 * limit, " s"),
    );
    rows.push(atMost(`${language}: first picture of 2,500 cells`, await timePlay(page, source, 50), limit, " s"));
  }
  const ratio = median(await timeSeeks(page, 0.95)) / median(await timeSeeks(page, 0.05));
  return [...rows, atMost("A seek and its frame, late in a play beside early", ratio, 1.5, "×")];
}
