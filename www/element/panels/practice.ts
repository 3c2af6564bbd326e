import { html, nothing } from "lit-html";
import type { Asks, Exercise, PracticeView } from "../../../pkg/dungeon-game.js";
import { cellOf, commit, entryOf } from "../input/typing.js";
import type { Session } from "../session.js";
import { allAlgorithms } from "./toolbar.js";
import { button, choose, onEnter, option, randomSeed, select } from "./widgets.js";

export const EXERCISES: Record<Exercise, string> = {
  knight: "Be the knight",
  fill: "Fill the table",
  break: "Break it",
};

export function exercisePicker(session: Session): unknown {
  if (!session.shows("tabs") || session.view.problem) return nothing;
  const current = session.view.settings.exercise;
  const pick = (id: string): boolean => choose(session, "exercise", id);
  // Break it changes the grid, so a locked element has it only where the host asks for it.
  const offered = Object.entries(EXERCISES).filter(([id]) => id !== "break" || id === current || session.canEdit);
  const item = ([id, label]: [string, string]): unknown =>
    html`<button aria-pressed=${id === current} @click=${() => pick(id)}>${label}</button>`;
  return html`<div class="exercises" role="group" aria-label="Exercise">${offered.map(item)}</div>`;
}

const memory = (): { asks?: Asks; clicked?: Element; shown?: PracticeView } => ({});

/** The exercise: its question, and then the reply to the last answer. On a phone, the board goes between them. */
export function practice(session: Session): unknown {
  const state = session.state(memory);
  const { working } = session.view;
  // The old cards stay while the next are prepared, so that the page and the focus hold still.
  state.shown = session.view.practice ?? (working === undefined ? undefined : state.shown);
  const { shown } = state;
  if (!shown) return html`<div class="practice-card"></div>`;
  moveFocus(session, shown.asks);
  const guard = { handleEvent: (event: MouseEvent) => ignoreSecondClick(session, event), capture: true };
  const style = session.view.practice ? "" : "stale";
  return html`<div class="practice-card" @click=${guard}>
    <section class="card question ${shown.score.exercise} ${style}" part="card practice">
      ${session.view.settings.exercise === "break" && session.shows("algorithm") ? mistakePicker(session) : nothing}
      ${session.view.problem ? html`<p class="quiet">${session.view.problem.summary}</p>` : nothing}
      <p class="lead" aria-live="polite">${shown.prompt}</p>
      <div class="row">${answerControls(session, shown.asks)}</div>
    </section>
    <section class="card feedback ${style}" part="card practice" tabindex="-1">
      <div aria-live="polite">${replies(session, shown)}</div>
      <div class="row">${otherControls(session, shown)}</div>
      ${notes(session, shown)}
    </section>
  </div>`;
}

/** The first click may have brought up another question or another button. Only the knight may be moved twice. */
function ignoreSecondClick(session: Session, event: MouseEvent): void {
  const state = session.state(memory);
  const clicked = (event.target as Element).closest("button") ?? undefined;
  if (event.detail < 2) state.clicked = clicked;
  else if (clicked && !(clicked === state.clicked && clicked.matches(".move"))) event.stopPropagation();
}

/** Keeps the keyboard with the question as it changes kind, but only if it was already on the exercise. */
function moveFocus(session: Session, asks: Asks): void {
  const state = session.state(memory);
  const { root } = session;
  const isOnExercise = root.activeElement?.matches(".cell, .practice-card *");
  if (state.asks && state.asks !== asks && isOnExercise) {
    // At the end it goes to the reply and not to a button, which a second Enter would press.
    const target = { number: ".reply-field", truth: ".truth", nothing: ".feedback" }[asks as string];
    queueMicrotask(() =>
      (target ? root.querySelector<HTMLElement>(target) : cellOf(session))?.focus({ preventScroll: true }),
    );
  }
  state.asks = asks;
}

