/** Tells code from a grid, and one language from another. The first view has this, so it stays small. */

import type { Language } from "../../../pkg/judge.js";

/** For each language, in the order of testing, what no later one has. */
const SIGNS: [Language, RegExp][] = [
  ["python", /^[ \t]*(async )?def \w+\s*\(|^[ \t]*class \w+(\([\w. ,]*\))?:\s*$/m],
  ["cpp", /^[ \t]*#\s*include\b|\bvector\s*<|\bpublic\s*:|\bstd::|Solution::|\blong long\b|\b(int|double) \w+\[\w/m],
  ["cpp", /\bbool \w+\(|\((const )?string[ &]+\w+\s*[,)]/],
  ["java", /\b(int|long|float|double|char|boolean|void|String|List<[\w<>]+>)(\s*\[\s*\])*[ \t]+\w+\s*\([^()]*\)\s*\{/],
  [
    "typescript",
    /[\w)]\s*:\s*((number|string|boolean)\b|(Readonly)?Array<)|^[ \t]*(export )?(type \w+ =|interface \w+)/m,
  ],
  ["javascript", /\bfunction\b[\s\w$*]*\(|=>|\bclass \w+\s*\{/],
];

/** The languages that are not run here: a sign of each, and a sign that the code is in one of ours after all. */
const OTHER_SIGNS: [string, RegExp, RegExp?][] = [
  ["Swift", /^[ \t]*(\w+ )*func \w+\s*\([^()]*\)\s*->/m],
  ["Go", /^func (\([^()]*\) )?\w+\s*\(/m],
  ["Rust", /^[ \t]*(pub )?fn \w+\s*[(<]/m],
  ["Kotlin", /^[ \t]*(private |public )?fun \w+\s*\(/m],
  ["Ruby", /^[ \t]*end[ \t]*$/m, /[:;{][ \t]*$/m],
  [
    "C#",
    /^using System|\.Length\b|\bMath\.M(in|ax)\(|\bIList<|\bpublic (int|double|bool) [A-Z]\w+\(/m,
    /\.length\b|\bMath\.m|\bdef\b|\bjava\./,
  ],
  ["C", /\*\s*\w+,\s*int \w+Size\b|\(char ?\* ?\w+,|=\s*[mc]alloc\(/, /\bclass\b|\bvector\b|\bstd\b|\bnew\b/],
];

/** Comments and docstrings often quote another language. Each is replaced by a space. */
const COMMENTS = /\/\*[\s\S]*?(\*\/|(?![\s\S]))|\/\/.*|"""[\s\S]*?"""|^[ \t]*# (?!include).*/gm;

/** The most characters of code that are checked. */
export const LONGEST_SOURCE = 1_000_000;

/** Test data can fill most of a long file, so the code is looked for in this many characters at each end. */
const END_LENGTH = 50_000;

function codeIn(source: string): string {
  const isLong = source.length > 2 * END_LENGTH;
  const ends = isLong ? [source.slice(0, END_LENGTH), source.slice(-END_LENGTH)] : [source];
  return ends.map((end) => end.replace(COMMENTS, " ")).join("\n");
}

export function recognise(source: string): Language | undefined {
  const code = codeIn(source);
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

/** The name of the code's language, if it is one that is not run here. */
export function otherLanguage(source: string): string | undefined {
  const code = codeIn(source);
  return OTHER_SIGNS.find(([, sign, ours]) => sign.test(code) && !ours?.test(code))?.[0];
}

/** Whether a text has a function that returns something. A grid may come as a line of code, but has none. */
export function isSolution(text: string): boolean {
  if (/\breturn\b/.test(text)) return (recognise(text) ?? otherLanguage(text)) !== undefined;
  // In these two, the last expression of a function is its result.
  const language = otherLanguage(text);
  return (language === "Rust" || language === "Ruby") && /\bimpl\b|\bdef\b/.test(text);
}

/** Whether a text has the line that a runner prints. The runner's own source has its start too, in quotes. */
export const isRunnerOutput = (text: string): boolean => /(^|\s)DG\d+:[0-9a-f]{8}/.test(text);
