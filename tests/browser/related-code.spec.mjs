import { readFileSync } from "node:fs";
import { expect, pasteOn, test } from "./fixtures.mjs";
import { CORRECT, check, MyCode } from "./my-code.mjs";

const listing = (id) => readFileSync(`listings/family/${id}.js`, "utf8");

test("code for another problem is offered that problem, and each problem keeps its own code", async ({
  open,
  page,
}) => {
  const tab = new MyCode(await open("mode=check"));
  await tab.write(CORRECT);
  await pasteOn(page.locator("body"), listing("cherry-pickup-2"));
  await tab.run();
  await expect(tab.verdict).toContainText("no function named calculateMinimumHP");
  await expect(tab.game.button("Check it as “Cherry pickup”")).toBeVisible();
  await tab.game.button("Check it as “Cherry pickup II”").click();
  await expect(tab.title).toHaveText("Passed");

  await page.reload();
  await expect.poll(tab.text).toBe(listing("cherry-pickup-2"));
  await tab.game.element.evaluate((it) => it.removeAttribute("problem"));
  await expect.poll(tab.text).toBe(CORRECT);
});

test("counting every route one by one is too slow", async ({ open }) => {
  const source = `function uniquePathsWithObstacles(grid, r = 0, c = 0) {
    if (grid[r]?.[c] !== 0) return 0;
    if (r === grid.length - 1 && c === grid[0].length - 1) return 1;
    return uniquePathsWithObstacles(grid, r + 1, c) + uniquePathsWithObstacles(grid, r, c + 1);
  }`;
  expect(await check(await open("problem=unique-paths&mode=check"), source)).toMatchObject({ verdict: "timeout" });
});

const TRIANGLE = `var minimumTotal = function (triangle) {
  for (let r = triangle.length - 2; r >= 0; r--)
    for (let c = 0; c <= r; c++)
      triangle[r][c] += Math.max(triangle[r + 1][c], triangle[r + 1][c + 1]);
  return triangle[0][0];
};`;

test("a slip in a triangle is blamed on its cell and line, and passes once it is mended", async ({ open }) => {
  const tab = new MyCode(await open("problem=triangle&mode=check"));
  await expect.poll(tab.text).toContain("minimumTotal");
  await tab.run(TRIANGLE);
  await expect(tab.verdict).toContainText(/first wrong value is in cell \(\d,\s\d\), written by line 4/);
  await expect(tab.game.explanation).toContainText(/correct:\s+min\(/);
  await tab.run(TRIANGLE.replace("max", "min"));
  await expect(tab.title).toHaveText("Passed");
});

test("an input of numbers is shrunk, opened on the board, and can be run again", async ({ open }) => {
  const tab = new MyCode(await open("problem=out-of-boundary&mode=check"));
  await tab.run("var findPaths = function (m, n, maxMove, startRow, startColumn) { return 0; };");
  await expect(tab.verdict).toContainText("(m = 1, n = 1, maxMove = 1, startRow = 0, startColumn = 0)");
  await tab.game.button("Try my own input").click();
  await tab.game.button("Run on this input").click();
  await expect(tab.verdict).toContainText(/returns 0\. The answer is [1-9]/);
});

test("code for a list is blamed on its house and line, and the problem has hints of its own", async ({ open }) => {
  const tab = new MyCode(await open("problem=house-robber&mode=check"));
  await expect.poll(tab.text).toContain("rob");
  await tab.game.button("Hint").click();
  await expect(tab.game.element.getByRole("region", { name: "Hints" })).toContainText("every second house");
  await tab.run(listing("house-robber").replace("i >= 2", "i > 2"));
  await expect(tab.verdict).toContainText("first wrong value is in house 2, written by line 7");
  await tab.run(listing("house-robber"));
  await expect(tab.title).toHaveText("Passed");
});
