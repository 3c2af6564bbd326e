// The names that `docs/api.md` has promised. A release may add to them, but never drop one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../../dist/lib/index.js";

await api.init();

const CLASSIC = JSON.parse("[[-2,-3,3],[-5,-10,1],[10,30,-5]]");
/** Stepping back and forth between the first two rooms heals him. */
const WITH_LAPS = JSON.parse("[[0,5,-30]]");

function assertHas(value, names) {
  const missing = names.filter((name) => !Object.hasOwn(value, name));
  assert.deepEqual(missing, [], JSON.stringify(value));
}

function firstStep(kind, algorithm) {
  const step = [...api.steps(CLASSIC, { algorithm })].find((step) => step.kind === kind);
  assert.ok(step, `${algorithm} has no step of the kind ${kind}`);
  return step;
}

test("the released algorithms keep their ids, kinds and order", () => {
  const released = JSON.parse(readFileSync(new URL("../cases/released-algorithms.json", import.meta.url)));
  const ids = released.map(({ id }) => id);
  const kept = api.algorithms().filter(({ id }) => ids.includes(id));
  assert.deepEqual(
    kept.map(({ id, kind }) => ({ id, kind })),
    released,
  );
});

test("each result keeps its fields", () => {
  assertHas(api.solve(CLASSIC), ["health", "path", "table"]);
  assertHas(api.solve(CLASSIC).path[0], ["row", "col", "health"]);
  assertHas(api.parse("[[1]]"), ["grid", "notes"]);
  assertHas(api.algorithms()[0], ["id", "title", "kind"]);
  assertHas(api.counterexample("no-clamp"), ["grid", "expected", "got"]);
  assertHas(api.potionTradeoff(CLASSIC)[0], ["potions", "health"]);
  assertHas(api.survival(CLASSIC, { health: 7, slip: 0.25 }), ["chance", "chances", "policy", "curve"]);
  assertHas(api.problems()[0], ["id", "title", "leetcode"]);
  assertHas(api.solveProblem("triangle", { triangle: [[2], [3, 4]] }), ["answer"]);
});

test("each kind of step keeps its fields", () => {
  const kinds = [
    ["fill", "table", ["row", "col", "value", "reads"]],
    ["walk", "table", ["row", "col", "health"]],
    ["call", "memo", ["row", "col"]],
    ["hit", "memo", ["row", "col", "value"]],
    ["route", "brute-force", ["need", "best"]],
    ["probe", "binary-search", ["health", "survives"]],
    ["sweep", "value-iteration", ["changes"]],
  ];
  for (const [kind, algorithm, fields] of kinds) assertHas(firstStep(kind, algorithm), ["text", ...fields]);
  const reading = [...api.steps(CLASSIC)].find((step) => step.reads?.length > 0);
  assertHas(reading.reads[0], ["row", "col", "value", "chosen"]);
});

test("laps are named in the path and in the walk", () => {
  const rules = { moves: "four-way" };
  const visit = api.solve(WITH_LAPS, rules).path.find((visit) => visit.laps);
  // He has 6 on arriving and needs 31, and each lap gives 5.
  assert.deepEqual(visit, { row: 0, col: 1, health: 31, laps: 5 });
  const walk = [...api.steps(WITH_LAPS, rules)].find((step) => step.laps);
  assert.deepEqual(walk, { kind: "walk", text: walk.text, ...visit });
});

test("each mistake's counterexample gives the two answers that it names", () => {
  for (const { id } of api.algorithms().filter(({ kind }) => kind === "mistake")) {
    const { grid, expected, got } = api.counterexample(id);
    const rules = id === "plain-dijkstra" ? { moves: "four-way" } : {};
    assert.equal(api.minHealth(grid, rules), expected, id);
    assert.equal(api.solve(grid, { ...rules, algorithm: id }).health, got, id);
    assert.notEqual(got, expected, id);
  }
});

test("an algorithm is refused under rules that it does not fit", () => {
  assert.throws(() => api.solve(CLASSIC, { algorithm: "dijkstra" }), { name: "Error", message: /right-down/ });
});
