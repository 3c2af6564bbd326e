import { readdirSync, readFileSync } from "node:fs";
import { expect, Game, test } from "./fixtures.mjs";

const TRAP = [
  [1, -3, 3],
  [0, -2, 0],
  [-3, -3, -3],
];

test("it opens on the classic example, with the problem, a Play button and no scrolling", async ({ open, page }) => {
  const game = await open();
  expect(String(await game.get("grid"))).toBe("-2,-3,3,-5,-10,1,10,30,-5");
  await expect(game.explanation).toContainText("What is the minimum health that he can start with?");
  await expect(game.answer).toHaveText("?");
  await expect(game.button("Play")).toBeInViewport({ ratio: 1 });
  for (const step of [0, 8, 12, 19]) {
    await game.element.evaluate((it, step) => Object.assign(it, { step }).ready, step);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
  }
});

test("the forward trap, typed into the rooms, plays to a knight who lives from 3 and dies from 2", async ({
  open,
  page,
}) => {
  const game = await open();
  await game.clickRoom(0, 0);
  for (const value of TRAP.flat()) {
    await page.keyboard.type(String(value));
    await page.keyboard.press("Tab");
  }
  expect(await game.get("grid")).toEqual(TRAP);

  await game.element.evaluate((it) => {
    window.told = [];
    it.addEventListener("step", ({ detail }) => window.told.push(detail.text));
  });
  await game.openOptions();
  await page.getByLabel("Speed").selectOption("8");
  await game.button("Play").click();
  await expect(game.explanation).toContainText(/Room \(0,\s1\).*a start of 2 is too low/s);
  expect((await page.evaluate(() => window.told)).join("\n")).toContain("reaches the princess alive");
  await expect(game.answer).toHaveText("3");
  await expect(game.button("Play")).toBeVisible();
});

test("a fill shows the recurrence with its numbers, and says when max(1, …) decides", async ({ open }) => {
  const game = await open("step=8");
  await expect(game.element.locator(".equation")).toHaveText("max(1, min(2, 11) + 3) = 5");
  await expect(game.explanation).not.toContainText("cannot be below 1");
  await open("step=2");
  await expect(game.element.locator(".equation")).toHaveText("max(1, min(6, ∞) − 30) = 1");
  await expect(game.explanation).toContainText("cannot be below 1");
});

test("when the answer is 1, the last chapter says why no less is possible", async ({ open }) => {
  const game = await open("grid=[[2,5],[3,4]]&step=4");
  await game.button("One less").click();
  await expect(game.explanation).toContainText("dead before he enters");
});

