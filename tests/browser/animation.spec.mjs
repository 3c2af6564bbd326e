import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "./fixtures.mjs";
import { decodeGif, decodePng, differences, nearest } from "./frames.mjs";
import { choose, openShare, save } from "./share.mjs";

const TRAP = "grid=[[1,-3,3],[0,-2,0],[-3,-3,-3]]";
const LARGE = "grid=r1_20x20_1_end";

async function openAnimation(open, view, choices = {}) {
  const game = await open(view);
  await openShare(game, "Animation");
  await choose(game, choices);
  return game;
}

async function saveAs(game, Format) {
  await choose(game, { Format });
  return readFileSync(await save(game, "Save"));
}

async function savePngs(game) {
  const files = unzipSync(await saveAs(game, "PNGs in a zip"));
  const pngs = [];
  for (const bytes of Object.values(files)) pngs.push(await decodePng(game.page, bytes));
  return { names: Object.keys(files), pngs };
}

/** Where the boards are in a figure, side by side. The SVG's first background is the whole figure's. */
function placesOfBoards(svg, count) {
  const backgrounds = [...svg.matchAll(/<rect x="[\d.]+" y="([\d.]+)" width="[\d.]+" height="([\d.]+)" rx="0"/g)];
  const [y, height] = backgrounds[1].slice(1).map(Number);
  return Array.from({ length: count }, (_, pane) => ({ x: (pane * 800) / count, y, width: 800 / count, height }));
}

/** The page's own board at a step, at the size of `place`. */
async function boardOnScreen(game, step, pane, { width, height }) {
  const url = await game.element.evaluate(
    async (element, { step, pane, width, height }) => {
      const canvases = element.shadowRoot.querySelectorAll(".board canvas");
      for (const { style } of canvases) style.cssText = `width: ${width}px; height: ${height}px; max-width: none`;
      element.step = step;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return canvases[pane].toDataURL();
    },
    { step, pane, width, height },
  );
  return decodePng(game.page, Buffer.from(url.split(",")[1], "base64"));
}

for (const [name, view, boards] of [
  ["the classic run", "", 1],
  ["Compare", `${TRAP}&mode=compare`, 2],
  ["Cherry Pickup", "problem=cherry-pickup", 1],
]) {
  test(`the GIF and the PNGs show each step at rest as the board does: ${name}`, async ({ open }) => {
    test.slow();
    const game = await openAnimation(open, view);
    const bytes = await saveAs(game, "GIF");
    // A step of 1.5 seconds is at rest for its last 0.3.
    const { frames, times, loops } = decodeGif(bytes, 300);
    const { pngs } = await savePngs(game);
    const places = placesOfBoards(String(await saveAs(game, "Animated SVG")), boards);
    const count = (await game.get("stepCount")) + 1;
    expect([pngs.length, frames[0].width, loops]).toEqual([count, 800, true]);
    expect(times.length).toBeGreaterThan(8 * count);
    expect(bytes.length).toBeLessThan(2_000_000);

    await game.button("Share").click();
    for (const [step, png] of pngs.entries()) {
      expect([png.width, png.height]).toEqual([frames[0].width, frames[0].height]);
      const index = frames.findIndex((frame) => differences(frame, png) === 0);
      expect(index, `step ${step}`).toBeGreaterThanOrEqual(0);
      const frame = frames.splice(0, index + 1).pop();
      if (step > 0) expect(differences(frame, pngs[step - 1])).toBeGreaterThan(100);
      for (const [pane, place] of places.entries()) {
        const board = await boardOnScreen(game, step, pane, place);
        expect(differences(frame, board, place), `board ${pane} at step ${step}`).toBeLessThan(20);
      }
    }
  });
}

test("a chapter or a range gives just its steps, for the time that was chosen", async ({ open }) => {
  // The classic run fills 9 rooms, and then the knight walks through 5.
  const game = await openAnimation(open, "", { "Each step": "0.5 s" });
  await game.element.getByLabel("Steps", { exact: true }).selectOption({ index: 2 });
  expect((await savePngs(game)).names).toEqual([10, 11, 12, 13, 14].map((step) => `step-${step}.png`));
  await choose(game, { "First step": 8, "Last step": 10 });
  expect((await savePngs(game)).names).toEqual(["step-08.png", "step-09.png", "step-10.png"]);
  const { times } = decodeGif(await saveAs(game, "GIF"));
  expect([times[0], times.reduce((sum, time) => sum + time)]).toEqual([500, 500 + 500 + 2500]);
});

for (const view of [`${TRAP}&mode=compare`, "problem=triangle"]) {
  test(`the SVG shows each frame in its turn: ${view}`, async ({ open, page }) => {
    const game = await openAnimation(open, view);
    const [{ pngs }, svg] = [await savePngs(game), String(await saveAs(game, "Animated SVG"))];
    await page.goto("about:blank");
    await page.setContent(`<body style="margin: 0">${svg}`);
    // Up to the end of the fill, each step takes 1.5 seconds.
    for (const step of [...pngs.keys()].slice(0, 10)) {
      await page.locator("svg").evaluate(
        (it, seconds) => {
          it.pauseAnimations();
          it.setCurrentTime(seconds);
        },
        1.5 * step + 1.4,
      );
      expect(nearest(pngs, await decodePng(page, await page.locator("svg").screenshot()))).toBe(step);
    }
  });
}

