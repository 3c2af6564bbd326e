/** The caption over the board in My code, and the card under it. */

import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { term } from "./explanation.js";

export function tableCaption({ view }: Session): unknown {
  return view.code ? html`<p class="quiet table-caption">${view.code.caption}</p>` : nothing;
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
