/** Adds the calls to `Recorder` to a learner's code. */

import type { AnyNode, Function as FunctionNode, MemberExpression, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";
import { WATCHED_METHODS } from "./recorder.js";
import { functionName, HOOKS, isFunction, isPrint, lineAt, prependToBody } from "./syntax.js";

const RECORDER = `${HOOKS}.recorder`;

const isTraced = (node?: AnyNode): boolean => !!node && isFunction(node) && !node.async && !node.generator;

export function addRecording(code: MagicString, program: Program): void {
  // Inner nodes come first, so each wrapper goes around those already added.
  fullAncestor(program, (node, _, ancestors) => {
    if (ancestors.some(isPrint)) return;
    const parent = ancestors.at(-2);
    if (node.type === "MemberExpression" && isWatched(node, ancestors)) watchMember(code, node);
    else if (isFunction(node) && isTraced(node)) traceFunction(code, node, functionName(node, parent));
    else if (node.type === "ReturnStatement" && isTraced(ancestors.filter(isFunction).pop())) {
      if (node.argument) traceReturn(code, node.argument, lineAt(node));
      else code.update(node.start, node.end, `return ${RECORDER}.leave(${lineAt(node)});`);
    }
  });
}

function isWatched(node: MemberExpression, ancestors: AnyNode[]): boolean {
  const { object, property, computed } = node;
  if (object.type === "Super" || property.type === "PrivateIdentifier") return false;
  const user = ancestors.filter(({ type }) => type !== "MemberExpression").pop();
  if (user?.type === "NewExpression" && node.end <= user.callee.end) return false;
  const name = !computed && property.type === "Identifier" ? property.name : "";
  return user?.type === "CallExpression" && user.callee === node ? WATCHED_METHODS.has(name) : name !== "length";
}

function hasOptionalLink(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || hasOptionalLink(node.object);
  return node.type === "CallExpression" && (node.optional || hasOptionalLink(node.callee));
}

/** `dp[i]` becomes `watch(dp)[i]`, which works the same as a value, as a target and with `+=`. */
function watchMember(code: MagicString, { object, computed, optional, property }: MemberExpression): void {
  const written = code.original.slice(object.start, object.end);
  const variable = JSON.stringify(/^[\w$.#]+$/.test(written) ? written : "");
  // The wrapper ends an optional chain, so the chain has to begin again after it.
  const link = !optional && hasOptionalLink(object) ? (computed ? "?." : "?") : "";
  code.prependRight(object.start, ` ${RECORDER}.watch((`);
  code.appendLeft(object.end, `), ${variable}, ${lineAt(property)}, ${computed})${link}`);
}

function traceReturn(code: MagicString, value: AnyNode, line: number): void {
  code.prependRight(value.start, ` ${RECORDER}.leave(${line}, (`).appendLeft(value.end, "))");
}

function traceFunction(code: MagicString, node: FunctionNode, name: string): void {
  const { body } = node;
  const parameters = node.params.map((parameter) => {
    const target = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
    return target.type === "Identifier" ? target.name : "null";
  });
  if (body.type === "BlockStatement") code.appendRight(body.end - 1, `;${RECORDER}.leave(${body.loc?.end.line});`);
  else traceReturn(code, body, lineAt(body));
  prependToBody(code, node, `${RECORDER}.enter(${lineAt(node)}, ${JSON.stringify(name)}, [${parameters}])`);
}
