/** What is around the board in My code: the caption, the call tree and the card. */

import { html, nothing } from "lit-html";
import type { CallRow } from "../../../pkg/dungeon-game.js";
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

const callRow = ({ depth, label, result, kind, note, isCurrent }: CallRow): unknown =>
  html`<li class=${kind} aria-current=${isCurrent} .style=${`--depth: ${depth}`}>
    <code>${label}${result === undefined ? nothing : html` → <b>${result}</b>`}</code> <small>${note}</small>
  </li>`;

export function callTree({ view }: Session): unknown {
  const calls = view.code?.calls;
  return calls
    ? html`<div class="calls card" role="group" aria-label="Calls" tabindex="0"><ol>${calls.map(callRow)}</ol></div>`
    : nothing;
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
