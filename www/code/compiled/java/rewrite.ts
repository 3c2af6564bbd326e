/** Makes the recording copy of Java code, by wrapping its accesses and returns in the calls of `Recorder.java`. */

import type { SyntaxNode } from "@lezer/common";
import { ancestorsOf, type Chain, isSame, itemsOf, type RecordingCopy, type Syntax } from "../syntax.js";

const RECORDER = "DgRecorder";
const NUMBER_TYPE = /^(int|long|short|double|float|boolean|Integer|Long|Double|Boolean|String)$/;
const FUNCTIONS = ["MethodDeclaration", "LambdaExpression"];

export function recordingCopy(syntax: Syntax): RecordingCopy {
  return { text: new Rewrite(syntax).code(syntax.top), sites: syntax.sites };
}

class Rewrite {
  constructor(private readonly syntax: Syntax) {}

  code = (node: SyntaxNode): string => this.#wrap(node) ?? this.syntax.rebuild(node, this.code);

  #wrap(node: SyntaxNode): string | undefined {
    if (node.name === "AssignmentExpression") return this.#assignment(node);
    if (node.name === "UpdateExpression") return this.#increment(node);
    if (node.name === "ReturnStatement") return this.#return(node);
    if (node.name === "Block") return this.#body(node);
    return this.#store(node) ?? this.#read(node);
  }

  /** A call of one of these methods, with this many arguments. */
  #call(node: SyntaxNode, methods: string[], count: number): Chain | undefined {
    if (node.name !== "MethodInvocation" || !methods.includes(this.syntax.text(node.getChild("MethodName")))) return;
    const [root, keys] = [node.firstChild, itemsOf(node.getChild("ArgumentList"))];
    return root && root.name !== "MethodName" && keys.length === count ? { root, keys } : undefined;
  }

  /** `a[i]` or `a.get(i)`. */
  #step(node: SyntaxNode): Chain | undefined {
    const [root, ...keys] = itemsOf(node);
    return node.name === "ArrayAccess" && root ? { root, keys } : this.#call(node, ["get"], 1);
  }

  #chain({ root, keys }: Chain): Chain {
    const inner = this.#step(root);
    return inner ? this.#chain({ root: inner.root, keys: [...inner.keys, ...keys] }) : { root, keys };
  }

  /** The recorder's arguments for a chain, and a function that rewrites each part of it. */
  #indexed(last: Chain): { site: string; parts: SyntaxNode[]; change: (part: SyntaxNode) => string } {
    const { root, keys } = this.#chain(last);
    const site = this.syntax.site(root.from, this.syntax.text(root).replace(/^this\./, ""));
    const change = (part: SyntaxNode): string =>
      isSame(part, root) ? this.code(part) : `${RECORDER}.index(${this.code(part)})`;
    return { site: `${site}, ${keys.length}`, parts: [root, ...keys], change };
  }

  #read(node: SyntaxNode): string | undefined {
    const step = this.#step(node);
    if (!step) return undefined;
    const { site, parts, change } = this.#indexed(step);
    return `${RECORDER}.access(${RECORDER}.READ, ${site}, ${this.syntax.replace(node, parts, change)})`;
  }

  /** `list.set(i, x)` or `map.put(key, x)`. */
  #store(node: SyntaxNode): string | undefined {
    const call = this.#call(node, ["set", "put"], 2);
    const [key, value] = call?.keys ?? [];
    if (!call || !key || !value) return undefined;
    const { site, parts, change } = this.#indexed({ root: call.root, keys: [key] });
    return this.syntax.replace(node, [...parts, value], (part) =>
      isSame(part, value) ? `${RECORDER}.access(${RECORDER}.WRITE, ${site}, ${this.code(part)})` : change(part),
    );
  }

  /** Wraps a write to `target`. `write` makes the assignment from the target's new text. */
  #write(target: SyntaxNode, alsoReads: boolean, write: (target: string) => string): string | undefined {
    const step = this.#step(target);
    if (!step) return undefined;
    // The read repeats the target, which must then have no effect and no line break.
    const canRepeat = alsoReads && !/\+\+|--|[=(\n]/.test(this.syntax.text(target));
    const event = canRepeat ? `writeAfter(${this.#read(target)})` : "WRITE";
    const { site, parts, change } = this.#indexed(step);
    return `${RECORDER}.access(${RECORDER}.${event}, ${site}, ${write(this.syntax.replace(target, parts, change))})`;
  }

  #assignment(node: SyntaxNode): string | undefined {
    const target = node.firstChild;
    if (!target) return undefined;
    return this.#write(target, this.syntax.text(node.getChild("AssignOp")) !== "=", (text) =>
      this.syntax.rebuild(node, (child) => (isSame(child, target) ? text : this.code(child))),
    );
  }

  /** `a[i]++` gives the old value, so it is recorded only where nothing uses that, as `++a[i]`. */
  #increment(node: SyntaxNode): string | undefined {
    const [operator, target] = [node.getChild("UpdateOp"), node.getChild("ArrayAccess")];
    if (!target || node.parent?.name !== "ExpressionStatement") return this.syntax.text(node);
    return this.#write(target, true, (text) => this.syntax.text(operator) + text);
  }

  /** Only a method that uses a subscript or a list, or calls itself, has its calls recorded. */
  #hasFrame(owner: SyntaxNode | null | undefined): owner is SyntaxNode {
    if (owner?.name !== "MethodDeclaration") return false;
    const name = this.syntax.text(owner.getChild("Definition")).replace(/\W/g, ".");
    return new RegExp(`\\w\\s*\\[|\\.get\\(|\\b${name}\\(`).test(this.syntax.text(owner.getChild("Block")));
  }

  #body(node: SyntaxNode): string | undefined {
    const owner = node.parent;
    if (!this.#hasFrame(owner)) return undefined;
    const values = itemsOf(owner.getChild("FormalParameters"))
      .filter((parameter) => this.#hasNumberType(parameter) && !parameter.getChild("Dimension"))
      .map((parameter) => this.syntax.text(parameter.getChild("Definition")));
    const site = this.syntax.site(owner.from, this.syntax.text(owner.getChild("Definition")));
    const body = this.syntax.rebuild(node, this.code);
    return `{ ${RECORDER}.enter(${[site, ...values].join(", ")}); try ${body} finally { ${RECORDER}.leave(${site}); } }`;
  }

  #hasNumberType(declaration: SyntaxNode): boolean {
    return NUMBER_TYPE.test(this.syntax.text(declaration.getChild("Definition")?.prevSibling));
  }

  #return(node: SyntaxNode): string | undefined {
    const owner = ancestorsOf(node).find((it) => FUNCTIONS.includes(it.name));
    const [, value] = itemsOf(node);
    if (!value || !this.#hasFrame(owner) || !this.#hasNumberType(owner)) return undefined;
    const site = this.syntax.site(node.from);
    return this.syntax.replace(node, [value], () => ` ${RECORDER}.note(${site}, ${this.code(value)})`);
  }
}
