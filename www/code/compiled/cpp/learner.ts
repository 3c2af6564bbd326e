/** The learner's part of a C++ program: their code, its recording copy, and a call of each. */

import { parser } from "@lezer/cpp";
import type { Signature } from "../../../../pkg/judge.js";
import { CannotRun } from "../../adapter.js";
import { fill } from "../runner.js";
import { ancestorsOf, type Site, Syntax } from "../syntax.js";
import template from "./learner.cpp";
import { recordingCopy } from "./rewrite.js";

/** The learner's own headers are not here. */
const OWN_HEADER = /^[ \t]*#\s*include\s*"(?!bits\/stdc)/gm;

/** LeetCode includes these too. They are slow to compile, so each is added only for code that seems to use it. */
const RARE_HEADERS = {
  bit: /\b(popcount|bit_width|count[lr]_zero)\(/,
  chrono: /\bchrono::/,
  fstream: /\b[io]?fstream\b/,
  random: /\b(mt19937|random_device)/,
  ranges: /\b(views|ranges)::/,
  span: /\bspan</,
  valarray: /\bvalarray</,
};

const includesFor = (source: string): string[] =>
  Object.entries(RARE_HEADERS).flatMap(([name, use]) => (use.test(source) ? [`#include <${name}>`] : []));

const OPERATORS: Record<string, string> = { and: "&& ", or: "||", not: "!  ", xor: "^  " };

/** The grammar knows neither `and` nor macros such as `FOR(i, n)`, so it is shown `&&`, and no loop. */
function simplify(source: string): string {
  const loops = [...source.matchAll(/#\s*define\s+(\w+)\(.*?\)\s*for\b/g)].map(([, name]) => name);
  const loop = new RegExp(`(?<!define\\s+)\\b(${loops.join("|")})\\s*\\(([^()]|\\([^()]*\\))*\\)`, "g");
  const unlooped = loops.length > 0 ? source.replace(loop, (call) => call.replace(/\S/g, " ")) : source;
  return unlooped.replace(/\b(and|or|not|xor)\b/g, (word) => OPERATORS[word] ?? word);
}

/** An argument of each type, from the rows of numbers that carry it. Each is a variable, so a reference can take it. */
const ARGUMENTS = {
  int: (rows: string) => `${rows}[0][0]`,
  list: (rows: string) => `${rows}[0]`,
  text: (rows: string) => `dg::Text(${rows}).get()`,
  grid: (rows: string) => rows,
  triangle: (rows: string) => rows,
};

/** The expression that calls the learner's function with the arguments in `dgInput`. */
function callOf(syntax: Syntax, { function: name, parameters }: Signature): string {
  if (!new RegExp(`\\b${name}\\s*\\(`).test(syntax.source)) throw new CannotRun(`There is no function named ${name}.`);
  const declarator = syntax.all("FunctionDeclarator").find((it) => syntax.text(it.firstChild) === name);
  const scopes = (declarator ? ancestorsOf(declarator) : []).reverse();
  const names = (kind: RegExp, child: string): string[] =>
    scopes.filter((it) => kind.test(it.name)).flatMap((it) => it.getChildren(child).map((id) => syntax.text(id)));
  const namespace = names(/^NamespaceDefinition$/, "Identifier").map((it) => `${it}::`);
  // Macros can hide the class from the grammar.
  const [owner = /\b(class|struct)\s+Solution\b/.test(syntax.source) && "Solution"] = names(
    /^(Class|Struct)Specifier$/,
    "TypeIdentifier",
  );
  const target = owner ? `std::make_unique<${namespace.join("")}${owner}>()->` : namespace.join("");
  const values = parameters.map(({ type }, index) => ARGUMENTS[type](`dgInput[${index}]`));
  return `${target}${name}(${values.join(", ")})`;
}

export function learnerPart(source: string, signature: Signature): { text: string; sites: Site[] } {
  const code = source.replace(OWN_HEADER, "// $&");
  const syntax = new Syntax(parser, code, simplify(code));
  const copy = recordingCopy(syntax);
  const text = fill(template, {
    INCLUDES: includesFor(code).join("\n"),
    SOURCE: syntax.source,
    CALL: callOf(syntax, signature),
    COPY: copy?.text ?? "",
  });
  return { text: copy ? text : `#define NO_RECORDING\n${text}`, sites: copy?.sites ?? [] };
}
