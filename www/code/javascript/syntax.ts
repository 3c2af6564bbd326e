/** Small questions about JavaScript's syntax tree, and small edits to it. */

import type { AnyNode, Function as FunctionNode } from "acorn";
import type MagicString from "magic-string";

/** The name by which rewritten code reaches the loader, the output and the recorder. */
export const HOOKS = "$$checker";

export const lineAt = (node: Pick<AnyNode, "loc">): number => node.loc?.start.line ?? 0;

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"].includes(node.type);
}

export function isPrint(node: AnyNode): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  return node.callee.object.type === "Identifier" && node.callee.object.name === "console";
}

/** The name that a function has, or that it is stored under. */
export function functionName(node: FunctionNode, parent?: AnyNode): string {
  const { id, key, left } = Object(parent);
  const stored = parent?.type === "VariableDeclarator" ? id : (key ?? left?.property ?? left);
  return stored?.name ?? node.id?.name ?? "";
}

/** Makes a function evaluate `expression` first. */
export function prependToBody(code: MagicString, { body }: FunctionNode, expression: string): void {
  if (body.type === "BlockStatement") code.prependLeft(body.start + 1, `${expression};`);
  else code.prependRight(body.start, `(${expression}, `).appendLeft(body.end, ")");
}