test("buttons, keys, chapters and the track all move along the timeline", async ({ open, page }) => {
  const game = await open();
  const goesTo = async (step, action) => {
    await action;
    await expect.poll(() => game.get("step")).toBe(step);
  };
  await goesTo(1, page.keyboard.press("ArrowRight"));
  await goesTo(19, page.keyboard.press("End"));
  await goesTo(18, page.keyboard.press("ArrowLeft"));
  await goesTo(0, page.keyboard.press("Home"));
  await page.keyboard.press("Space");
  await expect(game.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await goesTo(19, game.button("Last step").click());
  await goesTo(18, game.button("Step back").click());
  await goesTo(0, game.button("First step").click());
  await goesTo(1, game.button("Step forward").click());
  await goesTo(10, game.button("Walk the route").click());

  const [fill, , last] = await Promise.all((await page.locator(".track").all()).map((it) => it.boundingBox()));
  await page.mouse.move(fill.x + fill.width / 3, fill.y + 10);
  await goesTo(3, page.mouse.down());
  await goesTo(19, page.mouse.move(last.x + last.width + 30, fill.y - 40));
});

test("pointing at a filled room explains it, and an empty one does not", async ({ open, page }) => {
  const game = await open("step=8");
  const canvas = page.locator(".board canvas");
  await canvas.hover({ position: await game.placeOf(1, 1) });
  await expect(page.locator(".equation")).toHaveText("max(1, min(5, 1) + 10) = 11");
  await canvas.hover({ position: await game.placeOf(0, 0) });
  await expect(game.explanation).toContainText("Room (0, 1) · step 8");
});

test("the lit line follows the step, and the copied listing is the file without its markers", async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await open("algorithm=table-edges-first&step=1");
  const first = await page.locator(".lit").allTextContents();
  await game.button("Step forward").click();
  expect(await page.locator(".lit").allTextContents()).not.toEqual(first);

  await open("step=3&language=java");
  await game.button("Copy").click();
  const file = readFileSync("listings/table.java", "utf8").replace(/^ *\/\/\[.*\n| +\/\/ (@|\[!).*$/gm, "");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(file);
});

test("every algorithm can be chosen under some rules, and a mistake is always labelled", async ({ open, page }) => {
  const offered = new Set();
  for (const moves of ["right-down", "four-way"]) {
    const game = await open(`moves=${moves}`);
    await game.button(/^Algorithm:/).click();
    const items = await page.locator(".popup .item").evaluateAll((all) => all.map((it) => [it.value, it.textContent]));
    await page.keyboard.press("Escape");
    for (const [id, label] of items) {
      offered.add(`${id}.py`);
      await game.chooseAlgorithm(id);
      await game.button("Step forward").click();
      await expect(page.locator(".lit").first()).toBeAttached();
      await expect(page.locator(".badge.mistake")).toHaveCount(label.includes("(mistake)") ? 1 : 0);
    }
  }
  expect([...offered].sort()).toEqual(
    readdirSync("listings")
      .filter((file) => file.endsWith(".py") && file !== "potions.py")
      .sort(),
  );
});

test("the menu of algorithms shows a few, and opens More where the chosen one is", async ({ open, page }) => {
  const game = await open();
  const shown = page.locator(".popup .item:visible");
  await game.button("Algorithm: Backward table").click();
  await expect(shown).toHaveCount(4);
  await page.getByText("More", { exact: true }).press("Enter");
  await expect(shown).toHaveCount(16);
  await game.button("Binary search").press("Enter");
  await expect(game.button("Algorithm: Binary search")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".popup [aria-pressed=true]")).toBeVisible();
});

test("the true route that follows a wrong answer is not marked as a mistake", async ({ open, page }) => {
  for (const show of ["", "&show=play"]) {
    await open(`algorithm=no-clamp&step=9${show}`);
    await expect(page.locator(".badge.mistake")).toHaveCount(1);
    await open(`algorithm=no-clamp&step=99${show}`);
    await expect(page.locator(".badge.mistake")).toHaveCount(0);
  }
});

test("one link shows both routes on the forward trap, at the step where forward loses", async ({ open, page }) => {
  const game = await open(`grid=${JSON.stringify(TRAP)}&mode=compare&versus=forward-least-start&step=6`);
  await expect(game.answer).toHaveText(["?", "?"]);
  await expect(game.explanation.last()).toContainText("It goes wrong here");
  await expect(game.explanation.last().locator(".sentence")).not.toContainText(/[35]/);
  await game.button("Last step").click();
  await expect(game.explanation).toContainText(["He now has 1. He reaches", "He now has 1. He reaches"]);
  await game.button("Show where").click();
  expect(await game.get("step")).toBe(6);
  await expect(game.answer).toHaveText(["3", "5"]);
  await expect(game.explanation.last()).toContainText(/kept route must start with 5.*dropped route needs only 3/);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
});

test("on a phone, Compare has the mistake's explanation in view", async ({ open, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const game = await open(`grid=${JSON.stringify(TRAP)}&mode=compare&versus=forward-least-start&step=6`);
  const sentence = await game.explanation.last().locator(".sentence").boundingBox();
  expect(sentence.y + sentence.height / 2).toBeLessThan((await page.locator(".controls").boundingBox()).y);
});

test("a mistake that happens to be right says so, and Break it makes it fail", async ({ open, page }) => {
  const game = await open("algorithm=forward-least-start&step=9");
  await expect(page.locator(".verdict")).toContainText("happens to be right");
  await game.button("Break it").click();
  await expect(page.locator(".verdict")).toContainText("Wrong");
  await expect(page.locator(".report")).toContainText("is enough to break it");
  await expect(game.button("Show where")).toBeFocused();
  await game.button("Undo").click();
  await expect(page.locator(".verdict")).toContainText("happens to be right");
});

test("a knight sent in with less than 1 dies as he is, before the first room acts", async ({ open }) => {
  const game = await open("algorithm=no-clamp&step=10");
  await expect(game.explanation).toContainText("With −27 health, he is dead before he enters");
  expect((await game.get("solution")).path).toEqual([{ row: 0, col: 0, health: -27 }]);
});

test("brute force refuses a large grid with the number of routes", async ({ open, page }) => {
  await open("grid=r1_20x20_1_end&algorithm=brute-force");
  await expect(page.getByRole("alert")).toContainText("35,345,263,800 routes");
});

test("long work shows its progress, and can be cancelled", async ({ site, page }) => {
  await page.goto(`${site.url}#grid=r1_2000x2000_1_end&algorithm=binary-search`);
  await page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await expect(page.getByRole("alert").first()).toContainText("Cancelled");
  await new Game(page.locator("dungeon-game")).chooseAlgorithm("table");
  await expect(page.getByRole("button", { name: "Fill backward" })).toBeVisible();
});

test("a large grid zooms by wheel and key, pans by drag, and is edited when zoomed in", async ({ open, page }) => {
  const game = await open("grid=r1_300x300_1_end");
  const roomAtMiddle = async () => {
    await page.locator(".board canvas").click();
    return (await game.cell.getAttribute("aria-label")).match(/\d+/g).slice(0, 2).map(Number);
  };
  await roomAtMiddle();
  await page.mouse.wheel(0, -200);
  await expect(game.button("Fit to view")).toHaveAttribute("aria-disabled", "false");
  for (let times = 0; times < 7; times++) await page.keyboard.press("]");
  const before = await roomAtMiddle();
  await page.mouse.down();
  await page.mouse.move(100, 200, { steps: 4 });
  await page.mouse.up();
  const [row, col] = await roomAtMiddle();
  expect(row).toBeGreaterThan(before[0]);
  expect(col).toBeGreaterThan(before[1]);
  await page.keyboard.type("-777\n");
  expect(await game.element.evaluate((it, [row, col]) => it.grid[row][col], [row, col])).toBe(-777);
  await page.keyboard.press("f");
  await expect(game.button("Fit to view")).toHaveAttribute("aria-disabled", "true");
});

test("two fingers zoom the board", async ({ open, page }) => {
  const game = await open("grid=r1_50x50_1_end");
  const touches = await page.context().newCDPSession(page);
  const spread = (type, gap) =>
    touches.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: gap
        ? [
            { x: 400 - gap, y: 400 },
            { x: 400 + gap, y: 400 },
          ]
        : [],
    });
  await spread("touchStart", 30);
  for (const gap of [50, 80, 120]) await spread("touchMove", gap);
  await spread("touchEnd");
  await expect(game.button("Fit to view")).toHaveAttribute("aria-disabled", "false");
});

test("if the wasm cannot load, the page says so", async ({ site, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("WebAssembly could not be loaded");
});
