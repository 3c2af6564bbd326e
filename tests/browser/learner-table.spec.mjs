import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { CORRECT, check, openTab, SLIP } from "./my-code.mjs";

const caption = (game) => game.element.locator(".table-caption");

test("a slip opens on its first wrong room, with both calculations", async ({ open }) => {
  const tab = await openTab(open);
  const { game } = tab;
  await tab.run(SLIP);
  await expect(caption(game)).toContainText("read as the health needed to enter each room");
  await expect(game.explanation).toContainText(/Room \(0,\s1\) · written by line 8/);
  await expect(game.explanation).toContainText(/\[0\]\[1\] = 0\s+after reading\s+[78]\s+[78]\s+\+9/);
  await expect(game.explanation).toContainText("max(1, min(8, 7) − 9) = 1");
  await expect(tab.fault).toContainText("max(0,");

  await game.button("Step back").click();
  await expect(game.explanation).toContainText("This room is correct.");
  await expect(tab.lit).toHaveCount(1);
  await game.button("first wrong room").click();
  expect(await game.get("step")).toBe(5);
  expect((await game.get("solution")).health).toBe(4);
});

test("the table leaves the board with its grid, and comes back with it", async ({ open }) => {
  const tab = await openTab(open);
  const { game } = tab;
  await tab.run(SLIP);
  await expect(caption(game)).toBeVisible();
  await game.button("Watch").click();
  await expect(game.explanation).not.toContainText("line 8");
  await game.button("My code").click();
  await expect(game.explanation).toContainText("already dead");

  await game.button("Try my own grid").click();
  // The table has a border, so the room is reached by the keyboard.
  await game.cell.press("ArrowDown");
  await game.page.keyboard.type("-7\n");
  await expect(caption(game)).toHaveCount(0);
  expect((await game.get("grid"))[1][0]).toBe(-7);
  await game.button("Undo").click();
  await expect(caption(game)).toBeVisible();
});

test("correct code plays on a grid of the learner's own, with no wrong room", async ({ open }) => {
  const game = await open("mode=check");
  const grid = [
    [-1, 4],
    [-6, -2],
  ];
  expect(await check(game, CORRECT, { grid })).not.toHaveProperty("blame");
  expect([await game.get("grid"), await game.get("step"), await game.get("stepCount")]).toEqual([grid, 4, 4]);
  await expect(game.button("first wrong room")).toHaveCount(0);
});

const FORWARD_PAIRS = `function calculateMinimumHP(d) {
  const dp = d.map(() => []);
  for (let i = 0; i < d.length; i++)
    for (let j = 0; j < d[0].length; j++) {
      const ways = i + j ? [dp[i - 1]?.[j], dp[i][j - 1]].filter(Boolean) : [[0, 0]];
      const next = ways.map(([low, sum]) => [Math.min(low, sum + d[i][j]), sum + d[i][j]]);
      dp[i][j] = next.reduce(([a, b], [c, e]) => (c > a || (c === a && e > b) ? [c, e] : [a, b]));
    }
  return 1 - dp.at(-1).at(-1)[0];
}`;

test("a forward table shows the route that it dropped, and names no line", async ({ open }) => {
  const game = await open("mode=check");
  for (const source of [readFileSync("listings/forward-least-start.js", "utf8"), FORWARD_PAIRS]) {
    const { blame, expected } = await check(game, source);
    expect(blame.line).toBeUndefined();
    await expect(game.explanation).toContainText("Two routes meet in room");
    await expect(game.explanation).toContainText(`the dropped route needs only ${expected}.`);
  }
});
