/** The Handout job of Share: worksheets for print. They are made in slices, so that the work can be cancelled. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { WorksheetJob } from "../../pkg/dungeon-game.js";
import { guarded } from "../api/traps.js";
import { checkbox, option, select, textOf } from "../element/panels/widgets.js";
import { download } from "../element/save.js";
import { attempt, type Session, SLICE } from "../element/session.js";
import { HandoutFile, type PageKind } from "./handout-pages.js";

const QUESTIONS = { fill: "Fill the table", forward: "Find where a forward table fails" };
const FIELDS = { sheets: "Sheets", rows: "Rows", cols: "Columns", seed: "Seed" };

interface Work {
  job: WorksheetJob;
  count: number;
  file: HandoutFile;
  name: string;
}

interface State extends Record<keyof typeof FIELDS, string> {
  question: string;
  walls: boolean;
  work?: Work;
  refusal?: string;
}

const initial = (): State => ({ question: "fill", sheets: "30", rows: "3", cols: "4", seed: "1", walls: false });

export function handoutPanel(session: Session): unknown {
  const state = session.state(initial);
  const set = (change: Partial<State>): void => {
    Object.assign(state, { refusal: undefined }, change);
    session.render();
  };
  const field = ([name, label]: [string, string]): unknown =>
    html`<label>${label}<input type="text" inputmode="numeric" .value=${live(state[name as keyof typeof FIELDS])} @input=${(event: Event) => set({ [name]: textOf(event) })} /></label>`;
  const save = (label: string, make: () => Omit<Work, "count">): unknown =>
    html`<button aria-disabled=${!!state.work} @click=${() => start(session, make)}>${label}</button>`;
  const questions = Object.entries(QUESTIONS).map(([id, label]) => option(id, label, state.question));
  return html`<div class="section">
      <div class="row"><b class="grow row-label">The sheet asks</b>${select("The sheet asks", questions, (question) => set({ question }))}</div>
    </div>
    <div class="section">
      <div class="row">
        <p class="grow"><b>This dungeon</b> <span class="quiet">with its key on the second page</span></p>
        ${save("Worksheet", () => single(session))}
      </div>
    </div>
    <div class="section">
      <p><b>A class set</b> <span class="quiet">has a different dungeon on each sheet, under the rules that are switched on. The same choices give the same sheets.</span></p>
      <div class="fields" .style=${"grid-template-columns: repeat(4, 1fr)"}>${Object.entries(FIELDS).map(field)}</div>
      <div class="row">
        <span class="grow">${checkbox("With walls", state.walls, (walls) => set({ walls }))}</span>
        ${save("Save the sheets", () => classSet(session, "sheets", ".sheet"))}
        ${save("Save the keys", () => classSet(session, "keys", ".answers"))}
      </div>
      ${state.refusal ? html`<p class="note" role="alert">${state.refusal}</p>` : nothing}
      ${state.work ? progress(state.work, () => set({ work: undefined })) : nothing}
    </div>`;
}

function progress({ file, count }: Work, cancel: () => void): unknown {
  return html`<div class="row">
    <progress class="grow" aria-label="Making the worksheets" max=${count} .value=${file.sheets}></progress>
    <button @click=${cancel}>Cancel</button>
  </div>`;
}

function single(session: Session): Omit<Work, "count"> {
  const job = session.core.worksheet(session.state(initial).question === "forward");
  return { job, file: new HandoutFile("Dungeon Game worksheet", [".sheet", ".answers"]), name: "dungeon-worksheet" };
}

function classSet(session: Session, noun: string, kind: PageKind): Omit<Work, "count"> {
  const { question, sheets, rows, cols, seed, walls } = session.state(initial);
  const job = session.core.worksheetSet(question === "forward", sheets, rows, cols, seed, walls);
  const file = new HandoutFile(`Dungeon Game ${noun}`, [kind], seed.trim());
  return { job, file, name: `dungeon-${question}-${seed.trim()}-${noun}` };
}

function start(session: Session, make: () => Omit<Work, "count">): void {
  const state = session.state(initial);
  if (state.work) return;
  state.refusal = attempt(() => {
    const { job, file, name } = make();
    const work = { job: guarded(job), count: job.count(), file, name };
    state.work = work;
    setTimeout(() => advance(session, work));
  });
  session.render();
}

/** Works for one slice, and goes on later unless the work is over. */
function advance(session: Session, work: Work): void {
  const state = session.state(initial);
  const { job, count, file, name } = work;
  if (state.work !== work || session.isOver) {
    job.free();
    return;
  }
  const until = performance.now() + SLICE;
  state.refusal = attempt(() => {
    while (file.sheets < count && performance.now() < until) {
      const sheet = job.advance();
      if (sheet) file.add(sheet);
    }
  });
  if (file.sheets === count) download(`${name}.html`, file.toBlob(), "text/html");
  if (file.sheets === count || state.refusal) state.work = undefined;
  session.render();
  setTimeout(() => advance(session, work));
}
