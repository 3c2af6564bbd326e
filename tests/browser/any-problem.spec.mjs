// A learner's own table, whatever it holds and whatever the problem.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { check, openTab, play } from "./my-code.mjs";

const named = (name) =>
  JSON.parse(readFileSync("tests/cases/any-problem.json")).find((problem) => problem.name === name);

/** What a screen reader gets for each cell of the board. */
const cellsOf = (game) => game.element.getByRole("gridcell").allTextContents();
const callsOf = (game) => game.element.getByRole("group", { name: "Calls" });

test("code with no function of ours is offered a play, and its code and input are kept", async ({ open, page }) => {
  const { table, input } = named("Word Break");
  const tab = await openTab(open);
  await tab.run(table);
  await tab.game.button("Play it as another problem").click();
  const field = (name) => tab.game.element.getByRole("textbox", { name, exact: true });
  await field("Input").fill(input);
  await field("Expected").fill("false");
  await tab.run();
  await expect(tab.verdict).toContainText("wordBreak returned true. That does not equal the expected value, false.");
  await expect(tab.title).toHaveText("Played");
  await expect(tab.fault).toHaveCount(0);
  const cells = await cellsOf(tab.game);
  expect(cells.map((cell) => /true|false/.exec(cell)[0][0]).join("")).toBe("tffftffft");
  expect(cells.map((cell) => /, (.)\)/.exec(cell)[1]).join("")).toBe("∅leetcode");
  await page.reload();
  await expect(field("Input")).toHaveValue(input);
  await expect.poll(tab.text).toBe(table);
});

test("what cannot be played is refused with its cause", async ({ open }) => {
  const game = await open();
  const sum = "function sum(nums, k) { return k; }";
  for (const [source, input, cause] of [
    [sum, "nums = [1,2", "a ] at its end"],
    [sum, "nums = [1,2]", "sum takes 2 arguments, but the input has 1"],
    [sum, "nums = [1,null], k = 1", "Trees and linked lists"],
    ["function depth(root) { return 1; }", "root = [1]", "a tree or a linked list"],
    ["function f(n) { throw new Error('no'); }", "1", "Line 1: Error: no"],
  ])
    await expect(play(game, source, { input })).rejects.toThrow(cause);
  expect(await play(game, sum, { input: "k = 3, nums = []" })).toEqual({ returned: 3, printed: "", tables: [] });
});

test("a recording that gives another result is not shown", async ({ open }) => {
  const source = "function f(n) { const dp = [0]; dp[0] = String(f).length; return dp[0]; }";
  expect((await play(await open(), source, { input: "1" })).tables).toEqual([]);
});

test("a long run plays its start, and says so", async ({ open }) => {
  const game = await open();
  const source =
    "function f(n) { const dp = [1]; for (let i = 1; i < n; i++) dp[i] = dp[i - 1] + 1; return dp[n - 1]; }";
  expect((await play(game, source, { input: "200000" })).returned).toBe(200_000);
  await expect(game.element.locator(".table-caption")).toContainText("only the start of the run");
});

test("calls are marked as repeated, as remembered, and as stored under other arguments", async ({ open }) => {
  const game = await open();
  const fibonacci = (key) => `function f(n) { const memo = new Map();
    function g(k, debt) { if (k < 2) return 1; if (!memo.has(${key})) memo.set(${key}, g(k - 1, ${key === "k" ? "0" : "debt + 1"}) + g(k - 2, 0)); return memo.get(${key}); }
    return g(n, 0); }`;
  const seen = async (source) => {
    await play(game, source, { input: "4" });
    await game.button("Step back").click();
    return callsOf(game);
  };
  await expect(await seen("function f(n) { return n < 2 ? 1 : f(n - 1) + f(n - 2); }")).toContainText(
    "f(2) → 2 repeated",
  );
  await expect(await seen(fibonacci("k"))).toContainText("g(2, 0) → 2 from the memo");
  await expect(await seen(fibonacci("k + 0"))).toContainText("g(2, 0) → 2 stored by g(2, 2)");
});

test("names, keys and values stay text", async ({ open }) => {
  const game = await open();
  const source =
    "function f(s) { const seen = {}; const g = (t) => (seen[t] = t ? g(t.slice(4)) + 1 : 0); return g(s); }";
  await play(game, source, { input: '"<b>x<img src=x>"' });
  await expect(callsOf(game)).toContainText("<b>x");
  await expect(game.element.locator("img")).toHaveCount(0);
});

test("a forward table shows its own numbers on the dungeon, and then the route that it dropped", async ({ open }) => {
  const game = await open("mode=check");
  const { source } = JSON.parse(readFileSync("tests/cases/solutions.json")).find(
    ({ kind }) => kind === "forward-two-tables",
  );
  const { grid } = await check(game, source);
  await expect(game.element.locator(".code-step")).toContainText("Two routes meet");
  await game.button("Step back").click();
  expect(await cellsOf(game)).toHaveLength(grid.flat().length);
  await expect(game.element.getByRole("group", { name: "Table" }).getByRole("button")).toHaveCount(3);
});

test("a table of three indices gets its first wrong cell", async ({ open }) => {
  const game = await open("mode=check&problem=cherry-pickup");
  const { source } = JSON.parse(readFileSync("tests/cases/learner-code.json")).find(
    ({ name }) => name === "js-cherry-2",
  );
  const { grid, blame } = await check(game, source);
  // With the slip, a walker's cherry is lost when the two are apart, and counts twice when they are together.
  expect([grid.flat().filter((value) => value === 1).length, blame.line, blame.expected]).toEqual([1, 12, 1]);
  expect([0, 2]).toContain(blame.got);
  await expect(game.element.locator(".code-step")).toContainText("This cell should be 1.");
});
