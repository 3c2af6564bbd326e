/** The learner's part of a C++ program: their code, its recording copy, and a call of each. */

import { parser } from "@lezer/cpp";
import type { Passed, Signature } from "../../../../pkg/judge.js";
import { fill } from "../runner.js";
import { LONGEST_COPIED, type Site, Syntax } from "../syntax.js";
import template from "./learner.cpp";
import { recordingCopy } from "./rewrite.js";

/** The learner's own headers are not here. */
const OWN_HEADER = /^[ \t]*#\s*include\s*"(?!bits\/stdc)/gm;

/** LeetCode includes these too. They are slow to compile, so each is added only for code that seems to use it. */
const RARE_HEADERS = {
  bit: /\b(popcount|bit_width|count[lr]_zero)\(/,
  variant: /\bvariant</,
  chrono: /\bchrono::/,
  fstream: /\b[io]?fstream\b/,
  random: /\b(mt19937|random_device)/,
  ranges: /\b(views|ranges)::/,
  span: /\bspan</,
  valarray: /\bvalarray</,
};

export const includesFor = (source: string): string[] =>
  Object.entries(RARE_HEADERS).flatMap(([name, use]) => (use.test(source) ? [`#include <${name}>`] : []));

const OPERATORS: Record<string, string> = { and: "&& ", or: "||", not: "!  ", xor: "^  " };

/** The grammar does not know `and`, `this auto` or macros such as `FOR(i, n)`. It is shown `&&`, `auto` and no loop. */
function simplify(source: string): string {
  const loops = [...source.matchAll(/#\s*define\s+(\w+)\(.*?\)\s*for\b/g)].map(([, name]) => name);
  const loop = new RegExp(`(?<!define\\s+)\\b(${loops.join("|")})\\s*\\(([^()]|\\([^()]*\\))*\\)`, "g");
  const unlooped = loops.length > 0 ? source.replace(loop, (call) => call.replace(/\S/g, " ")) : source;
  return unlooped
    .replace(/\bthis(?=\s+(auto|const)\b)/g, "    ")
    .replace(/\b(and|or|not|xor)\b/g, (word) => OPERATORS[word] ?? word);
}

/** An argument of each type, from the rows of numbers that carry it. Each is a variable, so a reference can take it. */
const ARGUMENTS = {
  int: (rows: string) => `${rows}[0][0]`,
  list: (rows: string) => `${rows}[0]`,
  text: (rows: string) => `dg::Text(${rows}).get()`,
  grid: (rows: string) => rows,
  triangle: (rows: string) => rows,
};

function argumentOf({ index, part }: Passed, { parameters }: Signature): string {
  const type = parameters[index]?.type ?? "int";
  const whole = ARGUMENTS[type](`dgInput[${index}]`);
  if (part === "length") return `int(${whole}.size())`;
  if (part === "columns") return `int(${whole}[0].size())`;
  if (part === "whole") return whole;
  return type === "grid" || type === "triangle" ? `dg::Pointers(${whole}).get()` : `&${whole}[0]`;
}

/** The expression that calls the learner's function. Its arguments are in `dgInput`, unless others are given. */
export function callOf(
  signature: Signature,
  values = signature.passed.map((one) => argumentOf(one, signature)),
): string {
  const { owners } = signature;
  const owner = owners.map(({ name }) => name).join("::");
  const target = owners.at(-1)?.isClass ? `std::unique_ptr<${owner}>(new ${owner}())->` : owner && `${owner}::`;
  return `${target}${signature.function}(${values.join(", ")})`;
}

/** InterviewBit has the class in a file of its own, and the learner writes only `int Solution::f(…) {`. */
export function missingClass(source: string): string {
  const methods = [...source.matchAll(/^[ \t]*([\w<>&*:, ]+?)\bSolution\s*::\s*(\w+\s*\([^()]*\))/gm)];
  if (methods.length === 0 || /\b(class|struct)\s+Solution\b/.test(source)) return "";
  const declarations = methods.map(([, type, heading]) => `${type}${heading};`.replaceAll("\n", " "));
  return `struct Solution { ${declarations.join(" ")} };`;
}

/** `noted` is the same code, for the recording copy. `call` is an expression that may use `dgInput`. */
export function learnerPart(source: string, noted: string, call: string): { text: string; sites: Site[] } {
  const [code = "", copied = ""] = [source, noted].map((text) => text.replace(OWN_HEADER, "// $&"));
  const copy = code.length > LONGEST_COPIED ? undefined : recordingCopy(new Syntax(parser, copied, simplify(copied)));
  const text = fill(template, {
    INCLUDES: includesFor(code).join("\n"),
    CLASS: missingClass(code),
    SOURCE: code,
    CALL: call,
    COPY: copy?.text ?? "",
  });
  return { text: copy ? text : `#define NO_RECORDING\n${text}`, sites: copy?.sites ?? [] };
}
