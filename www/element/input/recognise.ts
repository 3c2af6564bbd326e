/** Tells code from a grid, and one language from another. The first view has this, so it stays small. */

import type { Language } from "../../../pkg/judge.js";

/** For each language, in the order of testing, what no later one has. */
const SIGNS: [Language, RegExp][] = [
  ["python", /^[ \t]*def \w+\s*\(|^[ \t]*class \w+(\([\w. ,]*\))?:\s*$/m],
  ["cpp", /^[ \t]*#\s*include\b|\bvector\s*<|\bpublic\s*:|\bstd::/m],
  ["java", /\b(int|long|double|void)(\s*\[\s*\])*\s+\w+\s*\([^()]*\)\s*\{/],
  ["typescript", /[\w)]\s*:\s*(number\b|(Readonly)?Array<)|^[ \t]*(export )?(type \w+ =|interface \w+)/m],
  ["javascript", /\bfunction\b[\s\w$*]*\(|=>|\bclass \w+\s*\{/],
];

/** Comments and docstrings often quote another language. Each is replaced by a space. */
const COMMENTS = /\/\*[\s\S]*?(\*\/|$)|\/\/.*|"""[\s\S]*?"""/g;

/** The most characters of code that are checked. */
export const LONGEST_SOURCE = 100_000;

export function recognise(source: string): Language | undefined {
  const code = source.slice(0, LONGEST_SOURCE).replace(COMMENTS, " ");
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

/** Whether a text has a function that returns something. A grid may come as a line of code, but has none. */
export function isSolution(text: string): boolean {
  const ends = [text.slice(0, LONGEST_SOURCE), text.slice(-LONGEST_SOURCE)];
  return /\breturn\b/.test(text) && ends.some((end) => recognise(end) !== undefined);
}

/** Whether a text has the line that a runner prints. The runner's own source has its start too, in quotes. */
export const isRunnerOutput = (text: string): boolean => /(^|\s)DG\d+:[0-9a-f]{8}/.test(text);
