/** What is around the board in My code: the caption and the card. */

import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { term } from "./explanation.js";

export function tableCaption(session: Session): unknown {
  const { code } = session.view;
  if (!code) return nothing;
  const choice = (name: string, index: number): unknown =>
    html`<button aria-pressed=${index === code.table} @click=${() => session.act((core) => core.chooseTable(index))}>${name}</button>`;
  return html`<div class="table-heading">
    <p class="quiet table-caption">${code.caption}</p>
    ${code.tables.length > 1 ? html`<div class="table-choices" role="group" aria-label="Table">${code.tables.map(choice)}</div>` : nothing}
  </div>`;
}

export function codeStep(session: Session): unknown {
  const { code, panes } = session.view;
  const [pane] = panes;
  if (!code || !pane || !session.shows("explanation")) return nothing;
  const { wrote, reads, wrong } = code;
  const after = html`<small>after reading</small> ${reads.map((read) => html`${term(read)} `)}`;
  return html`<section class="card explanation code-step" part="card explanation">
    <div class="heading"><span>${pane.heading}</span></div>
    ${wrote ? html`<p class="equation">${wrote[0]}<span class="term ${wrong ? "mistaken" : "other"}">${wrote[1]}</span> ${reads.length > 0 ? after : nothing}</p>` : nothing}
    ${pane.equation.length > 0 ? html`<p class="equation"><small>correct:</small> ${pane.equation.map(term)}</p>` : nothing}
    <p class="sentence">${pane.text}</p>
  </section>`;
}
