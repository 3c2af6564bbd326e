import { html, nothing } from "lit-html";
import type { Asks, PracticeView } from "../../../pkg/dungeon-game.js";
import { cellOf } from "../input/typing.js";
import type { Session } from "../session.js";
import { allAlgorithms } from "./toolbar.js";
import { button, choose, onEnter, option, randomSeed, select } from "./widgets.js";

const EXERCISES = { knight: "Be the knight", fill: "Fill the table", break: "Break it", check: "Check my code" };

export function exercisePicker(session: Session): unknown {
  if (!session.shows("tabs")) return nothing;
  const current = session.view.mode === "check" ? "check" : session.view.settings.exercise;
  const pick = (id: string): boolean =>
    session.act((core) => {
      if (id !== "check") core.choose("exercise", id);
      core.choose("mode", id === "check" ? id : "practice");
    });
  const item = ([id, label]: [string, string]): unknown =>
    html`<button aria-pressed=${id === current} @click=${() => pick(id)}>${label}</button>`;
  return html`<div class="exercises" role="group" aria-label="Exercise">${Object.entries(EXERCISES).map(item)}</div>`;
}

const asked = (): { asks?: Asks } => ({});

/** Keeps the keyboard with the question as it changes kind, but only if it was already on the exercise. */
function moveFocus(session: Session, asks: Asks): void {
  const last = session.state(asked);
  const { root } = session;
  const onExercise = root.activeElement?.matches(".cell, .practice-card *");
  if (last.asks && last.asks !== asks && onExercise) {
    const target = { number: ".reply-field", nothing: ".practice-card .primary" }[asks as string];
    queueMicrotask(() =>
      (target ? root.querySelector<HTMLElement>(target) : cellOf(session))?.focus({ preventScroll: true }),
    );
  }
  last.asks = asks;
}

function answerControls(session: Session, { asks }: PracticeView): unknown {
  const submit = (): void => {
    const field = session.root.querySelector<HTMLInputElement>(".reply-field");
    if (field && session.act((core) => core.answer(field.value))) field.select();
  };
  switch (asks) {
    case "number":
      return html`<input class="reply-field" type="text" aria-label="Your answer" autocomplete="off" @keydown=${onEnter(submit)} />
        <button class="primary" @click=${submit}>Answer</button>`;
    case "move":
      return [
        button(session, "Go right", (core) => core.steer(true), "primary"),
        button(session, "Go down", (core) => core.steer(false), "primary"),
      ];
    case "edit":
      return button(session, "Check", (core) => core.claim(), "primary");
    default:
      return nothing;
  }
}

function mistakePicker(session: Session): unknown {
  const options = allAlgorithms()
    .filter(({ kind }) => kind === "mistake")
    .map(({ id, title }) => option(id, `${title} (mistake)`, session.view.algorithms[0]));
  return select("Mistake to break", options, (id) => choose(session, "versus", id));
}

export function practice(session: Session): unknown {
  const { practice } = session.view;
  if (!practice) return html`<section class="card practice-card"></section>`;
  const { asks, prompt, reply, scored, score } = practice;
  moveFocus(session, asks);
  const over = asks === "nothing";
  const fresh = session.canEdit
    ? button(session, "New dungeon", (core) => core.newExercise(randomSeed()), over ? "primary" : "")
    : nothing;
  const again = score.exercise === "break" ? nothing : button(session, "Start over", (core) => core.restart());
  return html`<section class="card practice-card" part="card practice">
    ${score.exercise === "break" && session.shows("algorithm") ? mistakePicker(session) : nothing}
    <div aria-live="polite">
      ${reply ? html`<p class="reply ${reply.tone}">${{ right: html`<b>Right.</b>`, wrong: html`<b>Not quite.</b>`, neutral: "" }[reply.tone]} ${reply.text}</p>` : nothing}
      ${session.view.report ? html`<p class="reply">${session.view.report}</p>` : nothing}
      <p class="lead">${prompt}</p>
    </div>
    <div class="row">${answerControls(session, practice)}</div>
    <div class="row">
      ${over ? nothing : [button(session, "Hint", (core) => core.hint()), button(session, "Show me", (core) => core.reveal())]}
      ${fresh} ${over ? again : nothing}
    </div>
    ${session.view.rules.some((rule) => rule.value !== undefined) ? html`<p class="note">Practice uses the plain rules: right or down, with no cap, potions or slips.</p>` : nothing}
    <p class="quiet score">
      Right at the first try: <b>${score.earned} of ${score.asked}</b>. ${scored ? "" : "You have tried this dungeon before, so it is not scored."}
    </p>
  </section>`;
}
