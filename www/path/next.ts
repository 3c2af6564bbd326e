/** Going on to the next thing to do. */

import { html, nothing } from "lit-html";
import { type Achievement, type NextStep, nextStep } from "../../pkg/judge.js";
import { allEarned } from "../element/marks.js";
import type { Session } from "../element/session.js";

const MODES: Record<Achievement, string> = { watched: "watch", filled: "practice", passed: "check", helped: "check" };

/** Opens a problem where this mark can be earned. */
export function openProblem(session: Session, { id, goal }: Pick<NextStep, "id" | "goal">): void {
  session.act((core) => {
    if (id !== session.problemId) core.choose("problem", id);
    core.choose("mode", MODES[goal]);
    if (goal === "filled") core.choose("exercise", "fill");
  });
  // The button is gone, and the new view begins at the top.
  const app = session.root.querySelector<HTMLElement>(".app");
  app?.focus({ preventScroll: true });
  if (app && app.getBoundingClientRect().top < 0) app.scrollIntoView();
}

/** For the verdict, after a pass. */
export function nextProblem(session: Session): unknown {
  if (!session.shows("problems")) return nothing;
  const next = nextStep(allEarned(session), session.problemId);
  if (!next) return html`<p class="next-problem"><b>You have passed every problem.</b></p>`;
  return html`<div class="next-problem">
    <p><b>Next: ${next.title}.</b> ${next.text}</p>
    <button class="primary" @click=${() => openProblem(session, next)}>Next problem</button>
  </div>`;
}
