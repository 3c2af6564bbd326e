// The real page in another engine than Chromium: `ENGINE=firefox` or `ENGINE=webkit`.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../browser/fixtures.mjs";
import { eventually, launch } from "./webdriver.mjs";

const browser = await launch(process.env.ENGINE ?? "firefox");
const site = await serve("dist");
after(async () => {
  site.close();
  await browser.close();
});

async function open(file = "") {
  await browser.open("about:blank");
  await browser.open(site.url + file);
  await browser.run((game) => customElements.whenDefined("dungeon-game").then(() => game.ready));
}

async function click(selector) {
  const middle = await browser.run((game, selector) => {
    const target = game.shadowRoot.querySelector(selector);
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, selector);
  await browser.click(middle);
}

const expectInPage = (read, expected) => eventually(async () => assert.deepEqual(await browser.run(read), expected));

for (const file of ["index.html", "embed.html"]) {
  test(`${file} paints the board in the page's colours, and plays`, async () => {
    await open(`${file}#theme=light`);
    const corner = (game) => [
      ...game.shadowRoot.querySelector(".board canvas").getContext("2d").getImageData(0, 0, 1, 1).data,
    ];
    await expectInPage(corner, [0xf7, 0xf5, 0xf0, 255]);
    await browser.run((game) => game.setAttribute("theme", "dark"));
    await expectInPage(corner, [0x15, 0x14, 0x1b, 255]);
    await click('[part~="play"]');
    await expectInPage((game) => game.step > 1, true);
  });
}

test("each file is downloaded once", async () => {
  site.requests.length = 0;
  await open();
  assert.deepEqual(site.requests, [...new Set(site.requests)]);
});

test("a room can be edited", async () => {
  await open("#grid=[[-1,-2,-3]]");
  await click(".board canvas");
  for (const key of ["-", "9", "Enter"]) await browser.press(key);
  await expectInPage((game) => [game.grid, game.solution?.health], [[[-1, -9, -3]], 14]);
});

test("a grid can be pasted", async () => {
  await open();
  await browser.run(() => {
    const field = document.body.appendChild(
      Object.assign(document.createElement("textarea"), { value: "-1\t-20\n-4\t2" }),
    );
    field.focus();
    field.select();
  });
  await browser.press("Control", "c");
  await browser.run(() => document.querySelector("body > textarea").remove());
  await click(".board canvas");
  await browser.press("Control", "v");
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
  await open("#mode=check");
  await expectInPage((game) => game.shadowRoot.querySelector("textarea, [contenteditable]") !== null, true);
  for (const [expected, source] of Object.entries({ pass: solution(1), wrong: solution(0) })) {
    const { verdict, message } = await browser.run((game, source) => game.checkCode(source), source);
    assert.equal(verdict, expected, message);
  }
});
