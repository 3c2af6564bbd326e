/** The board as a worksheet for print. Its answer key is solved in slices, so that it can be cancelled. */

import { html, nothing } from "lit-html";
import type { Worksheet, WorksheetJob } from "../../pkg/dungeon-game.js";
import { guarded, isLost } from "../api/traps.js";
import { download } from "../element/save.js";
import { readColors } from "../element/screen.js";
import { attempt, type Session, SLICE } from "../element/session.js";
import template from "./worksheet.html";

const making = (): { job?: WorksheetJob } => ({});

export function startWorksheet(session: Session): void {
  const state = session.state(making);
  if (state.job) return;
  const job = guarded(session.core.worksheet(readColors(session.root.querySelector(".for-print") as Element)));
  state.job = job;
  setTimeout(() => work(session, job));
}

function work(session: Session, job: WorksheetJob): void {
  const state = session.state(making);
  if (state.job !== job || session.isOver) {
    if (!isLost(job)) job.free();
    return;
  }
  const until = performance.now() + SLICE;
  let sheet: Worksheet | undefined;
  const refusal = attempt(() => {
    while (!sheet && performance.now() < until) sheet = job.advance();
  });
  if (sheet) save(sheet);
  if (sheet || refusal) {
    state.job = undefined;
    session.finish(refusal);
  }
  setTimeout(() => work(session, job));
}

/** Shown while a worksheet is being made. */
export function worksheetProgress(session: Session): unknown {
  const state = session.state(making);
  const cancel = (): void => {
    state.job = undefined;
    session.render();
  };
  if (!state.job) return nothing;
  return html`<div class="row" role="status"><p class="grow quiet">Making the worksheet…</p><button @click=${cancel}>Cancel</button></div>`;
}

function save({ rules, blank, key, answer }: Worksheet): void {
  const page = new DOMParser().parseFromString(template, "text/html");
  const part = (id: string): Element => page.getElementById(id) as Element;
  part("rules").textContent = rules;
  part("answer").textContent = answer;
  part("blank").innerHTML = blank;
  part("key").innerHTML = key;
  download("dungeon-worksheet.html", `<!doctype html>\n${page.documentElement.outerHTML}`, "text/html");
}
