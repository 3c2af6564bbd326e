// Doing the exercises as a learner does, with answers from an oracle that walks every route.
import { init, solve } from "../../dist/lib/index.js";
import { expect } from "./fixtures.mjs";

export const score = (game) => game.element.locator(".score");
export const reply = (game) => game.element.locator(".reply").first();
export const question = (game) => game.element.locator(".question .lead");

export async function press(game, ...names) {
  for (const name of names) await game.button(name).click();
}

export async function answer(game, text) {
  await game.element.getByLabel("Your answer").fill(String(text));
  await press(game, "Answer");
}

/** Wins Be the knight on the classic grid. */
export async function rescue(game) {
  await answer(game, 7);
  await press(game, "Go right", "Go right", "Go down", "Go down");
}

/** The moves of a best route from a room, and the health that it needs. */
export function bestRoute(grid, from = [0, 0]) {
  const routes = [];
  const walk = (row, col, moves, total, lowest) => {
    if (grid[row]?.[col] === undefined) return;
    const sum = total + grid[row][col];
    const low = Math.min(lowest, sum);
    if (row === grid.length - 1 && col === grid[0].length - 1) routes.push({ moves, need: 1 - low });
    walk(row, col + 1, [...moves, "Go right"], sum, low);
    walk(row + 1, col, [...moves, "Go down"], sum, low);
  };
  walk(...from, [], 0, 0);
  return routes.sort((a, b) => a.need - b.need)[0];
}

/** One `[row, col, value]` that makes a mistake fail, on a grid that it gets right. */
export async function breakingEdit(grid, algorithm = "forward-least-start") {
  await init();
  const fails = (grid) => solve(grid, { algorithm }).health !== bestRoute(grid).need;
  expect(fails(grid)).toBe(false);
  const values = Array.from({ length: 41 }, (_, index) => index - 20);
  const edits = grid.flatMap((rooms, row) => rooms.flatMap((_, col) => values.map((value) => [row, col, value])));
  const edit = edits.find(([row, col, value]) => fails(grid.with(row, grid[row].with(col, value))));
  expect(edit, `one edit breaks ${JSON.stringify(grid)}`).toBeDefined();
  return edit;
}

export async function winBreakIt(game) {
  const [row, col, value] = await breakingEdit(await game.get("grid"));
  await game.typeRoom(row, col, String(value));
  await press(game, "Check");
  await expect(reply(game)).toContainText("Correct.");
}