test("the GIF has the motion of the page: a copy of the value that is read travels into the room", async ({ open }) => {
  // In step 5, room (1, 1) takes the 1 from the room below. The chosen copy is the only blue plate.
  const game = await openAnimation(open, "", { "First step": 4, "Last step": 5 });
  await game.element.getByLabel("With equation and sentence").uncheck();
  const { frames } = decodeGif(await saveAs(game, "GIF"));
  const levelOfPlate = ({ width, height, data }) => {
    const isBlue = (row, col) => {
      const [red, green, blue] = data.subarray(4 * (row * width + col));
      return Math.abs(red - 0x1d) + Math.abs(green - 0x5a) + Math.abs(blue - 0xc6) < 12;
    };
    const rows = [...Array(height).keys()].filter((row) => isBlue(row, width / 2 - 11));
    return rows.find((row) => rows.includes(row + 4) && rows.includes(row + 8) && rows.includes(row + 12));
  };
  const levels = frames.slice(1, -1).map(levelOfPlate).filter(Boolean).slice(0, 3);
  expect(levels).toHaveLength(3);
  expect(levels[0]).toBeGreaterThan(levels[1]);
  expect(levels[1]).toBeGreaterThan(levels[2]);
});

test("the SVG has no script, and plays inside an <img>", async ({ open, page }) => {
  const game = await openAnimation(open, "", { "First step": 1, "Last step": 3 });
  const [{ pngs }, svg] = [await savePngs(game), await saveAs(game, "Animated SVG")];
  expect(String(svg)).not.toMatch(/<script|\son\w+=/);
  await page.goto("about:blank");
  await page.setContent(`<body style="margin: 0"><img src="data:image/svg+xml;base64,${svg.toString("base64")}">`);
  const showing = async () => nearest(pngs, await decodePng(page, await page.locator("img").screenshot()));
  for (const frame of [0, 1, 2, 0]) await expect.poll(showing, { intervals: [100], timeout: 20_000 }).toBe(frame);
});

test("Copy Markdown names the saved file, says what it shows, and links back", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await openAnimation(open, "grid=[[-4,6]]&step=3", { "First step": 1, "Last step": 2 });
  const file = basename(await save(game, "Save"));
  await game.button("Copy Markdown").click();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  const [, alt, image, link] = markdown.match(/^\[!\[((?:\\.|[^\\[\]])+)\]\(([^ ()]+)\)\]\(([^ ()]+)\)$/);
  expect([image, file]).toEqual(["dungeon-steps-1-2.gif", image]);
  expect(alt).toMatch(/on a grid of 1 × 2\. Steps 1 to 2\. At the end: .*\b5\b/);
  await page.goto("about:blank");
  await page.goto(link);
  await game.ready();
  expect([await game.get("grid"), await game.get("step")]).toEqual([[[-4, 6]], 1]);
});

test("too many steps and a bad range are refused before Save is pressed", async ({ open }) => {
  const game = await openAnimation(open, LARGE, { "Last step": 300 });
  const alert = game.element.locator(".popup [role=alert]");
  await expect(alert).toContainText("at most 300 steps, and this one has 301");
  await expect(game.button("Save")).toBeDisabled();
  await choose(game, { "First step": "<b>" });
  await expect(alert).toHaveText("First step: “<b>” is not a whole number.");
  await choose(game, { "First step": 1 });
  await expect(alert).toHaveCount(0);
  await expect(game.element.getByText("300 of at most 300 steps")).toBeVisible();
});

test("a long GIF shows its progress, and Cancel ends it and its worker", async ({ open, page }) => {
  const game = await openAnimation(open, LARGE, { "Last step": 299, Width: "1920 px" });
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await game.button("Save").dblclick({ force: true });
  await expect.poll(() => game.element.locator(".task progress").evaluate((it) => it.value)).toBeGreaterThan(0);
  await expect.poll(() => page.workers().length).toBe(1);
  await game.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await choose(game, { "Last step": 1, Width: "800 px" });
  await save(game, "Save");
  expect(downloads).toEqual(["dungeon-steps-0-1.gif"]);
});

test("a change of the grid while a file is being made does not reach the file", async ({ open, page }) => {
  const game = await openAnimation(open, "");
  const before = await saveAs(game, "GIF");
  const download = page.waitForEvent("download");
  await game.button("Save").evaluate((button) => {
    button.click();
    button.getRootNode().host.grid = [[-1]];
  });
  expect(readFileSync(await (await download).path()).equals(before)).toBe(true);
  expect(await game.get("grid")).toEqual([[-1]]);
});

test("practice has a picture of the grid alone, and no animation", async ({ open }) => {
  const game = await openAnimation(open, "mode=practice");
  await expect(game.element.getByText("no steps to animate")).toBeVisible();
  await game.button("Picture").click();
  const texts = [...String(await saveAs(game, "SVG")).matchAll(/>([^<>]+)<\/text>/g)].map((it) => it[1]);
  expect(texts.filter((it) => /^[+−]/.test(it)).join(" ")).toBe("−2 −3 +3 −5 −10 +1 +10 +30 −5");
  expect(texts).not.toContain("7");
});
