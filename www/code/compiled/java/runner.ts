/** The Java runner starts with the learner's code, on its own line numbers. What it needs first shares their lines. */

import { parser } from "@lezer/java";
import { CannotRun } from "../../adapter.js";
import { RUNNERS } from "../commands.js";
import { fill, type Runner, type RunnerRequest, sharedValues } from "../runner.js";
import { ancestorsOf, childrenOf, Syntax } from "../syntax.js";
import template from "./Check.java";
import isolation from "./Isolation.java";
import packing from "./Packing.java";
import pair from "./Pair.java";
import recorder from "./Recorder.java";
import { recordingCopy } from "./rewrite.js";

const IMPORTS = ["util", "util.function", "util.stream", "math"].map((name) => `import java.${name}.*; `).join("");

const launcher = (name: string): string => `class ${name} { public static void main(String[] a) { DgCheck.run(); } } `;

const declares = (source: string, name: string): boolean =>
  new RegExp(`\\b(class|record|interface|enum)\\s+${name}\\b`).test(source);

/** Java 17 reads a file in the machine's own character set, but an escape means the same everywhere. */
const asAscii = (text: string): string =>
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

/** The code with its method in a class, and the name by which Java loads that class. */
function withClass(source: string, method: string): { syntax: Syntax; owner: string } {
  if (!new RegExp(`\\b${method}\\s*\\(`).test(source)) throw new CannotRun(`There is no method named ${method}.`);
  const syntax = new Syntax(parser, forOneFile(source));
  const declared = syntax.all("MethodDeclaration").find((it) => syntax.text(it.getChild("Definition")) === method);
  const classes = (declared ? ancestorsOf(declared) : []).filter((it) => it.name === "ClassDeclaration");
  const names = classes.map((it) => syntax.text(it.getChild("Definition"))).reverse();
  if (names.length > 0 || declares(source, "Solution")) return { syntax, owner: names.join("$") || "Solution" };
  return { syntax: new Syntax(parser, `${afterImports(syntax, "class Solution { ")}\n}`), owner: "Solution" };
}

export function writeRunner(request: RunnerRequest): Runner {
  const { source, signature } = request;
  const { syntax, owner } = withClass(source, signature.function);
  const copy = recordingCopy(syntax);
  const provided = /\bPair\b/.test(source) && !declares(source, "Pair") ? pair : "";
  const copyLines = `${IMPORTS}${copy.text}\n${provided}${recorder}`.trimEnd().split("\n");
  const shared = sharedValues(request, ",\n      ");
  const text = fill(template, {
    ...shared,
    // `java Check.java` starts the first class in the file. Most online compilers start the one named Main.
    LEARNER: IMPORTS + afterImports(syntax, launcher("Check")),
    EXTRAS: `${provided}${declares(source, "Main") ? "" : launcher("Main")}\n`,
    COMMAND: RUNNERS.java.command,
    PACKING: packing,
    ISOLATION: fill(isolation, {
      ...shared,
      CLASS: owner,
      METHOD: signature.function,
      LINE_COUNT: syntax.lineAt(syntax.source.length),
      COPY: copyLines.map((line) => JSON.stringify(line)).join(",\n      "),
    }),
  });
  return { name: RUNNERS.java.name, text: asAscii(text), sites: copy.sites };
}
