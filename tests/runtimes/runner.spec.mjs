// The runners, compiled by the real g++ and java.
import { runFile, runRunner } from "../../bench/code/compilers.mjs";
import { bruteForce } from "../../bench/code/native.mjs";
import { expect, pasteOn, test } from "../browser/fixtures.mjs";
import { check, MyCode } from "../browser/my-code.mjs";
import { lineOf, solution, throughRunner } from "./compiled.mjs";

const NO_FLOOR = ["max(1, ", "max(0, "];
const STEP = "dp[i][j] = need <= 0 ? 1 : need;";

test("a Java rolling row is blamed on its line, by the steps on the screen", async ({ open, page }) => {
  const source = solution("rolling-row.java", NO_FLOOR);
  const game = await open("mode=check");
  await new MyCode(game).run(source);
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Download").click()]);
  await game.button("Show").click();
  const runner = { name: download.suggestedFilename(), text: await game.element.getByLabel("Check.java").inputValue() };
  const output = runFile(runner, await game.element.locator(".command").textContent());
  expect(output).toMatch(/^Wrong answer\. Your code returns 0\. The answer is 1\./);
  expect(runner.text.length).toBeLessThan(64_000);
  source.split("\n").forEach((line, at) => void expect(runner.text.split("\n")[at]).toContain(line));

  const box = game.element.getByLabel("Paste what it prints");
  await pasteOn(box, output.trim().slice(0, -20));
  await expect(new MyCode(game).verdict).toContainText("cut short");
  await pasteOn(box, output);
  await expect(new MyCode(game).verdict).toContainText(`room (0, 1), written by line ${lineOf(source, "max(0")}`);
  await expect(game.button("Smallest failing grid")).toBeVisible();
});

test("a runner's output is read after a reload, on the page or in the editor", async ({ open, page }) => {
  const source = solution("rolling-row.java", NO_FLOOR);
  const tab = new MyCode(await open("mode=check"));
  const outputOfRunner = async () => {
    await tab.game.button("Show").click();
    return runRunner({ name: "Check.java", text: await page.getByLabel("Check.java").inputValue() });
  };
  await tab.run(source);
  const ofAllCases = await outputOfRunner();
  await tab.language.selectOption("python");
  await tab.game.button("Watch").click();
  await page.reload();
  await tab.game.ready();
  await pasteOn(page.locator("body"), ofAllCases);
  await expect(tab.verdict).toContainText(`written by line ${lineOf(source, "max(0")}`);

  await pasteOn(page.locator("body"), "[[-1,-2],[-3,-4]]");
  await tab.game.button("Run on this grid").click();
  const ofOneGrid = await outputOfRunner();
  await page.reload();
  await pasteOn(tab.editor, ofOneGrid);
  await expect(tab.title).toHaveText("Passed");
  expect(await tab.text()).not.toContain("DG2");
});

test("a line is refused by name if it is cut, changed, foreign or missing, but not if it is wrapped", async ({
  open,
}) => {
  const game = await open("mode=check");
  const source = solution("bordered.java");
  const { output, result } = await throughRunner(game, source);
  expect(result.verdict).toBe("pass");
  const line = output.trim().split("\n").at(-1);
  expect(line.length).toBeLessThan(1000);
  const flipped = line.slice(0, 40) + (line[40] === "A" ? "B" : "A") + line.slice(41);
  for (const [cause, text, code = source, grid] of [
    ["cut short", line.slice(0, -3)],
    ["cut short", line.slice(0, 60)],
    ["damaged", flipped],
    ["another version", line.replace("DG2", "DG1")],
    ["no result line", "Passed."],
    ["other code", line, source.replace("need <= 0", "need < 0")],
    ["other inputs", line, source, [[-3, 5]]],
  ]) {
    const refused = await check(game, code, { output: text, grid });
    expect(refused).toMatchObject({ verdict: "error", message: expect.stringContaining(cause) });
    expect(refused.runner.name).toBe("Check.java");
  }
  const wrapped = `${line.replace(/.{60}/g, "$&\r\n")}\n\n...Program finished with exit code 0`;
  expect((await check(game, source, { output: wrapped })).verdict).toBe("pass");
});

