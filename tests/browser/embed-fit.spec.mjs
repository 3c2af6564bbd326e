// embed.html in the iframe that Share gives, in a blog's column of any width.
import { expect } from "./fixtures.mjs";
import { gameIn, passFrames, test } from "./hosting.mjs";

const LAYOUTS = [
  [680, ""],
  [620, "&show=explanation,answer,play,timeline,zoom"],
  [520, "&show=play,timeline,zoom"],
  [430, "&show=board"],
];
const WIDTHS = [320, 480, 640, 759, 760, 1100];

/** Each view, and whether its whole board must show without scrolling. In one column, My code's is under the editor. */
const VIEWS = [
  ["step=0", true],
  ["step=5", true],
  ["step=16", true],
  ["algorithm=memo&step=5", true],
  ["mode=compare&step=9", true],
  ["mode=practice&exercise=fill", true],
  ["problem=triangle", true],
  ["step=5&present", true],
  ["mode=check", false],
];

/** Runs in the frame. */
function faults(app, needsBoard) {
  const body = app.querySelector(".body");
  const isWithin = (selector, floor) =>
    [...app.querySelectorAll(selector)].every((it) => {
      const { top, bottom, left, right } = it.getBoundingClientRect();
      return top >= 0 && left >= 0 && bottom <= floor + 1 && right <= innerWidth + 1;
    });
  const checks = {
    "fills the frame": Math.abs(app.getBoundingClientRect().height - innerHeight) <= 1,
    "has no more page": document.documentElement.scrollHeight <= innerHeight,
    "has no more width": body.scrollWidth <= body.clientWidth,
    "shows the controls": isWithin(".controls, .controls button", innerHeight),
    "shows the board": !needsBoard || isWithin(".board", body.getBoundingClientRect().bottom),
    "can scroll to the rest": body.scrollHeight <= body.clientHeight || getComputedStyle(body).overflowY === "auto",
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

const resize = (page, width) => page.locator("iframe").evaluate((it, width) => it.setAttribute("width", width), width);

async function show(page, fragment) {
  const game = gameIn(page.frameLocator("iframe"));
  await game.element.evaluate(async (it, fragment) => {
    const changed = new Promise((done) => addEventListener("hashchange", () => setTimeout(done)));
    location.hash = fragment;
    await changed;
    await it.ready;
  }, fragment);
  return game;
}

for (const [height, layout] of LAYOUTS) {
  test(`every view fits a frame ${height} px high, with its controls in view`, async ({ page, host }) => {
    await host(`<iframe src="embed.html" height="${height}" style="border: 0"></iframe>`);
    for (const [view, needsBoard] of VIEWS) {
      const app = (await show(page, view + layout)).element.locator(".app");
      for (const width of WIDTHS) {
        await resize(page, width);
        await expect.poll(() => app.evaluate(() => innerWidth)).toBe(width);
        const soft = expect.configure({ soft: true, timeout: 3000 });
        await soft.poll(() => app.evaluate(faults, needsBoard), `${view} at ${width}`).toEqual([]);
      }
    }
  });
}

test("in one column the code opens on request, and Play stays in view", async ({ page, host }) => {
  await host('<iframe src="embed.html#step=5" width="360" height="680"></iframe>');
  const game = gameIn(page.frameLocator("iframe"));
  await expect(game.button("Code")).toHaveAttribute("aria-expanded", "false");
  await game.button("Code").click();
  await game.element.locator("pre code > span").last().scrollIntoViewIfNeeded();
  await expect(game.element.locator("pre code > span").last()).toBeInViewport();
  await expect(game.button("Play")).toBeInViewport({ ratio: 1 });
});

for (const margin of [0, 20]) {
  test(`a parent that gives ${margin} px more than lti.frameResize asks for is not asked for ever`, async ({
    page,
    host,
  }) => {
    await host(`<script>
      var heights = [];
      onmessage = ({ data }) => heights.push((document.querySelector("iframe").height = data.height + ${margin}));
    </script><iframe src="embed.html" height="680" style="border: 0"></iframe>`);
    const count = () => page.evaluate(() => heights.length);
    const isQuiet = async () => {
      const before = await count();
      await passFrames(page, 8);
      return before === (await count());
    };
    for (const view of ["step=5", "mode=compare", "show=board", "show=play&mode=compare", "present"]) {
      const app = (await show(page, view)).element.locator(".app");
      for (const width of [320, 700, 1100]) {
        await resize(page, width);
        await expect.poll(isQuiet, `${view} at ${width}`).toBe(true);
        expect(await app.evaluate(faults, true), `${view} at ${width}`).toEqual([]);
      }
    }
    expect(await count()).toBeGreaterThan(5);
  });
}
