import { html, nothing } from "lit-html";
import { type Aside, formatNumber, type PaneView, type Slot, type Term } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { guessBadge } from "./guess.js";
import { invitation, PROBLEM } from "./introduction.js";
import { nextSteps } from "./next.js";

const lastPanes = (): { panes: PaneView[] } => ({ panes: [] });

/** A board's side of things. While a new one is solved the old one stays, dimmed, so that the layout holds still. */
export function paneOf(session: Session, pane: number): PaneView | undefined {
  const last = session.state(lastPanes);
  if (session.view.working === undefined || session.view.panes.length > 0) last.panes = session.view.panes;
  return last.panes[pane];
}

export const staleness = (session: Session): string => (session.view.panes.length === 0 ? "stale" : "");

/** The note under a value says where it comes from, when the board does not show it. */
export function term({ role, text, note }: Term): unknown {
  const value = html`<span class="term ${role}">${text}</span>`;
  return note ? html`<span class="noted" data-note=${note}>${value}</span>` : value;
}

function slot({ text, caption, role }: Slot): unknown {
  return html`<li><span class="term ${role}">${text}</span><small>${caption}</small></li>`;
}

function picture(aside: Aside): unknown {
  if (aside.kind !== "range") return html`<ol class=${aside.kind}>${aside.slots.map(slot)}</ol>`;
  const { from, to, probe, labels } = aside;
  return html`<div class="range" .style=${`--from: ${from}; --to: ${to}; --probe: ${probe}`}></div>
    <div class="ends">${labels.map((label) => html`<small>${label}</small>`)}</div>`;
}

function heading(session: Session, pane: PaneView, opening: boolean): unknown {
  const { step, mode, asking } = session.view;
  const whose = mode === "compare" && !opening ? html`<b class="whose">${pane.title} · </b>` : nothing;
  return html`<div class="heading">
    <span>${whose}${pane.heading}${opening || asking || pane.inspecting ? "" : ` · step ${formatNumber(step)}`}</span>
    ${pane.mistaken ? html`<span class="badge mistake">Mistake</span>` : nothing}
    ${pane.flag ? html`<span class="badge">${pane.flag}</span>` : nothing}
    ${guessBadge(session)}
  </div>`;
}

function currentStep(session: Session, pane: PaneView, opening: boolean): unknown {
  return html`${heading(session, pane, opening)}
    ${pane.equation.length > 0 ? html`<p class="equation">${pane.equation.map(term)}</p>` : nothing}
    <p class="sentence">${pane.text}</p>`;
}

export function explanation(session: Session, index: number): unknown {
  const pane = paneOf(session, index);
  if (!pane || !session.shows("explanation")) return nothing;
  const { introduction } = pane;
  const opening = session.view.step === 0 && !pane.inspecting && !session.view.asking;
  return html`<section class="card explanation ${staleness(session)}" part="card explanation">
    ${introduction?.problem ? PROBLEM : nothing}
    ${introduction?.method === false ? nothing : currentStep(session, pane, opening)}
    ${introduction ? invitation(session) : nothing}
    ${pane.aside ? html`<div class="aside"><small>${pane.aside.title}</small>${picture(pane.aside)}</div>` : nothing}
    ${nextSteps(session, index)}
  </section>`;
}
