/**
 * Makes the recording copy of C++ code, by wrapping its subscripts, assignments and returns in the calls of
 * `recorder.hpp`. Each wrapper gives back what it was given, so the copy has the same types as the original.
 */

import type { SyntaxNode } from "@lezer/common";
import { ancestorsOf, type Chain, childrenOf, isSame, itemsOf, type RecordingCopy, type Syntax } from "../syntax.js";

/** The compiler works these out itself, or does not run them, so they cannot call the recorder. */
const NOT_RUN = /^(TemplateArgumentList|SizeofExpression|Decltype|StaticAssertDeclaration|ArrayDeclarator|Enum\w+)$/;
/** Code that means something else inside a namespace, where the copy goes. */
const ONLY_AT_TOP_LEVEL = /\bnamespace\s+std\s*\{|\bstd\s*::\s*hash\s*<[^;(]*\{|template\s*<\s*>|\bextern\s*"C"/;
const FUNCTIONS = ["FunctionDefinition", "LambdaExpression"];
const NUMBER_TYPES = ["PrimitiveType", "SizedTypeSpecifier", "TypeIdentifier", "auto"];

/** Gives nothing if the code cannot be copied. */
export function recordingCopy(syntax: Syntax): RecordingCopy | undefined {
  if (ONLY_AT_TOP_LEVEL.test(syntax.source)) return undefined;
  const text = new Rewrite(syntax).code(syntax.top).replace(/^[ \t]*#\s*(include|pragma)\b.*/gm, "");
  return { text, sites: syntax.sites };
}

/**
 * The target, the operator and what follows. The grammar may end an assignment too soon: it reads `a = b > c ? d : e`
 * as `((a = b) > c) ? d : e`. In C++, all that follows `=` is the value.
 */
function partsOfAssignment(node: SyntaxNode): SyntaxNode[] | undefined {
  if (node.name === "AssignmentExpression") return childrenOf(node);
  const [first, ...rest] = ["BinaryExpression", "ConditionalExpression"].includes(node.name) ? childrenOf(node) : [];
  return first && partsOfAssignment(first)?.concat(rest);
}

class Rewrite {
  /** How many subscripts each built-in array takes. */
  readonly #ranks = new Map<string, number>();
  readonly #references: Set<string>;

  constructor(private readonly syntax: Syntax) {
    for (const declarator of syntax.all("ArrayDeclarator")) {
      const levels = syntax.all("ArrayDeclarator", declarator);
      const name = syntax.text(levels.at(-1)?.firstChild);
      this.#ranks.set(name, Math.max(levels.length, this.#ranks.get(name) ?? 0));
    }
    this.#references = new Set(syntax.all("ReferenceDeclarator").map((it) => syntax.text(it.getChild("Identifier"))));
  }

  code = (node: SyntaxNode): string => {
    if (this.#mustStay(node)) return this.syntax.text(node);
    const isInFunction = ancestorsOf(node).some((it) => it.name === "CompoundStatement");
    const wrapped = isInFunction ? this.#wrap(node) : undefined;
    return wrapped ?? this.#body(node) ?? this.syntax.rebuild(node, this.code);
  };

  #mustStay(node: SyntaxNode): boolean {
    if (NOT_RUN.test(node.name) || node.getChild("constexpr")) return true;
    if (node.parent?.name === "CaseStatement" && node.prevSibling?.name === "case") return true;
    // The grammar may take the declaration `vector<ll> rows[n];` for two comparisons.
    return node.name === "ExpressionStatement" && /^[\w:]+\s*<[^<=]/.test(this.syntax.text(node));
  }

  #wrap(node: SyntaxNode): string | undefined {
    const assignment = partsOfAssignment(node);
    if (assignment) return this.#assignment(node, assignment);
    if (node.name === "UpdateExpression") return this.#increment(node);
    if (node.name === "ReturnStatement") return this.#return(node);
    const chain = this.#chain(node);
    const isAddress = node.parent?.name === "PointerExpression" && this.syntax.text(node.parent).startsWith("&");
    if (!chain || isAddress) return undefined;
    const { site, text } = this.#indexed(node, chain);
    return `dg::read(${site}, ${text})`;
  }

  /** What a subscript, or a call of `at`, is applied to, and its keys. `memo[{i, j}]` has two. */
  #step(node: SyntaxNode): Chain | undefined {
    const first = node.firstChild;
    const isAt = node.name === "CallExpression" && this.syntax.text(first?.getChild("FieldIdentifier")) === "at";
    const root = isAt ? first?.firstChild : node.name === "SubscriptExpression" ? first : undefined;
    const [key, extra] = isAt ? itemsOf(node.lastChild) : itemsOf(node).slice(1);
    if (!root || !key || extra) return undefined;
    return { root, keys: key.name === "InitializerList" ? itemsOf(key) : [key] };
  }

  #chain(node: SyntaxNode | null | undefined): Chain | undefined {
    let chain = node && this.#step(node);
    if (!chain) return undefined;
    for (let inner = this.#step(chain.root); inner; inner = this.#step(inner.root))
      chain = { root: inner.root, keys: [...inner.keys, ...chain.keys] };
    // A template cannot take a row of `int dp[m][n]`, whose length is not a constant.
    return chain.keys.length < (this.#ranks.get(this.syntax.text(chain.root)) ?? 0) ? undefined : chain;
  }

  /** A chain with its indices noted, and the recorder's first two arguments for it. */
  #indexed(node: SyntaxNode, { root, keys }: Chain): { site: string; text: string } {
    const site = this.syntax.site(node.from, this.syntax.text(root).replace(/^this\s*->\s*/, ""));
    const text = this.syntax.replace(node, [root, ...keys], (part) =>
      isSame(part, root) ? this.code(part) : `dg::index(${site}, ${this.code(part)})`,
    );
    return { site: `${site}, ${keys.length}`, text };
  }

  /** Wraps a write to `target`. `write` makes the assignment from the target's new text. */
  #write(target: SyntaxNode, alsoReads: boolean, write: (target: string) => string): string | undefined {
    const chain = this.#chain(target);
    if (chain) {
      const { site, text } = this.#indexed(target, chain);
      return `dg::write(${site}, ${write(alsoReads ? `dg::readFirst(${site}, ${text})` : text)})`;
    }
    const name = this.syntax.text(target);
    if (!this.#references.has(name)) return undefined;
    return `dg::writeThrough(${this.syntax.site(target.from)}, ${write(name)})`;
  }

  /** Where the grammar gives up, it ends an expression too soon. Brackets must not be put there. */
  #endsWell(expression: SyntaxNode): boolean {
    return /^\s*[;,):}\]]/.test(this.syntax.source.slice(expression.to, expression.to + 200));
  }

  #assignment(node: SyntaxNode, parts: SyntaxNode[]): string | undefined {
    const [target] = parts;
    if (!target || !this.#endsWell(node)) return undefined;
    const alsoReads = parts.some((part) => part.name === "UpdateOp");
    return this.#write(target, alsoReads, (text) =>
      this.syntax.replace(node, parts, (part) => (isSame(part, target) ? text : this.code(part))),
    );
  }

  /** `a[i]++` gives the old value, so it is recorded only where nothing uses that, as `++a[i]`. */
  #increment(node: SyntaxNode): string | undefined {
    const [operator, target] = [node.getChild("UpdateOp"), node.getChild("Expression")];
    if (!target || node.parent?.name !== "ExpressionStatement") return undefined;
    return this.#write(target, true, (text) => this.syntax.text(operator) + text);
  }

  /** Only a function that uses a subscript, or calls itself, has its calls recorded. */
  #hasFrame(owner: SyntaxNode): boolean {
    const body = owner.getChild("CompoundStatement");
    const name = /\w+$/.exec(this.syntax.text(owner.getChild("FunctionDeclarator")?.firstChild))?.[0] ?? "self";
    return body !== null && new RegExp(`\\w\\s*\\[|\\.at\\(|\\b${name}\\(`).test(this.syntax.text(body));
  }

  #body(node: SyntaxNode): string | undefined {
    const owner = node.parent;
    if (node.name !== "CompoundStatement" || !owner || !FUNCTIONS.includes(owner.name)) return undefined;
    if (!this.#hasFrame(owner)) return undefined;
    const [parameters] = this.syntax.all("ParameterList", owner).filter((list) => list.to <= node.from);
    const values = itemsOf(parameters)
      .filter((parameter) => childrenOf(parameter).some((part) => NUMBER_TYPES.includes(part.name)))
      .flatMap((parameter) => parameter.getChildren("Identifier"))
      .map((name) => `dg::number(${this.syntax.text(name)})`);
    const name = owner.name === "LambdaExpression" ? owner.parent?.firstChild : parameters?.prevSibling;
    const site = this.syntax.site(owner.from, /\w+$/.exec(this.syntax.text(name))?.[0] ?? "lambda");
    const rest = this.syntax.rebuild(node, this.code).slice(1);
    return `{ dg::Frame dgFrame(${site}, dg::Numbers{${values.join(", ")}});${rest}`;
  }

  #return(node: SyntaxNode): string | undefined {
    const owner = ancestorsOf(node).find((it) => FUNCTIONS.includes(it.name));
    const [, value] = itemsOf(node);
    if (!owner || !value || value.name === "InitializerList" || !this.#hasFrame(owner)) return undefined;
    if (!this.#returnsNumber(owner) || !this.#endsWell(value)) return undefined;
    const site = this.syntax.site(node.from);
    return this.syntax.replace(node, [value], () => ` dgFrame.at(${site}), (${this.code(value)})`);
  }

  #returnsNumber(owner: SyntaxNode): boolean {
    const trailing = owner.getChild("AbstractFunctionDeclarator")?.getChild("TrailingReturnType");
    if (owner.name === "LambdaExpression") return !/[&*<]/.test(this.syntax.text(trailing));
    return owner.getChild("FunctionDeclarator") !== null && NUMBER_TYPES.some((type) => owner.getChild(type));
  }
}
