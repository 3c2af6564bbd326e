// Tests the judge's cases by mutation. A mutant survives if it gets every case right.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { isRight, PROBLEMS, randomCases, solverOf } from "../code/problems.mjs";
import { atMost } from "../measure.mjs";
import { filled, rareMutants, usualMutants } from "./faults.mjs";
import { FAMILIES } from "./shapes.mjs";

/** @typedef {{ input: import("../code/problems.mjs").Input, answer: number }} Case */

/**
 * The inputs that the built judge gives to a correct solution.
 * @type {(problem: string) => Promise<Case[]>}
 */
export async function judgesCases(problem) {
  const { initSync, Judge } = await import(new URL("../../pkg/judge.js", import.meta.url).href);
  initSync({ module: readFileSync("pkg/judge_bg.wasm") });
  const judge = new Judge({ language: "javascript", problem });
  const solve = solverOf(problem);
  /** @type {Case[]} */
  const cases = [];
  for (let request = judge.advance(); request.kind !== "done"; ) {
    const inputs = /** @type {string[]} */ (request.inputs ?? [request.input ?? []].flat()).map((text) =>
      JSON.parse(text),
    );
    const solved = inputs.map((input) => ({ input, answer: solve(input) }));
    if (request.fresh === false) cases.push(...solved);
    request = judge.advance({ outcomes: solved.map(({ answer }) => ({ result: { kind: "value", value: answer } })) });
  }
  return cases;
}

/**
 * The first case that a source fails. An error or an endless loop is a failure.
 * @type {(problem: string, source: string, cases: Case[]) => Case | undefined}
 */
export function killer(problem, source, cases) {
  const solve = solverOf(problem, source);
  /** @type {Case | undefined} */
  let current;
  const search = () =>
    cases.find((each) => {
      current = each;
      return !isRight(problem, solve(each.input), each.answer);
    });
  try {
    return runInNewContext("search()", { search }, { timeout: 120_000 });
  } catch {
    return current;
  }
}

/** @type {(problem: string, mutant: import("./faults.mjs").Mutant) => boolean} */
export const isExplained = (problem, { name, equivalent }) =>
  !!equivalent || Object.keys(FAMILIES[problem]?.equivalents ?? {}).some((end) => name.endsWith(end));

/** @type {() => Promise<import("../measure.mjs").Row[]>} */
export async function measureMutants() {
  const rows = [];
  for (const problem of PROBLEMS) {
    const cases = await judgesCases(problem);
    const { shapes = [], side = 0 } = FAMILIES[problem] ?? {};
    if (shapes.some((shape) => killer(problem, filled(shape, side), cases)))
      throw new Error(`A shape of ${problem} is not correct.`);
    const mutants = [...rareMutants(problem), ...usualMutants(problem)];
    const survivors = mutants.filter(({ source }) => !killer(problem, source, cases));
    const unexplained = survivors.filter((mutant) => !isExplained(problem, mutant));
    const others = unexplained.length > 0 ? randomCases(problem, 3000, 30) : [];
    for (const { name, source } of unexplained) {
      const found = killer(problem, source, others);
      console.log(
        `  survivor: ${name}\n    ${found ? `fails on ${JSON.stringify(found.input).slice(0, 200)}` : "no random input shows it"}`,
      );
    }
    const detail = `${mutants.length} mutants on ${cases.length} cases; ${survivors.length - unexplained.length} are equivalent`;
    rows.push(atMost(`${problem}: surviving mutants`, unexplained.length, 0, "", detail));
  }
  return rows;
}
