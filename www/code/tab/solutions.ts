/** Which problem a text solves, as far as its names show. */

import { problems } from "../../../pkg/dungeon-game.js";
import type { Signature } from "../../../pkg/judge.js";
import { newJudge } from "../check.js";

const signatures = new Map<string, Signature>();

export function signatureOf(problem: string): Signature {
  let signature = signatures.get(problem);
  if (!signature) {
    const judge = newJudge({ language: "javascript", problem });
    signature = judge.signature();
    judge.free();
    signatures.set(problem, signature);
  }
  return signature;
}

const namesOf = (problem: string): string[] => [signatureOf(problem).function, ...signatureOf(problem).otherNames];

/** The problems whose function this text names. */
export function problemsIn(text: string): { id: string; title: string }[] {
  return problems().filter(({ id }) => new RegExp(`\\b(${namesOf(id).join("|")})\\b`).test(text));
}

/** Whether a text defines the function of some problem, and does not only call it. */
export function definesSolution(text: string): boolean {
  const names = problems().flatMap(({ id }) => namesOf(id));
  const name = `(${names.join("|")})`;
  const declared = `\\b(def|func|fun|function|var|let|const|int|long|double|bool|boolean)\\s+(Solution::)?${name}\\b`;
  const method = `\\b${name}\\s*\\([^()]*\\)\\s*(:\\s*\\w+\\s*)?\\{`;
  const assigned = `\\b${name}\\s*[=:]\\s*(function\\b|\\([^()]*\\)\\s*=>|\\w+\\s*=>)`;
  return new RegExp(`${declared}|${method}|${assigned}`).test(text);
}

/** Other sites give the function other names, but keep this class. */
export const definesClass = (text: string): boolean => /^[ \t]*(\w+ )*class Solution\b/m.test(text);
