// Whole files as learners have them. Each must get what `tests/cases/solutions.json` says.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { check } from "./my-code.mjs";

const saying = (pattern) => expect.stringMatching(pattern);

/** For each case that does not simply pass, its `expect` as the fields of a result. */
const RESULTS = {
  "two-const-versions": { verdict: "error", line: 7, message: saying(/two versions.*Keep one/) },
  "python-pasted": { verdict: "wrong", language: "python", got: 1 },
  "java-pasted": { verdict: "error", language: "java", runner: { name: "Check.java" } },
  "nan-hidden": { verdict: "wrong", message: saying(/NaN.*outside/) },
  "no-return": { verdict: "wrong", message: saying(/undefined/) },
  "global-memo": { verdict: "wrong", message: saying(/between calls/) },
  "memo-marker-collides": { verdict: "timeout" },
  "small-infinity": { verdict: "wrong", message: saying(/100,?000.*infinity|infinity.*100,?000/i) },
  "log-once-wrong": { verdict: "wrong" },
  "forward-two-tables": { verdict: "wrong", message: saying(/forward/i) },
};

const FURTHER = {
  "memo-marker-collides": ({ grid }) => {
    expect(grid.flat().length).toBeGreaterThan(100);
    expect(grid.flat().filter(Boolean)).toEqual([-1]);
  },
  "log-once-wrong": ({ printed, grid }) =>
    expect(printed.replaceAll(" ", "")).toBe(`HELLO_DEBUG${JSON.stringify(grid)}\n`),
  "global-memo": ({ grid, expected }, source) =>
    expect(new Function(`${source}; return calculateMinimumHP`)()(grid)).toBe(expected),
};

for (const { kind, source, expect: wanted } of JSON.parse(readFileSync("tests/cases/solutions.json"))) {
  test(`${kind}: ${wanted}`, async ({ open }) => {
    const result = await check(await open(), source);
    expect(result).toMatchObject(wanted.startsWith("pass") ? { verdict: "pass" } : RESULTS[kind]);
    FURTHER[kind]?.(result, source);
  });
}
