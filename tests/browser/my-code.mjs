// What the tests of My code share.
import { readFileSync } from "node:fs";
import { expect, pasteOn } from "./fixtures.mjs";

export const solution = (path) => readFileSync(`bench/solutions/${path}`, "utf8");

/** The search for a repair takes seconds, so a test asks for it with `fix: true`. */
export const check = (game, source, options) =>
  game.element.evaluate((it, [source, options]) => it.checkCode(source, { fix: false, ...options }), [source, options]);

export const play = (game, source, options) =>
  game.element.evaluate((it, [source, options]) => it.playCode(source, options), [source, options]);

/** Lets the knight's health fall to 0, on line 9. */
export const PYTHON_SLIP = `class Solution:
  def calculateMinimumHP(self, d):
    m, n = len(d), len(d[0])
    dp = [[inf] * (n + 1) for _ in range(m + 1)]
    dp[m][n - 1] = 1
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        best = min(dp[i + 1][j], dp[i][j + 1])
        dp[i][j] = max(0, best - d[i][j])
    return dp[0][0]`;

export const CORRECT = solution("javascript/border.js");
/** The same slip, on line 8. */
export const SLIP = CORRECT.replace("max(1,", "max(0,");

/** The tab, as a person uses it. */
export class MyCode {
  constructor(game) {
    this.game = game;
    this.editor = game.element.getByRole("textbox", { name: "Your code" });
    this.language = game.element.getByRole("combobox", { name: "Language" });
    this.verdict = game.element.getByRole("region", { name: "Verdict" });
    this.title = this.verdict.locator(".heading b");
    this.lit = game.element.locator(".editor .lit-line");
    this.fault = game.element.locator(".editor .fault-line");
    this.entries = game.element.locator(".history .item");
  }

  /** Presses the oldest entry of the history that has this text in it. */
  async bringBack(hasText) {
    await this.game.button("History").click();
    await this.entries.filter({ hasText }).last().click();
  }

  text = () => this.editor.evaluate((it) => it.value ?? [...it.children].map((line) => line.textContent).join("\n"));

  async write(source) {
    await this.editor.focus();
    await this.editor.press("ControlOrMeta+a");
    await pasteOn(this.editor, source);
    // The editor draws only the lines that are near the screen.
    const start = (text) => text.split("\n").slice(0, 16);
    await expect.poll(async () => start(await this.text())).toEqual(start(source));
  }

  async run(source) {
    if (source) await this.write(source);
    await this.game.button("Run").click();
  }
}

export const openTab = async (open, file) => new MyCode(await open("mode=check", file));
