// The real page in another engine than Chromium: `ENGINE=firefox` or `ENGINE=webkit`.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { serve } from "../browser/fixtures.mjs";
import { launch } from "./browser.mjs";

const { driver, close } = await launch(process.env.ENGINE ?? "firefox");
const site = await serve("dist");
after(async () => {
  site.close();
  await close();
});
// The first C++ verdict starts Clang, and prepares its library.
await driver.manage().setTimeouts({ script: 900_000 });
const capabilities = await driver.getCapabilities();
const isOldFirefox =
  capabilities.getBrowserName() === "firefox" && Number.parseInt(capabilities.getBrowserVersion(), 10) < 100;

/** Runs a function in the page, with the first `<dungeon-game>` as its first argument. */
const run = (action, ...args) =>
  driver.executeScript(`return (${action})(document.querySelector("dungeon-game"), ...arguments)`, ...args);

async function open(file = "") {
  await driver.get("about:blank");
  await driver.get(site.url + file);
  await run((game) => customElements.whenDefined("dungeon-game").then(() => game.ready));
}

async function click(selector) {
  const middle = await run((game, selector) => {
    const target = game.shadowRoot.querySelector(selector);
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }, selector);
  await driver.actions({ async: true }).move(middle).click().perform();
}

const pressWithControl = (key) =>
  driver.actions({ async: true }).keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

const expectInPage = (read, expected) => expect.poll(() => run(read), { timeout: 60_000 }).toEqual(expected);

async function checkCode(source, language) {
  await open("#mode=check");
  await expectInPage((game) => game.shadowRoot.querySelector("textarea, [contenteditable]") !== null, true);
  return run((game, source, language) => game.checkCode(source, { language }), source, language);
}

for (const file of ["index.html", "embed.html"]) {
  test(`${file} paints the board in the page's colours, and plays`, async () => {
    await open(`${file}#theme=light`);
    const corner = (game) => [
      ...game.shadowRoot.querySelector(".board canvas").getContext("2d").getImageData(0, 0, 1, 1).data,
    ];
    await expectInPage(corner, [0xf7, 0xf5, 0xf0, 255]);
    await run((game) => game.setAttribute("theme", "dark"));
    await expectInPage(corner, [0x15, 0x14, 0x1b, 255]);
    await click('[part~="play"]');
    await expectInPage((game) => game.step > 1, true);
  });
}

test("each file of the first view is downloaded once", async () => {
  site.requests.length = 0;
  await open();
  // What follows the wasm is fetched when the page is idle.
  const first = site.requests.slice(0, site.requests.findIndex((path) => path.endsWith(".wasm")) + 1);
  assert.ok(first.length > 0);
  const requests = site.requests.filter((path) => first.includes(path));
  assert.deepEqual(requests, [...new Set(requests)]);
});

test("a room can be edited", async () => {
  await open("#grid=[[-1,-2,-3]]");
  await click(".board canvas");
  await driver.actions({ async: true }).sendKeys("-9", Key.ENTER).perform();
  await expectInPage((game) => [game.grid, game.solution?.health], [[[-1, -9, -3]], 14]);
});

test("a grid can be pasted", async () => {
  await open();
  await run(() => {
    const field = document.body.appendChild(
      Object.assign(document.createElement("textarea"), { value: "-1\t-20\n-4\t2" }),
    );
    field.focus();
    field.select();
  });
  await pressWithControl("c");
  await run(() => document.querySelector("body > textarea").remove());
  await click(".board canvas");
  await pressWithControl("v");
  await expectInPage((game) => [game.getAttribute("grid"), game.solution?.health], ["[[-1,-20],[-4,2]]", 6]);
});

test("a large grid is painted as a heat map", async () => {
  await open("#grid=r1_120x120_1_end");
  const showsRooms = (game) => {
    const canvas = game.shadowRoot.querySelector(".board canvas");
    const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 40, 40);
    return new Set(new Uint32Array(data.buffer)).size > 1;
  };
  await expectInPage(showsRooms, true);
});

test("a learner's code is checked", async () => {
  const solution = (lowest) => `var calculateMinimumHP = function (dungeon) {
    const need = Array(dungeon[0].length + 1).fill(Infinity);
    need[need.length - 2] = 1;
    for (const row of [...dungeon].reverse())
      for (let col = row.length - 1; col >= 0; col--)
        need[col] = Math.max(${lowest}, Math.min(need[col], need[col + 1]) - row[col]);
    return need[0];
  };`;
  for (const [expected, source] of Object.entries({ pass: solution(1), wrong: solution(0) })) {
    const { verdict, message } = await checkCode(source, "javascript");
    assert.equal(verdict, expected, message);
  }
});

const PYTHON = `class Solution:
    def calculateMinimumHP(self, dungeon):
        need = [inf] * (len(dungeon[0]) - 1) + [1, inf]
        for row in reversed(dungeon):
            for col in reversed(range(len(row))):
                need[col] = max(1, min(need[col], need[col + 1]) - row[col])
        return need[0]`;

const CPP = `class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size(), cols = dungeon[0].size();
        vector<int> need(cols + 1, INT_MAX);
        need[cols - 1] = 1;
        for (int row = rows - 1; row >= 0; row--)
            for (int col = cols - 1; col >= 0; col--)
                need[col] = max(1, min(need[col], need[col + 1]) - dungeon[row][col]);
        return need[0];
    }
};`;

for (const [language, source] of Object.entries({ python: PYTHON, cpp: CPP })) {
  test(`a solution in ${language} runs in the page, and passes`, { skip: isOldFirefox }, async () => {
    const { verdict, message } = await checkCode(source, language);
    assert.equal(verdict, "pass", message);
  });
}

test("a browser that cannot run Python is told which ones can", { skip: !isOldFirefox }, async () => {
  const { message } = await checkCode(PYTHON, "python");
  assert.match(message, /Python.*Chrome 112, Firefox 112 or Safari 16\.4/);
});

test("the layout and the tints hold, also where the browser needs their fallbacks", async () => {
  await driver.manage().window().setRect({ width: 1200, height: 900 });
  await open("#step=3");
  const styles = (game) => {
    const styleOf = (selector) => getComputedStyle(game.shadowRoot.querySelector(selector));
    return [styleOf(".with-side").flexDirection, styleOf(".lit").backgroundColor !== "rgba(0, 0, 0, 0)"];
  };
  await expectInPage(styles, ["row", true]);
});
