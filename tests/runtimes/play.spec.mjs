// Any other problem. The inputs and their answers are the examples in LeetCode's statements.
import { readFileSync } from "node:fs";
import { expect, test } from "../browser/fixtures.mjs";
import { play } from "../browser/my-code.mjs";
import { expectPlays } from "./plays.mjs";

const PROBLEMS = JSON.parse(readFileSync("tests/cases/any-problem.json"));

test("15 well-known problems play as a table and as a recursion", async ({ open }) => {
  const game = await open();
  const calls = game.element.getByRole("group", { name: "Calls" });
  for (const { name, input, returned, shape, table, memo } of PROBLEMS) {
    const filled = await play(game, table, { input });
    expect.soft([filled.returned, filled.tables[0]?.shape], name).toEqual([returned, shape]);
    await expect.soft(calls, name).toHaveCount(0);
    const recursed = await play(game, memo, { input });
    expect.soft([recursed.returned, recursed.tables.length > 0], name).toEqual([returned, true]);
    await expect.soft(calls, name).toContainText("→", { timeout: 1000 });
  }
});

// C++ is in `clang.spec.mjs`.
test("Java takes texts, lists and booleans, and shows its tables", async ({ open }) =>
  expectPlays(await open(), "java"));
