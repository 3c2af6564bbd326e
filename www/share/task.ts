/** Making a file: one at a time, with progress and Cancel, while the page stays responsive. */

import { html, nothing } from "lit-html";
import { nextTurn } from "../element/next-turn.js";
import { reloadButton } from "../element/panels/lazy.js";
import { download } from "../element/save.js";
import { type Session, SLICE } from "../element/session.js";
import { SITE_CHANGED } from "../element/site-changed.js";

export interface Task {
  /** Aborted when the task ends, for any reason. */
  signal: AbortSignal;
  /** Says how much is done, from 0 to 1, and lets the page run. It throws if the task was cancelled. */
  report(done: number): Promise<void>;
}

const BAR_UPDATE_MS = 100;

export type Work = (task: Task) => Promise<File>;

const status = (): { running?: AbortController; done: number; error?: string } => ({ done: 0 });

function taskOf(session: Session, signal: AbortSignal): Task {
  let [pausedAt, shownAt] = [-Infinity, performance.now()];
  async function report(done: number): Promise<void> {
    if (performance.now() > pausedAt + SLICE) {
      await nextTurn();
      pausedAt = performance.now();
    }
    if (signal.aborted || session.isOver) throw new Error("Cancelled.");
    if (pausedAt < shownAt + BAR_UPDATE_MS) return;
    shownAt = pausedAt;
    session.state(status).done = done;
    session.render();
  }
  return { signal, report };
}

async function run(session: Session, work: Work): Promise<void> {
  const state = session.state(status);
  if (state.running) return;
  const running = new AbortController();
  Object.assign(state, { running, done: 0, error: undefined });
  session.render();
  try {
    const file = await work(taskOf(session, running.signal));
    if (!running.signal.aborted) download(file.name, file, file.type);
  } catch (error) {
    // A plain Error is a refusal, in words that are meant for the user.
    const { name, message } = error as Error;
    if (running.signal.aborted) return;
    state.error = name === "Error" ? message : `The file could not be made. ${message}`;
    if (session.menu !== "share") session.notify(state.error, true);
  } finally {
    end(session, running);
  }
}

function end(session: Session, task: AbortController): void {
  const state = session.state(status);
  task.abort();
  if (state.running === task) state.running = undefined;
  session.render();
}

/** A button that makes a file and downloads it. Without `work` it does nothing. */
export function saveButton(session: Session, label: string, work: Work | undefined, style = ""): unknown {
  const isOff = !work || !!session.state(status).running;
  return html`<button class=${style} aria-disabled=${isOff} @click=${() => work && run(session, work)}>${label}</button>`;
}

export function forgetError(session: Session): void {
  session.state(status).error = undefined;
}

/** The progress of the task, or why the last one failed. */
export function taskStatus(session: Session): unknown {
  const { running, done, error } = session.state(status);
  if (error)
    return html`<div class="task"><p class="note" role="alert">${error}</p>${error === SITE_CHANGED ? reloadButton() : nothing}</div>`;
  if (!running) return nothing;
  return html`<div class="task row">
    <progress class="grow" aria-label="Making the file" .value=${done}></progress>
    <button @click=${() => end(session, running)}>Cancel</button>
  </div>`;
}
