/** The Java runner starts with the learner's code, on its own line numbers. What it needs first shares their lines. */

import { parser } from "@lezer/java";
import type { Signature } from "../../../../pkg/judge.js";
import { RUNNERS } from "../commands.js";
import { fill, type Runner, type RunnerRequest, sharedValues } from "../runner.js";
import { childrenOf, LONGEST_COPIED, type Site, Syntax } from "../syntax.js";
import template from "./Check.java";
import compiler from "./Compiler.java";
import isolation from "./Isolation.java";
import packing from "./Packing.java";
import pair from "./Pair.java";
import recorder from "./Recorder.java";
import repair from "./Repair.java";
import { recordingCopy } from "./rewrite.js";

const IMPORTS = ["util", "util.function", "util.stream", "math"].map((name) => `import java.${name}.*; `).join("");

const launcher = (name: string): string => `class ${name} { public static void main(String[] a) { DgCheck.run(); } } `;

const declares = (source: string, name: string): boolean =>
  new RegExp(`\\b(class|record|interface|enum)\\s+${name}\\b`).test(source);

/** Java 17 reads a file in the machine's own character set, but an escape means the same everywhere. */
export const asAscii = (text: string): string =>
  text.replace(/[^\0-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Turns into comments what cannot work in this file: a package, an import from outside the JDK, a public class. */
function forOneFile(source: string): string {
  const syntax = new Syntax(parser, source);
  const unwanted = childrenOf(syntax.top).flatMap((node) => {
    if (node.name === "PackageDeclaration") return [node];
    if (node.name === "ImportDeclaration") return /\sjavax?\./.test(syntax.text(node)) ? [] : [node];
    return node.name === "MethodDeclaration" ? [] : (node.getChild("Modifiers")?.getChildren("public") ?? []);
  });
  return syntax.replace(syntax.top, unwanted, (node) => `/* ${syntax.text(node)} */`);
}

/** Puts text before the first class, on the line of the last import. */
function afterImports(syntax: Syntax, text: string): string {
  const at = syntax.top.getChildren("ImportDeclaration").at(-1)?.to ?? 0;
  return syntax.source.slice(0, at) + text + syntax.source.slice(at);
}

/** A method that was pasted alone gets a class, which starts on the line of the last import. */
function inClass(source: string, { owners }: Signature): Syntax {
  const syntax = new Syntax(parser, forOneFile(source));
  return owners.length > 0 ? syntax : new Syntax(parser, `${afterImports(syntax, "class Solution { ")}\n}`);
}

const literals = (texts: string[]): string => texts.map((text) => JSON.stringify(text)).join(",\n      ");

function repairPart({ plan, signature }: RunnerRequest, provided: string): string {
  const { lines, edits, texts } = plan.repairs;
  const hasClass = signature.owners.length > 0;
  return fill(repair, {
    START: `${IMPORTS}${hasClass ? "" : "class Solution { "}`,
    END: JSON.stringify(`\n${hasClass ? "" : "}"}\n${provided}`).slice(1, -1),
    LINES: literals(lines),
    EDITS: literals(edits.match(/.{1,110}/g) ?? []),
    TEXTS: texts.map((text) => JSON.stringify(text)).join(", "),
  });
}

/** What both runners have: the learner's code, and what calls it and records it. `extra` is code that goes with the learner's. */
export function commonParts(
  { code, noted }: { code: string; noted: string },
  signature: Signature,
  isolationValues: Record<string, string | number> & { MOST_RECORDED: number },
  extra = "",
): { values: Record<string, string>; provided: string; sites: Site[] } {
  const syntax = inClass(code, signature);
  const copy = code.length > LONGEST_COPIED ? { text: "", sites: [] } : recordingCopy(inClass(noted, signature));
  const provided = /\bPair\b/.test(code) && !declares(code, "Pair") ? pair : "";
  const copyLines = `${IMPORTS}${copy.text}\n${provided}${extra}${fill(recorder, isolationValues)}`
    .trimEnd()
    .split("\n");
  const values = {
    // `java Check.java` starts the first class in the file. Most online compilers start the one named Main.
    LEARNER: IMPORTS + afterImports(syntax, launcher("Check")),
    EXTRAS: `${provided}${extra}${launcher("Main")}\n`,
    COMMAND: RUNNERS.java.command,
    PACKING: packing,
    COMPILER: compiler,
    ISOLATION: fill(isolation, {
      ...isolationValues,
      LINE_COUNT: syntax.lineAt(syntax.source.length),
      COPY: literals(copyLines),
    }),
  };
  return { values, provided, sites: copy.sites };
}

export function writeRunner(request: RunnerRequest): Runner {
  const { plan, signature } = request;
  const shared = sharedValues(request, ",\n      ");
  const { values, provided, sites } = commonParts(plan, signature, {
    ...shared,
    CLASS: signature.owners.map(({ name }) => name).join("$") || "Solution",
    METHOD: signature.function,
    PASSED: signature.passed.map(({ index }) => index).join(", "),
    PARTS: signature.passed.map(({ part }) => `"${part}"`).join(", "),
    MOST_RECORDED: 4000,
  });
  const text = fill(template, { ...shared, ...values, REPAIR: repairPart(request, provided) });
  return { name: RUNNERS.java.name, text: asAscii(text), sites };
}
