import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { actWithNote, choose } from "./widgets.js";

/** What to do after a run. It leads to other tabs, so it needs them. */
export function nextSteps(session: Session, pane: number): unknown {
  const { mode, step, stepCount, problem, chapters } = session.view;
  const isOver = step > 0 && step === stepCount;
  if (!isOver || pane > 0 || mode === "check" || !session.shows("tabs")) return nothing;
  const lesson = session.hosting?.lesson;
  const offersTrap = mode === "watch" && !problem && session.canEdit;
  const openTrap = (): boolean => actWithNote(session, (core) => core.openForwardTrap());
  return html`<div class="row next ${!problem && chapters.length > 1 ? "after-walk" : ""}" role="group" aria-label="What to do next">
    ${offersTrap ? html`<button @click=${openTrap}>Why forward fails</button>` : nothing}
    ${mode === "compare" && !problem && lesson ? html`<a href="${lesson}#forward">Read why forward fails</a>` : nothing}
    ${mode === "watch" && problem ? html`<button @click=${() => choose(session, "mode", "practice")}>Fill it yourself</button>` : nothing}
    <button @click=${() => choose(session, "mode", "check")}>Try your own code</button>
  </div>`;
}
