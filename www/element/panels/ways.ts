/** The three ways to solve a problem, and the call tree that two of them have. */

import { html, nothing } from "lit-html";
import type { CallRow, WayView } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { choose } from "./widgets.js";

export function waySwitch(session: Session): unknown {
  const { ways } = session.view;
  if (ways.length === 0 || !session.shows("ways")) return nothing;
  const item = ({ id, title, calls, isChosen }: WayView): unknown =>
    html`<button aria-pressed=${isChosen} @click=${() => choose(session, "algorithm", id)}>${title} <small>${calls}</small></button>`;
  return html`<div class="ways" role="group" aria-label="Way to solve it">${ways.map(item)}</div>`;
}

const callRow = ({ depth, label, result, kind, note, isCurrent }: CallRow): unknown =>
  html`<li class=${kind} aria-current=${isCurrent} .style=${`--depth: ${depth}`}>
    <code>${label}${result === undefined ? nothing : html` → <b>${result}</b>`}</code> <small>${note}</small>
  </li>`;

/** A board, with the tree beside it if there is one. */
export function withCallTree(board: unknown, calls?: CallRow[]): unknown {
  const rows = calls?.length
    ? html`<ol>${calls.map(callRow)}</ol>`
    : html`<p class="quiet">The calls will show here.</p>`;
  const tree = html`<div class="calls card" role="group" aria-label="Calls" tabindex="0">${rows}</div>`;
  return html`<div class="table-and-calls ${calls ? "with-calls" : ""}">${board} ${calls ? tree : nothing}</div>`;
}
