/** Turns a whole file, as people have it, into the body of a function. Every line keeps its number. */

import { type AnyNode, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import type { Fault } from "../sandbox/messages.js";
import { addRecording } from "./instrument.js";
import { functionName, HOOKS, isFunction, isPrint, lineAt, prependToBody } from "./syntax.js";

const LOADER = `${HOOKS}.loader`;
/** Calls that only format a value, so that a print statement with no others can be left out. */
const FORMATTERS = new Set(["stringify", "join", "map", "toString", "String", "padStart", "padEnd", "slice"]);

/** The body returns the values that may hold the function `name`. */
export function rewrite(source: string, name: string, { record = false } = {}): string {
  const program = parse(source, {
    ecmaVersion: "latest",
    locations: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  const code = new MagicString(source.replace(/^#!/, "//"));
  if (record) addRecording(code, program);
  fullAncestor(program, (node, _, ancestors) => rewriteNode(code, node, ancestors, name));
  for (const statement of program.body) rewriteStatement(code, statement, name);
  const bare = `{ ${name}: typeof ${name} === "undefined" ? undefined : ${name} }`;
  return `${code}\n;return [${[bare, ...topLevelNames(program)]}];`;
}

function rewriteNode(code: MagicString, node: AnyNode, ancestors: AnyNode[], name: string): void {
  if (isFunction(node) && functionName(node, ancestors.at(-2)) === name)
    prependToBody(code, node, `${LOADER}.loading && ${LOADER}.refuseTestCall()`);
  else if (node.type === "ExpressionStatement" && isPrint(node.expression) && onlyFormats(node.expression))
    code.prependRight(node.start, `${HOOKS}.output.full || `);
  else if (node.type === "MetaProperty" && node.meta.name === "import") code.update(node.start, node.end, "Object()");
  else if (node.type === "AwaitExpression" && !ancestors.some(isFunction)) code.update(node.start, node.start + 5, "");
}

function onlyFormats(print: AnyNode): boolean {
  let harmless = true;
  fullAncestor(print, (node) => {
    if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") harmless = false;
    if (node.type !== "CallExpression" || isPrint(node)) return;
    const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
    harmless &&= callee.type === "Identifier" && FORMATTERS.has(callee.name);
  });
  return harmless;
}

/** Replaces a part of the code, and keeps its line breaks. */
function replace(code: MagicString, start: number, end: number, text: string): void {
  code.update(start, end, text + code.original.slice(start, end).replace(/[^\n]/g, ""));
}

/** Removes `import` and `export`, and lets the file go on after a statement that fails. */
function rewriteStatement(code: MagicString, node: AnyNode, name: string): void {
  const line = lineAt(node);
  switch (node.type) {
    case "ImportDeclaration": {
      const module = `require(${node.source.raw})`;
      const bindings = node.specifiers.map((it) => {
        const part = it.type === "ImportSpecifier" && it.imported.type === "Identifier" ? `.${it.imported.name}` : "";
        return `const ${it.local.name} = ${module}${part};`;
      });
      replace(code, node.start, node.end, `;${bindings.join("")}`);
      break;
    }
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration": {
      const declaration = "declaration" in node ? node.declaration : undefined;
      if (!declaration) replace(code, node.start, node.end, ";");
      else if (declaration.type === "VariableDeclaration" || ("id" in declaration && declaration.id)) {
        replace(code, node.start, declaration.start, ";");
        rewriteStatement(code, declaration, name);
      } else replace(code, node.start, code.original.indexOf("default", node.start) + 7, ";module.exports.default =");
      break;
    }
    case "VariableDeclaration":
      for (const { init } of node.declarations) {
        if (!init || isFunction(init) || init.type === "ClassExpression") continue;
        code.prependRight(init.start, `${LOADER}.attempt(() => (`).appendLeft(init.end, `), ${line})`);
      }
      break;
    case "FunctionDeclaration":
    case "ClassDeclaration":
      break;
    default:
      if (node.type === "ExpressionStatement" && node.directive) break;
      code.prependRight(node.start, "try {").appendLeft(node.end, `} catch (error) { ${LOADER}.skip(error, ${line}) }`);
  }
}

/** The file's own classes and functions, `Solution` first and then the last: any of them may have the solution as a method. */
function topLevelNames(program: Program): string[] {
  const declarations = program.body.map((node) => ("declaration" in node && node.declaration) || node);
  const names = declarations.flatMap((node) => {
    if (node.type === "ClassDeclaration" || node.type === "FunctionDeclaration") return node.id?.name ?? [];
    if (node.type !== "VariableDeclaration") return [];
    return node.declarations.flatMap(({ id, init }) =>
      id.type === "Identifier" && init && /^(Class|Object|Function)Expression$/.test(init.type) ? id.name : [],
    );
  });
  return names.includes("Solution") ? ["Solution", ...names.reverse()] : names.reverse();
}

/** Says why a file could not be parsed. Acorn and Sucrase both give the place as `pos` and `loc`. */
export function syntaxFault(error: unknown, source: string): Fault {
  const { pos, loc, message } = Object(error);
  const declared = [...source.matchAll(/\b(?:const|let|var|class|function)\s+([\w$]+)/g)];
  const again = declared.find(({ index, 0: text, 1: name = "" }) => index + text.length - name.length === pos);
  if (again && declared.some((first) => first.index < again.index && first[1] === again[1]))
    return { message: `There are two versions of ${again[1]}. Keep one, and delete the other.`, line: loc.line };
  return { message: `SyntaxError: ${String(message).replace(/ \(\d+:\d+\)$/, "")}`, line: loc?.line };
}
