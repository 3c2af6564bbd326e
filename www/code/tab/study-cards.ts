/** The hints, the clock and the checklist. */

import { html, nothing } from "lit-html";
import { loadText } from "../../element/input/loading.js";
import { checkbox } from "../../element/panels/widgets.js";
import { CHECKLIST } from "../dungeon/study.js";
import type { Tab } from "./state.js";
import { CLOCK_MINUTES } from "./study.js";

const change =
  ({ session }: Tab, action: () => unknown) =>
  (): void => {
    action();
    session.render();
  };

export function hintButton(tab: Tab): unknown {
  const { study } = tab;
  if (study.allHints.length === 0) return nothing;
  const hasMore = study.hints < study.allHints.length;
  return html`<button aria-disabled=${!hasMore} @click=${change(tab, () => hasMore && study.hints++)}>Hint</button>`;
}

function clock({ study }: Tab): unknown {
  const left = study.secondsLeft;
  if (left === undefined) return nothing;
  if (left > 0) study.keepTicking();
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return html`<span class="clock" role="timer" aria-label="Time left">${left > 0 ? time : "Time is up"}</span>`;
}

function hint(tab: Tab): unknown {
  const { session, study } = tab;
  const { text, input } = study.allHints[study.hints - 1] ?? {};
  if (!text) return nothing;
  const noun = session.view.problem ? "input" : "grid";
  return html`<p class="heading">
      <span>Hint ${study.hints} of ${study.allHints.length}</span>
      <button class="link" @click=${change(tab, () => study.hints--)}>${study.hints > 1 ? "Previous hint" : "Hide"}</button>
    </p>
    <p>${text} ${input ? html`<button class="link" @click=${() => loadText(session, input)}>Show the ${noun}</button>` : nothing}</p>`;
}

const outcome = (minutes: number): string => (minutes > CLOCK_MINUTES ? "after the time was up" : `in ${minutes} min`);

function coldControls(tab: Tab): unknown {
  const { study } = tab;
  const taken = study.minutesTaken;
  const hints = study.hintsTaken > 0 ? ` · ${study.hintsTaken} ${study.hintsTaken === 1 ? "hint" : "hints"}` : "";
  const start = html`<button @click=${change(tab, () => study.startClock())}>Start a ${CLOCK_MINUTES}-minute clock</button>`;
  return html`<div class="row">
    <span class="grow"><b>Solve it cold</b>${taken ? `: passed ${outcome(taken)}` : ""}${hints}</span>
    ${study.secondsLeft === undefined && !taken ? start : clock(tab)}
    <button class="link" @click=${change(tab, () => tab.source.endAttempt())}>Leave</button>
  </div>`;
}

export function studyCard(tab: Tab): unknown {
  const { isCold, hints } = tab.study;
  return html`<section class="card study" aria-label="Hints" ?hidden=${!isCold && hints === 0}>
    ${isCold ? coldControls(tab) : nothing}
    <div class="hint" aria-live="polite" ?hidden=${hints === 0}>${hint(tab)}</div>
  </section>`;
}

export function checklist({ session, study }: Tab): unknown {
  const lesson = session.hosting?.lesson;
  const item = ({ text, anchor, topic }: (typeof CHECKLIST)[number]): unknown => {
    return html`<li>
      ${checkbox(text, study.ticked.includes(anchor), (isTicked) => study.tick(anchor, isTicked))}
      ${lesson ? html`<a href="${lesson}#${anchor}" target="_blank">${topic}</a>` : nothing}
    </li>`;
  };
  return html`<details class="checklist" ?open=${study.isCold}>
    <summary>Ready for an interview? Check yourself</summary>
    <ul>${CHECKLIST.map(item)}</ul>
    <p class="quiet">This is for your own study. It is not a grade.</p>
  </details>`;
}
