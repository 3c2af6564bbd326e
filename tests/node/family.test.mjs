// The related problems through the package, and their listings as the page shows them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, minHealth, problems, solve, solveProblem } from "../../dist/lib/index.js";
import { initSync, Visualizer } from "../../pkg/dungeon-game.js";
import * as judge from "../../pkg/judge.js";
import { which } from "../../scripts/programs.mjs";
import { FAMILY_RUNNERS } from "./listing-runners.mjs";

await init();
initSync({ module: readFileSync(new URL("../../pkg/dungeon-game_bg.wasm", import.meta.url)) });
judge.initSync({ module: readFileSync(new URL("../../pkg/judge_bg.wasm", import.meta.url)) });

const CASES = JSON.parse(readFileSync(new URL("../cases/family.json", import.meta.url)));
const RELATED = problems().filter(({ id }) => id !== "dungeon");

test("the problems are in the order to learn them, with their LeetCode numbers", () => {
  assert.deepEqual(
    problems().map(({ leetcode }) => leetcode),
    [198, 55, 322, 63, 64, 120, 931, 174, 403, 1143, 72, 416, 741, 1463, 576, 688],
  );
});

test("solveProblem gives the known answers", () => {
  for (const { problem, input, answer } of CASES) assert.deepEqual(solveProblem(problem, input), { answer }, problem);
  assert.deepEqual(solveProblem("unique-paths", { m: 3, n: 7 }), { answer: 28 });
  assert.deepEqual(solveProblem("dungeon", { dungeon: [[-5]] }), { answer: 6 });
  assert.deepEqual(solveProblem("dungeon", { dungeon: [[0, null, 0]] }), { answer: null });
});

test("rows may be typed arrays, in every function", () => {
  const dungeon = [Int32Array.of(-2, -3, 3), Float64Array.of(-5, -10, 1), Int8Array.of(10, 30, -5)];
  assert.equal(solveProblem("dungeon", { dungeon }).answer, 7);
  assert.equal(minHealth(dungeon), 7);
  assert.equal(solveProblem("house-robber", { nums: Int32Array.of(2, 1, 1, 2) }).answer, 4);
  assert.equal(solve(dungeon).health, 7);
  assert.equal(solveProblem("min-path-sum", { grid: [Int32Array.of(1, 2, 3), Int32Array.of(4, 5, 6)] }).answer, 12);
  assert.equal(solveProblem("triangle", { triangle: [Int32Array.of(2), Int32Array.of(3, 4)] }).answer, 5);
  assert.equal(solveProblem("triangle", { triangle: JSON.parse("[[2,null],[3,4]]") }).answer, 5);
});

test("solveProblem names what is wrong with an input", () => {
  const knight = (k) => ["knight-probability", { n: 3, k, row: 0, column: 0 }];
  for (const [id, input, cause] of [
    ["house-robber", { nums: "123" }, /nums: expected an array of numbers, but got the text/],
    ["house-robber", { nums: [] }, /The length of nums: must be from 1 to 10,000, not 0/],
    ["house-robber", { nums: [1, 2.5] }, /nums\[1\]: 2\.5 is not a whole number/],
    ["house-robber", { nums: [[1]] }, /nums\[0\]: an array is not a number/],
    ["triangle", { grid: [[1]] }, /takes \{ triangle \}, but got \{ grid \}/],
    ["triangle", [[1]], /takes \{ triangle \}, but got an array/],
    ["triangle", { triangle: [[1], [2]] }, /row 1 has 1 value, but must have 2/],
    ["triangle", { triangle: [[1], [2, Number.NaN]] }, /Row 1, column 1: NaN is not a number/],
    ["unique-paths", { m: 3 }, /\{ obstacleGrid \} or \{ m, n \}/],
    ["unique-paths", { m: 0, n: 3 }, /Error: m: must be from 1 to 500, not 0/],
    ["unique-paths", { m: 3, n: 501 }, /Error: n: must be from 1 to 500, not 501/],
    ["unique-paths", { m: [3], n: 3 }, /m: an array is not a number/],
    ["min-path-sum", { grid: "[[1]]" }, /grid: expected an array of rows.* but got the text/],
    ["min-path-sum", { grid: 5 }, /grid: expected an array of rows.* but got 5/],
    ["min-path-sum", { grid: [[1.5]] }, /Row 0, column 0: 1\.5 is not a whole number/],
    ["min-path-sum", { grid: [[1, Number.NaN]] }, /Row 0, column 1: NaN is not a number/],
    ["min-path-sum", { grid: [[1, undefined]] }, /Row 0, column 1: undefined is not a number/],
    ["min-path-sum", { grid: [[1, null]] }, /Row 0, column 1: this problem has no walls/],
    ["min-path-sum", { grid: [[1, 2n]] }, /Row 0, column 1: the BigInt 2n .*Number\(\)/],
    ["min-path-sum", { grid: [BigInt64Array.of(2n)] }, /Row 0, column 0: the BigInt 2n/],
    ["dungeon", { dungeon: [[0, Number.NaN]] }, /Row 0, column 1: NaN is not a number/],
    ["dungeon", { dungeon: [[0, -Infinity]] }, /Row 0, column 1: -Infinity is past the limit/],
    ["dungeon", { dungeon: [1, 2] }, /dungeon: row 0 is 1, not an array/],
    [...knight(Number.NaN), /k: NaN is not a number/],
    [...knight(2.5), /k: 2\.5 is not a whole number/],
    [...knight(4294967297), /k: must be from 0 to 100, not 4,294,967,297/],
    [...knight(1e30), /k: must be below .*, not 1e\+30/],
    [...knight(2n), /k: the BigInt 2n/],
    ["chess", {}, /not one of/],
  ]) {
    assert.throws(() => solveProblem(id, input), cause);
  }
});