for (const language of ["cpp", "java"]) {
  const changed = (to) => solution(`bordered.${language}`, [STEP, to]);
  const line = lineOf(solution(`bordered.${language}`), STEP);
  const print = { cpp: 'printf("need %d;", need);', java: 'System.out.printf("need %d;", need);' }[language];

  test.describe(language, () => {
    test("a whole file passes, with its imports, its prints and its own main", async ({ open }) => {
      const { output, result } = await throughRunner(await open("mode=check"), solution(`edges-first.${language}`));
      expect(output).toMatch(/^Passed\./);
      expect(result).toMatchObject({ verdict: "pass", language });
    });

    test("a slip gets the grid, the mistake, the room and the line that JavaScript gets", async ({ open }) => {
      const game = await open("mode=check");
      const { result } = await throughRunner(game, changed(`dp[i][j] = need; ${print}`));
      const script = `function calculateMinimumHP(d) {
        const m = d.length, n = d[0].length, dp = Array.from({ length: m + 1 }, () => Array(n + 1).fill(Infinity));
        dp[m][n - 1] = 1;
        for (let i = m - 1; i >= 0; i--) for (let j = n - 1; j >= 0; j--)
          dp[i][j] = Math.min(dp[i + 1][j], dp[i][j + 1]) - d[i][j];
        return dp[0][0];
      }`;
      const { grid, got, mistake, blame } = await check(game, script);
      expect(mistake).toBeDefined();
      expect(result).toMatchObject({ grid, got, mistake, blame: { ...blame, line }, expected: bruteForce(grid) });
      expect(result.printed).toContain(`need ${got};`);
    });

    test("a write of a conditional expression is recorded", async ({ open }) => {
      const game = await open("mode=check");
      for (const slip of [
        "dp[i][j] = need < 0 ? 1 : need;",
        "dp[i][j] = need >= 0 ? need : 1;",
        "dp[i][j] = need > 0 ? need : need == 0 ? 0 : 1;",
        "dp[i][j] = need + 1 > 0 && m > 0 ? need : 1;",
      ]) {
        const { result } = await throughRunner(game, changed(slip));
        expect(result.blame, slip).toMatchObject({ line, got: 0, expected: 1 });
      }
    });

    test("a failure that needs many rooms is shown on few more than it needs", async ({ open }) => {
      const source = solution(`bordered.${language}`, [language === "cpp" ? "INT_MAX" : "Integer.MAX_VALUE", "20000"]);
      const { result } = await throughRunner(await open("mode=check"), source);
      expect(result.verdict).toBe("wrong");
      // The border wins once a room needs more than 20,000, and one room costs at most 1,000.
      expect(result.grid.flat().length).toBeLessThan(30);
      expect(result.expected).toBe(bruteForce(result.grid));
    });

    test("an index outside the table is reported with its line and its grid", async ({ open }) => {
      const { output, result } = await throughRunner(await open("mode=check"), changed("dp[i][j + 2] = need;"));
      expect(output).toContain(`Error on line ${line}`);
      expect(result).toMatchObject({ verdict: "error", line, grid: [[0]] });
    });

    test("an endless recursion is named", async ({ open }) => {
      const source = solution(`memo.${language}`, ["solve(dungeon, i + 1, j)", "solve(dungeon, i, j)"]);
      const { output, result } = await throughRunner(await open("mode=check"), source);
      expect(output).toContain("base case");
      expect(result).toMatchObject({ verdict: "error", message: expect.stringMatching(/stack ?overflow/i) });
    });

    test("an endless loop times out", async ({ open }) => {
      const { output, result } = await throughRunner(
        await open("mode=check"),
        changed("while (need > 0) dp[i][j] ^= 1;"),
      );
      expect(output).toMatch(/^Timed out/);
      expect(result).toMatchObject({ verdict: "timeout", grid: [[0]] });
    });

    test("a memo whose marker is a real value is named", async ({ open }) => {
      const source = {
        cpp: solution(
          "memo.cpp",
          ["!= -1", "!= 1"],
          ["memset(dp, -1, sizeof(dp))", "for (auto& row : dp) fill_n(row, 201, 1)"],
        ),
        java: solution("memo.java", ["!= null", "!= null && dp[i][j] != 1"]),
      }[language];
      const { result } = await throughRunner(await open("mode=check"), source);
      expect(result).toMatchObject({ verdict: "timeout", message: expect.stringContaining("its memo forgets") });
    });

    test("state that is kept between calls is named", async ({ open }) => {
      const source = {
        cpp: solution(
          "memo.cpp",
          ["class Solution {\n    int dp[201][201];", "int dp[201][201];\nclass Solution {"],
          ["!= -1", "!= 0"],
          ["memset(dp, -1, sizeof(dp));", ""],
        ),
        java: solution("memo-map.java", ["Map<Pair", "static Map<Pair"]),
      }[language];
      const { output, result } = await throughRunner(await open("mode=check"), source);
      expect(output).toContain("from one call to the next");
      expect(result).toMatchObject({ verdict: "wrong", message: expect.stringMatching(/between calls/) });
      // Only in C++ can a value that was never set cause the same symptom.
      for (const text of [output, result.message]) expect(text.includes("before it is set")).toBe(language === "cpp");
      expect(result.blame).toBeUndefined();
    });

    test("the compiler's error can be pasted, and shows at its line", async ({ open }) => {
      const { result } = await throughRunner(await open("mode=check"), changed("dp[i][j] = neeed;"));
      expect(result).toMatchObject({ verdict: "error", line });
      expect(result.runner).toBeUndefined();
    });

    test("a copy that answers differently is dropped, and the table comes from each room's answer", async ({
      open,
    }) => {
      const inCopy = {
        cpp: 'strstr(__FILE__, "recording") != nullptr',
        java: 'new Error().getStackTrace()[0].getFileName().equals("Copy.java")',
      }[language];
      const { result } = await throughRunner(await open("mode=check"), changed(`dp[i][j] = ${inCopy} ? 77 : need;`));
      expect(result).toMatchObject({ verdict: "wrong", blame: { row: 0, col: 0 } });
      expect(result.blame.line).toBeUndefined();
    });
  });
}

