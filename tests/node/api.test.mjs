import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../../dist/lib/index.js";

const CLASSIC = [
  [-2, -3, 3],
  [-5, -10, 1],
  [10, 30, -5],
];
const cases = (name) => JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url)));

test("nothing works before init, which is safe to call again", async () => {
  assert.throws(() => api.solve(CLASSIC), /await init\(\)/);
  await Promise.all([api.init(), api.init()]);
  await api.init();
  assert.equal(api.minHealth(CLASSIC), 7);
});

test("the package exports what it promises, and no more", () => {
  const names = [
    "algorithms",
    "counterexample",
    "init",
    "minHealth",
    "parse",
    "potionTradeoff",
    "problems",
    "solve",
    "solveProblem",
    "steps",
    "survival",
  ];
  assert.deepEqual(Object.keys(api).sort(), names);
});

test("both forms of a grid give the classic table and route as plain objects", () => {
  const path = [
    [0, 0, 5],
    [0, 1, 2],
    [0, 2, 5],
    [1, 2, 6],
    [2, 2, 1],
  ].map(([row, col, health]) => ({ row, col, health }));
  const expected = { health: 7, path, table: JSON.parse("[[7,5,2],[6,11,5],[1,1,6]]") };
  assert.deepEqual(api.solve(CLASSIC), expected);
  assert.deepEqual(api.solve({ rows: 3, cols: 3, cells: Int32Array.from(CLASSIC.flat()) }), expected);
  assert.deepEqual(api.solve([[0, null, 0]]), { health: null, path: [], table: [[null, null, 1]] });
});

test("steps is an iterator of fills and then the walk, and can be left early", () => {
  const all = [...api.steps(CLASSIC)];
  assert.deepEqual(
    all.map((step) => step.value ?? step.health),
    [6, 1, 1, 5, 11, 6, 2, 5, 7, 5, 2, 5, 6, 1],
  );
  assert.deepEqual(
    all.map((step) => step.kind),
    [...Array(9).fill("fill"), ...Array(5).fill("walk")],
  );
  const [first] = api.steps({ rows: 2000, cols: 2000, cells: new Int32Array(4_000_000) });
  assert.deepEqual([first.row, first.col], [1999, 1999]);
});

test("health stays exact far past 32 bits", () => {
  assert.equal(api.minHealth([Array(10_000).fill(-1e9)]), 1e13 + 1);
});

test("bad input throws an Error naming the place and the cause, and the module goes on", () => {
  const bad = [
    [[], /empty/],
    [[[1, 2], [3]], /row 1 has length 1/],
    [[[1, 2.5]], /Row 0, column 1: 2.5 is not a whole number/],
    [[[1], [Number.NaN]], /Row 1, column 0: NaN is not a number/],
    [[["3"]], /Row 0, column 0: the text “3”/],
    [[[undefined]], /Row 0, column 0: undefined/],
    [[[0, 1e9 + 1]], /Row 0, column 1: 1000000001 is past the limit/],
    [[[-(2 ** 31)]], /past the limit/],
    [{ rows: 1, cols: 1, cells: Int32Array.of(-(2 ** 31)) }, /past the limit/],
    [{ rows: 2, cols: 2, cells: new Int32Array(3) }, /length 3/],
    [[Array(10_001).fill(0)], /10,000 a side/],
    [null, /expected an array of rows/],
  ];
  for (const call of [api.solve, api.minHealth, api.steps]) {
    for (const [grid, message] of bad) assert.throws(() => call(grid), { name: "Error", message });
    assert.throws(() => call(CLASSIC, { capp: 3 }), /“capp”: unknown option/);
    assert.throws(() => call(CLASSIC, { cap: 0 }), /cap: must be at least 1/);
  }
  assert.equal(api.solve(CLASSIC).health, 7);
});

test("minHealth reads tall rows band by band: it agrees with the table, and names a bad room in any band", () => {
  const tall = (rows) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: 5 }, (_, col) => (row % 6 === 2 && col === 2 ? null : ((row * 31 + col * 17) % 23) - 15)),
    );
  for (let rows = 1; rows <= 26; rows++) assert.equal(api.minHealth(tall(rows)), api.solve(tall(rows)).health);
  assert.equal(api.minHealth(tall(19).with(9, Array(5).fill(null))), null);
  for (let row = 1; row < 19; row++) {
    const grid = tall(19);
    assert.throws(() => api.minHealth(grid.with(row, [1, 2, 3, 0.5, 5])), new RegExp(`Row ${row}, column 3: 0.5`));
    assert.throws(() => api.minHealth(grid.with(row, [1, 2])), new RegExp(`row ${row} has length 2`));
  }
});

test("every case of the follow-up rules holds", () => {
  for (const { call, grid, options, health, chance, front } of cases("rules")) {
    const result = { ...api }[call](grid, options);
    if (call === "solve") assert.deepEqual([result.health, api.minHealth(grid, options)], [health, health]);
    else if (call === "survival") assert.ok(Math.abs(result.chance - chance) < 1e-8);
    else assert.deepEqual(result, front);
  }
});

test("every spelling that must be read is read, and every one that must be refused is", () => {
  for (const { text, expect, grid } of cases("spellings")) {
    if (expect === "read") assert.deepEqual(api.parse(text).grid, grid);
    if (expect === "refuse") assert.throws(() => api.parse(text), /Line \d+, column \d+/);
  }
});

test("the manual's example prints what its comments say", () => {
  const [, example] = readFileSync("docs/api.md", "utf8").match(/```js\n(.*?)```/s);
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", example], { encoding: "utf8" });
  const promised = [...example.matchAll(/\/\/ (.+)/g)].map(([, comment]) => comment);
  // The steps between them print sentences.
  assert.deepEqual(printed.match(/^\d+$/gm), promised);
});