test("the other functions name such causes too", () => {
  const cells = new Int32Array(1);
  for (const [call, cause] of [
    [() => solve({ rows: -1, cols: 1, cells }), /rows: must be from 1 to 10,000, not -1/],
    [() => solve({ rows: 1, cols: 4294967297, cells }), /cols: must be from 1 to 10,000, not 4294967297/],
    [() => solve({ rows: 1, cols: 1, cells: new Float64Array(1) }), /cells must be an Int32Array.*Float64Array/],
    [() => solve(Promise.resolve([[1]])), /but got an object of type Promise/],
    [() => minHealth([Float64Array.of(1, 0.5)]), /Row 0, column 1: 0\.5 is not a whole number/],
    [() => minHealth([[1]], new Map([["cap", 5]])), /options: .* Map/],
    [() => minHealth([[1]], { cap: -1e30 }), /cap: .*-1e\+30/],
    [() => minHealth([[1]], { cap: 5n }), /cap: the BigInt 5n/],
  ]) {
    assert.throws(call, cause);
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
  return { lines: judge.listingOf(problem, language).lines, lit };
}

const isAnswer = (text, answer) =>
  typeof answer === "boolean" ? text.toLowerCase() === String(answer) : Math.abs(Number(text) - answer) < 1e-9;

const casesOf = (id) => CASES.filter(({ problem }) => problem === id);

for (const [language, { programs, run }] of Object.entries(FAMILY_RUNNERS)) {
  test(`each ${language} listing gives the known answers, has the lines that steps light, and fits the panel`, (t) => {
    if (!programs.every(which) && !process.env.CI) return t.skip(`${programs} is not installed`);
    const batch = RELATED.map(({ id }) => {
      const { lines, lit } = shown(id, language);
      assert.deepEqual(new Set(lines.map(({ marker }) => marker)), new Set(["", ...lit]), id);
      for (const { code } of lines) assert.ok(code.length <= 56, `${id}: ${code}`);
      const checker = new judge.Judge({ language, problem: id });
      const grids = casesOf(id).map(({ input }) => Object.values(input));
      return { code: lines.map(({ code }) => code).join("\n"), grids, spread: true, signature: checker.signature() };
    });
    const results = run(batch);
    const cases = RELATED.flatMap(({ id }) => casesOf(id));
    assert.deepEqual(
      cases.filter(({ answer }, index) => !isAnswer(results[index], answer)),
      [],
    );

    const samples = batch.map((listing, index) => ({
      ...listing,
      code: judge.wrongSample(RELATED[index].id, language),
    }));
    const mistaken = run(samples, { mayOverflow: true });
    const wrong = new Set(
      cases.filter(({ answer }, index) => !isAnswer(mistaken[index], answer)).map(({ problem }) => problem),
    );
    assert.deepEqual(wrong, new Set(RELATED.map(({ id }) => id)), "each wrong sample is wrong");
  });
}