function mistakePicker(session: Session): unknown {
  const options = allAlgorithms()
    .filter(({ kind }) => kind === "mistake")
    .map(({ id, title }) => option(id, `${title} (mistake)`, session.view.algorithms[0]));
  return select("Mistake to break", options, (id) => choose(session, "versus", id));
}

function answerControls(session: Session, asks: Asks): unknown {
  const submit = (): void => {
    const field = session.root.querySelector<HTMLInputElement>(".reply-field");
    if (!field || !session.act((core) => core.answer(field.value))) return;
    // The next cell is asked for in the same field.
    if (session.view.problem && session.view.practice?.reply?.tone === "right") field.value = "";
    field.select();
  };
  switch (asks) {
    case "number":
      return html`<input class="reply-field" type="text" aria-label="Your answer" autocomplete="off" @keydown=${onEnter(submit)} />
        <button class="primary" @click=${submit}>Answer</button>`;
    case "truth":
      return ["true", "false"].map((word) => button(session, word, (core) => core.answer(word), "primary truth"));
    case "move":
      return [
        button(session, "Go right", (core) => core.steer(true), "primary move"),
        button(session, "Go down", (core) => core.steer(false), "primary move"),
      ];
    case "edit":
      return html`<button class="primary" @click=${() => check(session)}>Check</button>`;
    default:
      return nothing;
  }
}

/** Checks the grid with what was typed in it. A value that is refused must be corrected first, at no cost. */
async function check(session: Session): Promise<void> {
  commit(session);
  if (entryOf(session).refusal) {
    cellOf(session)?.focus({ preventScroll: true });
    return;
  }
  while (session.view.working !== undefined && !session.isOver) await session.nextUpdate();
  session.act((core) => core.claim());
}

const VERDICTS = { right: html`<b>Correct.</b>`, wrong: html`<b>Not quite.</b>`, neutral: nothing };

function replies({ view }: Session, { reply }: PracticeView): unknown {
  return html`${reply ? html`<p class="reply ${reply.tone}">${VERDICTS[reply.tone]} ${reply.text}</p>` : nothing}
  ${view.report ? html`<p class="reply">${view.report}</p>` : nothing}`;
}

function otherControls(session: Session, { asks, score }: PracticeView): unknown {
  const newDungeon = (style: string): unknown =>
    session.canEdit && !session.view.problem
      ? button(session, "New dungeon", (core) => core.newExercise(randomSeed()), style)
      : nothing;
  if (asks !== "nothing") {
    return html`${button(session, "Hint", (core) => core.hint())} ${button(session, "Show me", (core) => core.reveal())} ${newDungeon("")}`;
  }
  const again = score.exercise === "break" ? nothing : button(session, "Start over", (core) => core.restart());
  const toCode =
    score.exercise === "fill" && session.shows("tabs")
      ? html`<button class=${session.view.problem ? "primary" : ""} @click=${() => choose(session, "mode", "check")}>Write the code</button>`
      : nothing;
  return session.hosting?.afterExercise?.(session) ?? html`${newDungeon("primary")} ${toCode} ${again}`;
}

function notes(session: Session, { note, score }: PracticeView): unknown {
  const { view, progress } = session;
  const hasRules = view.rules.some((rule) => rule.value !== undefined);
  const replace = button(session, "Replace it", () => progress.replace(), "link");
  const lines = [
    note,
    hasRules && "Practice does not use the extra rules that you chose.",
    progress.problem === "unsaved" && "This browser cannot save your progress, so it lasts only until you leave.",
    progress.problem === "unreadable" &&
      html`Your saved progress cannot be read. It is kept, so new work is not saved. ${replace}`,
  ];
  return html`${lines.map((line) => (line ? html`<p class="note">${line}</p>` : nothing))}
  ${score.asked > 0 ? html`<p class="quiet score">Correct at the first try: <b>${score.earned} of ${score.asked}</b>.</p>` : nothing}`;
}
