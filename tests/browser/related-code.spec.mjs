import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { check, MyCode } from "./my-code.mjs";

const listing = (id) => readFileSync(`listings/family/${id}.js`, "utf8");

for (const id of ["min-path-sum", "min-falling-path", "cherry-pickup-2", "knight-probability"]) {
  test(`the listing of ${id} passes`, async ({ open }) => {
    const game = await open(`problem=${id}&mode=check`);
    expect(await check(game, listing(id))).toMatchObject({ verdict: "pass" });
  });
}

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
  await expect(tab.verdict).toContainText(/first goes wrong in cell \(\d,\s\d\), on line 4/);
  await expect(tab.game.explanation).toContainText(/correct:\s+min\(/);
  await tab.run(TRIANGLE.replace("max", "min"));
  await expect(tab.title).toHaveText("Passed");
});

test("an input of numbers is shrunk, opened on the board, and can be run again", async ({ open }) => {
  const tab = new MyCode(await open("problem=out-of-boundary&mode=check"));
  await tab.run("var findPaths = function (m, n, maxMove, startRow, startColumn) { return 0; };");
  await expect(tab.title).toHaveText("Wrong answer");
  await tab.game.button("Try my own grid").click();
  await tab.game.button("Run on this grid").click();
  await expect(tab.verdict).toContainText(/returns 0\. The answer is [1-9]/);
});