test("Java gives a verdict when the recording copy does not compile", async ({ open }) => {
  // A variable hides the recorder's class from the copy.
  const source = solution("rolling-row.java", NO_FLOOR, ["int rows", "int DgRecorder, rows"]);
  const { result } = await throughRunner(await open("mode=check"), source);
  expect(result).toMatchObject({ verdict: "wrong", blame: { row: 0, col: 0 } });
  expect(result.blame.line).toBeUndefined();
});

test("C++ gives a verdict when the recording copy does not compile", async ({ open }) => {
  const game = await open("mode=check");
  const source = solution("memo.cpp", ["max(1, min", "max(0, min"], ["int down", "int dgFrame = 0, down"]);
  const { result } = await throughRunner(game, source);
  const second = await check(game, source, { output: runRunner(result.runner) });
  expect(second).toMatchObject({ verdict: "wrong", blame: { row: 0, col: 0 } });
  expect(second.blame.line).toBeUndefined();
});

test("the Java runner also works as Main.java under javac, as online compilers run it", async ({ open }) => {
  const game = await open("mode=check");
  const source = solution("in-place.java", NO_FLOOR);
  const { runner } = await check(game, source, { language: "java" });
  const output = runFile({ ...runner, name: "Main.java" }, "javac Main.java && java Main");
  expect((await check(game, source, { language: "java", output })).blame.line).toBe(lineOf(source, "max(0"));
});

test("the C++ runner checks the learner's own grid, also where there is no fork", async ({ open }) => {
  const grid = [
    [-3, 9, -2],
    [-4, -1, -5],
  ];
  const source = solution("memo-reference.cpp", NO_FLOOR);
  const { result } = await throughRunner(await open("mode=check"), source, { grid, flags: "-DNO_POSIX" });
  expect(result).toMatchObject({ verdict: "wrong", grid, got: 3, expected: bruteForce(grid) });
  expect(result.blame).toEqual({ row: 0, col: 1, line: lineOf(source, "max(0"), got: 0, expected: 1 });
});
