/** Share: one job at a time. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Session } from "../element/session.js";
import { adoptStyles } from "../element/styles/adopt.js";
import { embedPanel } from "./embed.js";
import { Choices } from "./fields.js";
import { handoutPanel } from "./handout.js";
import { linkPanel } from "./link.js";
import { animationPanel, picturePanel } from "./picture.js";
import css from "./share.css";
import { taskStatus } from "./task.js";

const JOBS = {
  Link: linkPanel,
  Embed: embedPanel,
  Picture: picturePanel,
  Animation: animationPanel,
  Handout: handoutPanel,
};

type Job = keyof typeof JOBS;

const initial = (): { job: Job } => ({ job: "Link" });

export function sharePanel(session: Session): unknown {
  adoptStyles(session.root, css);
  // What is shared is one step, so the timeline must hold still.
  if (session.view.playing) queueMicrotask(() => session.act((core) => core.pause()));
  const choices = new Choices(session, initial);
  const current = choices.state.job;
  const tab = (job: Job): unknown =>
    html`<button aria-pressed=${job === current} @click=${() => choices.set({ job })}>${job}</button>`;
  return html`<div class="jobs" role="group" aria-label="What to share">${(Object.keys(JOBS) as Job[]).map(tab)}</div>
    ${keyed(current, JOBS[current](session))} ${taskStatus(session)}
    <a class="licences quiet" href="THIRD-PARTY-NOTICES.txt" target="_blank">Licences</a>`;
}
