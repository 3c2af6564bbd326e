/** Homework's own panel: the rules, the tasks, the mark and the finish. */

import { html } from "lit-html";
import type { Exercise, TaskView } from "../../pkg/dungeon-game.js";
import { EXERCISES } from "../element/panels/practice.js";
import { button, randomSeed } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import { adoptStyles } from "../element/styles/adopt.js";
import css from "./homework.css";

const RULES = html`<p>
    A knight starts in the top-left room and must reach the princess in the bottom-right room. He moves only right or
    down. Each room, also the first and the last, adds its number to his health. If his health falls to 0 or less, he
    dies. A room’s <i>need</i> is the minimum health that he needs to enter it and still reach her.
  </p>
  <p>
    Each task is a third of your mark. Only your first answer to a question counts, and <i>Show me</i> gives up its
    point. Hints are free, unless one warns you. In <i>Be the knight</i>, both the health and the route must be right.
    In <i>Break it</i>, you may change only one room, and the hint explains the wrong method.
  </p>`;

/** The rules are unfolded if no task was done when this visit began. */
const firstView = (): { showsRules?: boolean } => ({});

interface Results {
  tasks: TaskView[];
  /** The mark, in words. */
  summary: unknown;
  /** Shown in place of the rules. */
  ending?: unknown;
}

export function homeworkPanel(session: Session, { tasks, summary, ending }: Results): unknown {
  adoptStyles(session.root, css);
  const state = session.state(firstView);
  state.showsRules ??= tasks.every((task) => !task.done);
  const onScreen = session.core.homework()?.tasks.find((task) => task.open)?.exercise;
  const buttons = tasks.map((task) => taskButton(session, { ...task, open: task.exercise === onScreen }));
  return html`<section class="homework" aria-label="Homework">
    <h2>Homework</h2>
    <p class="mark">${summary}</p>
    <div class="tasks" role="group" aria-label="Tasks">${buttons}</div>
    ${ending ? html`<div class="finish">${ending}</div>` : html`<details ?open=${state.showsRules}><summary>The rules</summary>${RULES}</details>`}
  </section>`;
}

const openTask = (session: Session, exercise: Exercise): boolean => session.act((core) => core.openHomework(exercise));

function taskButton(session: Session, { exercise, earned, questions, done, open }: TaskView): unknown {
  const status = done ? `✓ Done: ${earned} of ${questions}` : "To do";
  return html`<button aria-pressed=${open} @click=${() => open || openTask(session, exercise)}>
    <span>${EXERCISES[exercise]}</span><small>${status}</small>
  </button>`;
}

/** The buttons at the end of an exercise, while the homework is not finished. */
export function nextTask(session: Session): unknown {
  const next = session.core.homework()?.next;
  if (!next) return undefined;
  return html`<button class="primary" @click=${() => openTask(session, next)}>Next task</button>
    ${button(session, "Practice on another dungeon", (core) => core.newExercise(randomSeed()))}`;
}
