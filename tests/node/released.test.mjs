// The API's results, as release 16fbdd5 gave them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "../../dist/lib/index.js";
import { apiCalls, resultOf } from "../release/calls.mjs";

const released = (name) => JSON.parse(readFileSync(new URL(`../cases/released-${name}.json`, import.meta.url)));

await api.init();

test("the released algorithms keep their ids, kinds and order", () => {
  const ids = released("algorithms").map(({ id }) => id);
  const kept = api.algorithms().filter(({ id }) => ids.includes(id));
  assert.deepEqual(
    kept.map(({ id, kind }) => ({ id, kind })),
    released("algorithms"),
  );
});

test("every released call gives the same numbers and the same steps", () => {
  const [calls, results] = [apiCalls(released("algorithms").map(({ id }) => id)), released("results")];
  assert.equal(calls.length, results.length);
  for (const [index, call] of calls.entries()) {
    assert.deepEqual(resultOf(api, call), results[index], JSON.stringify(call));
  }
});
