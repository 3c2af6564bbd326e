/** One line of the code with its number, for where the editor's own line cannot be seen. */

import { html } from "lit-html";
import type { Fault } from "./editor.js";

const LONGEST = 200;

const lineOf = (source: string, line: number): string => source.split("\n")[line - 1] ?? "";

export function quotedLine(source: string, line: number): unknown {
  const text = lineOf(source, line).trim().slice(0, LONGEST);
  return html`<p class="quoted-line lit-line"><small>${line}</small><code>${text}</code></p>`;
}

export function quotedFault(source: string, { line, part = { from: 0, to: 0 } }: Fault): unknown {
  const text = lineOf(source, line);
  const start = text.slice(0, part.from).trimStart().slice(-LONGEST);
  const middle = text.slice(part.from, part.to);
  const rest = middle ? text.slice(part.to) : text.trimStart();
  const marked = middle && html`<mark class="fault-part">${middle}</mark>`;
  return html`<p class="quoted-line fault-line"><small>${line}</small><code>${start}${marked}${rest.slice(0, LONGEST)}</code></p>`;
}
