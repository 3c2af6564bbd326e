// What the tests of C++ and Java share.
import { runRunner } from "../../bench/code/compilers.mjs";
import { expect } from "../browser/fixtures.mjs";
import { check, solution as fromFile } from "../browser/my-code.mjs";

/** A correct solution from the benchmark, such as "memo.cpp". Each pair of texts is one change to it. */
export function solution(name, ...changes) {
  const source = fromFile(`${name.split(".")[1]}/${name}`);
  return changes.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, source);
}

/** The number of the first line that holds `text`. */
export const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

/** Gets the runner, runs it with the real compiler, and pastes back what it printed. */
export async function throughRunner(game, source, { flags, ...options } = {}) {
  await game.element.evaluate((element) => element.removeAttribute("runtimes"));
  const { verdict, runner } = await check(game, source, options);
  expect(verdict).toBe("error");
  const output = runRunner(runner, flags);
  return { runner, output, result: await check(game, source, { ...options, output }) };
}
