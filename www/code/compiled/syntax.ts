/** What the C++ and Java rewrites share: a parsed source, and the numbered places at which its copy records. */

import type { Parser, SyntaxNode } from "@lezer/common";

/** A place in the learner's code. `name` is its variable or function; a write through a reference has none. */
export interface Site {
  line: number;
  name?: string;
}

/** The learner's code with each read, write, call and return noted. It keeps every line number. */
export interface RecordingCopy {
  text: string;
  sites: Site[];
}

/** A chain such as `dp[i][j]`: its root `dp`, and the expressions that pick each level. */
export interface Chain {
  root: SyntaxNode;
  keys: SyntaxNode[];
}

/** Longer code holds test data. A copy of it would take long to make, and is too large for Java. */
export const LONGEST_COPIED = 50_000;

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The expressions in a bracketed list. */
export const itemsOf = (list: SyntaxNode | null | undefined): SyntaxNode[] =>
  childrenOf(list).filter((child) => /^\w/.test(child.name) && !child.type.isSkipped);

export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

export const isSame = (a: SyntaxNode, b: SyntaxNode): boolean => a.from === b.from && a.to === b.to;

export class Syntax {
  readonly top: SyntaxNode;
  readonly sites: Site[] = [];

  /** The parser reads `simplified`, which has the same length as the source. */
  constructor(
    parser: Parser,
    readonly source: string,
    simplified = source,
  ) {
    this.top = parser.parse(simplified).topNode;
  }

  text(node: SyntaxNode | null | undefined): string {
    return node ? this.source.slice(node.from, node.to) : "";
  }

  /** The nodes with this name, in order. */
  all(name: string, within = this.top): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    within.cursor().iterate(({ node }) => {
      if (node.name === name) found.push(node);
    });
    return found;
  }

  lineAt(position: number): number {
    return this.source.slice(0, position).split("\n").length;
  }

  /** Numbers a new site. */
  site(position: number, name?: string): number {
    return this.sites.push({ line: this.lineAt(position), name }) - 1;
  }

  /** The text of a node, with each child replaced by what `change` gives. */
  rebuild(node: SyntaxNode, change: (child: SyntaxNode) => string): string {
    return this.replace(node, childrenOf(node), change);
  }

  /** The text of a node, with some nodes inside it replaced. They must be in order, and must not overlap. */
  replace(node: SyntaxNode, parts: SyntaxNode[], change: (part: SyntaxNode) => string): string {
    let [text, at] = ["", node.from];
    for (const part of parts) {
      text += this.source.slice(at, part.from) + change(part);
      at = part.to;
    }
    return text + this.source.slice(at, node.to);
  }
}
