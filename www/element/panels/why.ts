/** Why the state and the direction are what they are. It would give the idea away, so it waits for the answer. */

import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { withJudge } from "../with-judge.js";
import { lazy } from "./lazy.js";

const choice = (): { open: boolean } => ({ open: false });

const reasons = lazy(async () => {
  const { notes } = await withJudge(import("./study.js"));
  return (session: Session) => {
    const { why, cost } = notes(session.problemId);
    return html`<p>${why}</p><p><b>With a table:</b> ${cost}</p>`;
  };
});

export function why(session: Session): unknown {
  const { panes, ways, rules, algorithms } = session.view;
  const isAboutTable = (ways.length > 0 || algorithms[0] === "table") && rules.every(({ summary }) => !summary);
  if (!panes[0]?.result || !isAboutTable || !session.shows("explanation") || !session.shows("code")) return nothing;
  const state = session.state(choice);
  const toggle = (): void => {
    state.open = !state.open;
    session.render();
  };
  return html`<section class="card why ${state.open ? "open" : ""}" part="card explanation">
    <div class="heading"><button class="disclose" aria-expanded=${state.open} @click=${toggle}>Why this state, and this direction</button></div>
    ${state.open ? reasons(session) : nothing}
  </section>`;
}
