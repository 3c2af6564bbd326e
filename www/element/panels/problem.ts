/** The related problems: their menu, their statement with its question, and the fields of their input. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Choice, type Field, type ProblemView, problems } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { applyTyped } from "./field.js";
import { button, choose, closeMenu, option, select } from "./widgets.js";

/** The answer that the reader last gave, by the problem's title. */
const answers = (): Map<string, Choice> => new Map();

/** The id of the problem on the board, unless that is the dungeon. */
export const relatedId = (session: Session): string | undefined => new Map(session.view.attributes).get("problem");

export function problemPicker(session: Session): unknown {
  const options = problems().map(({ id, title, leetcode }) => option(id, `${title} (${leetcode})`, session.problemId));
  const pick = (id: string): void => {
    closeMenu(session);
    choose(session, "problem", id);
  };
  return select("Problem", options, pick, "problem-picker");
}

/** Whether the question is still open. The idea of the solution waits for it. */
export function isAsking(session: Session): boolean {
  const { problem, step } = session.view;
  return (
    problem !== undefined && step === 0 && !session.view.asking && !session.state(answers).get(problem.title)?.right
  );
}

function question(session: Session, { title, choices }: ProblemView): unknown {
  const given = session.state(answers).get(title);
  const item = (choice: Choice): unknown => {
    const pick = (): unknown => session.state(answers).set(title, choice);
    return html`<button aria-pressed=${choice.text === given?.text} @click=${() => session.act(pick)}>${choice.text}</button>`;
  };
  return html`<div class="question" role="group" aria-labelledby="question">
      <b id="question">What is the state, and which way does the table fill?</b>${choices.map(item)}
    </div>
    <div aria-live="polite">
      ${given ? html`<p class="reply ${given.right ? "right" : "wrong"}"><b>${given.right ? "Correct." : "Not this one."}</b> ${given.reason}</p>` : nothing}
    </div>`;
}

export function problemCard(session: Session): unknown {
  const { problem, step } = session.view;
  if (!problem || step > 0 || !session.shows("explanation")) return nothing;
  return html`<section class="card problem" part="card explanation">
    <p class="heading">${problem.title} · LeetCode ${problem.leetcode}</p>
    <p class="lead">${problem.statement}</p>
    ${question(session, problem)}
  </section>`;
}

/** Offered once the answer is on screen. */
export function mistakeLink(session: Session): unknown {
  const { problem, mode, panes } = session.view;
  if (!problem?.mistake || mode !== "watch" || !panes[0]?.result || !session.canEdit) return nothing;
  return button(session, `See a well-known mistake: ${problem.mistake}`, (core) => core.showMistake(), "link");
}

/** Two algorithms on the dungeon have the id of the problem whose method they use. */
export function relatedLink(session: Session, pane: number): unknown {
  const related = problems().find(({ id }) => id === session.view.algorithms[pane]);
  if (!related || session.view.problem || !session.canEdit || !session.shows("examples")) return nothing;
  const label = `Open the problem itself: ${related.title} (LeetCode ${related.leetcode})`;
  return button(session, label, (core) => core.choose("problem", related.id), "link");
}

export function problemFields(session: Session, { fields }: ProblemView): unknown {
  const field = ({ name, value, isNumber }: Field): unknown => {
    const onChange = applyTyped(
      (text) => session.act((core) => core.setField(name, text)),
      () => session.view.problem?.fields.find((field) => field.name === name)?.value,
    );
    const isTyping = session.root.activeElement?.id === `field-${name}`;
    return html`<label class="inline ${isNumber ? "" : "long"}">${name}<input id="field-${name}" type="text" inputmode=${isNumber ? "numeric" : "text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      .value=${isTyping ? value : live(value)} @change=${onChange} /></label>`;
  };
  return html`<div class="problem-fields">${fields.map(field)}</div>`;
}
