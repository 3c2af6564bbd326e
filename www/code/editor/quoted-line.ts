import { html } from "lit-html";

/** One line of the code with its number, for where the editor's own line cannot be seen. */
export function quotedLine(source: string, line: number, wrong: boolean): unknown {
  const text = source.split("\n")[line - 1]?.trim().slice(0, 200);
  return html`<p class="quoted-line lit-line ${wrong ? "wrong" : ""}"><small>${line}</small><code>${text}</code></p>`;
}
