// The related problems through the package, and their listings as the page shows them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, problems, solveProblem } from "../../dist/lib/index.js";
import { initSync, Visualizer } from "../../pkg/dungeon-game.js";
import { which } from "../../scripts/programs.mjs";
import { RUNNERS } from "./listing-runners.mjs";

await init();
initSync({ module: readFileSync(new URL("../../pkg/dungeon-game_bg.wasm", import.meta.url)) });

const CASES = JSON.parse(readFileSync(new URL("../cases/family.json", import.meta.url)));
const RELATED = problems().filter(({ id }) => id !== "dungeon");

test("the problems are in the order to learn them, with their LeetCode numbers", () => {
  assert.deepEqual(
    problems().map(({ leetcode }) => leetcode),
    [63, 64, 120, 931, 174, 741, 1463, 576, 688],
  );
});

test("solveProblem gives the known answers", () => {
  for (const { problem, input, answer } of CASES) assert.deepEqual(solveProblem(problem, input), { answer }, problem);
  assert.deepEqual(solveProblem("unique-paths", { m: 3, n: 7 }), { answer: 28 });
  assert.deepEqual(solveProblem("dungeon", { dungeon: [[-5]] }), { answer: 6 });
  assert.deepEqual(solveProblem("dungeon", { dungeon: [[0, null, 0]] }), { answer: null });
});

test("solveProblem names what is wrong with an input", () => {
  for (const [id, input, cause] of [
    ["triangle", { grid: [[1]] }, /takes \{ triangle \}/],
    ["triangle", [[1]], /takes \{ triangle \}/],
    ["unique-paths", { m: 3 }, /\{ obstacleGrid \} or \{ m, n \}/],
    ["min-path-sum", { grid: "[[1]]" }, /grid: expected a number or an array/],
    ["min-path-sum", { grid: [[1.5]] }, /1\.5/],
    ["knight-probability", { n: 3, k: Number.NaN, row: 0, column: 0 }, /k: .* not a whole number/],
    ["chess", {}, /not one of/],
  ]) {
    assert.throws(() => solveProblem(id, input), cause);
  }
});

/** The listing on screen, and the markers that the example's steps light. */
function shown(problem, language) {
  const core = new Visualizer();
  core.configure(["problem", "language"], [problem, language]);
  while (core.work());
  const lit = Array.from({ length: core.stepCount() + 1 }, (_, step) => {
    core.seek(step);
    return core.view().panes[0].line;
  });
  return { lines: core.listing().lines, lit };
}

for (const language of ["python", "javascript"]) {
  test(`each ${language} listing gives the known answers, has the lines that steps light, and fits the panel`, (t) => {
    const { programs, run } = RUNNERS[language];
    if (!programs.every(which) && !process.env.CI) return t.skip(`${programs} is not installed`);
    const cases = RELATED.map(({ id }) => CASES.filter(({ problem }) => problem === id));
    const batch = RELATED.map(({ id }, index) => {
      const { lines, lit } = shown(id, language);
      assert.deepEqual(new Set(lines.map(({ marker }) => marker)), new Set(["", ...lit]), id);
      for (const { code } of lines) assert.ok(code.length <= 56, `${id}: ${code}`);
      const grids = cases[index].map(({ input }) => Object.values(input));
      return { code: lines.map(({ code }) => code).join("\n"), grids, spread: true };
    });
    assert.deepEqual(
      run(batch).map(Number),
      cases.flat().map(({ answer }) => answer),
    );
  });
}
