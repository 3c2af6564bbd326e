// A quick sample of `npm run bench -- mutants`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PROBLEMS } from "../../bench/code/problems.mjs";
import { filled, rareMutants } from "../../bench/mutants/faults.mjs";
import { FAMILIES } from "../../bench/mutants/shapes.mjs";
import { isExplained, judgesCases, killer } from "../../bench/mutants/suite.mjs";

for (const problem of PROBLEMS)
  test(`${problem}: a correct shape passes the judge's cases, and a sample of its mutants does not`, async () => {
    const cases = await judgesCases(problem);
    const { shapes, side } = FAMILIES[problem];
    assert.equal(killer(problem, filled(shapes[0], side), cases), undefined);
    const sample = rareMutants(problem)
      .filter((mutant) => !isExplained(problem, mutant))
      .filter((_, index) => index % 4 === 0);
    assert.ok(sample.length > 0);
    const survivors = sample.filter(({ source }) => !killer(problem, source, cases));
    assert.deepEqual(
      survivors.map(({ name }) => name),
      [],
    );
  });
