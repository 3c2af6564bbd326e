// Verdicts and repairs on the sample programs, in the real runtimes.
import { checkProgram } from "../../bench/code/languages.mjs";
import { inGroups } from "../../bench/code/programs.mjs";
import { expect, test } from "../browser/fixtures.mjs";
import { openTab } from "../browser/my-code.mjs";
import { expectRepairs } from "./repairs.mjs";

// C++ is in `clang.spec.mjs`.
for (const [language, stride] of Object.entries({ javascript: 4, python: 4, java: 22 }))
  test(`${language}: most slips are repaired on their line, and each repair holds outside the page`, async ({
    open,
    page,
  }) => {
    await open("mode=check");
    await expectRepairs(page, language, stride);
  });

test("right code passes with no repair, rarely wrong code fails, and a wrong idea is named", async ({ open, page }) => {
  await open("mode=check");
  const quick = (...groups) => inGroups("learner-code", ...groups).filter(({ language }) => language !== "cpp");
  for (const program of quick("right", "other-site")) {
    const { verdict, fix, message } = await checkProgram(page, program);
    expect.soft([verdict, fix], `${program.name}: ${message}`).toEqual(["pass", undefined]);
  }
  for (const program of quick("rarely-wrong"))
    expect.soft((await checkProgram(page, program, false)).verdict, program.name).toBe("wrong");
  for (const program of quick("wrong-idea")) {
    const { fix, message } = await checkProgram(page, program);
    expect.soft([fix, message], program.name).toEqual([undefined, expect.stringContaining("It behaves like")]);
  }
});

const ZERO_BORDER = inGroups("learner-code", "one-slip")[0].source;

for (const width of [1280, 375])
  test(`at ${width} px, a border of zeros leads to line 4, and Apply leads to a pass`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 800 });
    const tab = await openTab(open);
    await tab.run(ZERO_BORDER);
    await expect(tab.verdict).toContainText("Look at line 4. One change there makes your code pass every case.", {
      timeout: 60_000,
    });
    await expect(tab.fault).toContainText("dp = [[0]");
    await expect(tab.lit).toContainText("dp[i][j] = max");
    await expect(tab.game.element.locator(".code-step")).toContainText(
      "It read 0 from outside the dungeon, and line 4 put it there.",
    );
    await tab.game.button("Which part?").click();
    await expect(tab.game.element.locator(".editor .fault-part")).toHaveText("0");
    await tab.game.button("Show the change").click();
    await expect(tab.verdict.locator("ins")).toHaveText("float('inf')");
    await tab.game.button("Apply").click();
    await expect(tab.title).toHaveText("Passed", { timeout: 60_000 });
    await expect(tab.fault).toHaveCount(0);
    await tab.game.button("Undo the change").click();
    await expect.poll(tab.text).toBe(ZERO_BORDER);
  });

test("Python's shared rows and negative indices are explained from the recording", async ({ open }) => {
  const tab = await openTab(open);
  const step = tab.game.element.locator(".code-step");
  await tab.run(inGroups("learner-code", "one-slip").find(({ name }) => name === "py-rows-2").source);
  await expect(step).toContainText("one and the same list", { timeout: 60_000 });
  await tab.game.element.evaluate((it) => it.setAttribute("problem", "min-falling-path"));
  await tab.run(`def minFallingPathSum(matrix):
    n = len(matrix)
    dp = [row[:] for row in matrix]
    for i in range(1, n):
        for j in range(n):
            dp[i][j] = matrix[i][j] + min(dp[i - 1][j - 1], dp[i - 1][j], dp[i - 1][min(j + 1, n - 1)])
    return min(dp[-1])`);
  await expect(step).toContainText("negative index", { timeout: 60_000 });
});
