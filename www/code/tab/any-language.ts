/** Help with no code at all: LeetCode's result, a typed answer, or a printed table. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { casesAsJson, type Suspect } from "../../../pkg/judge.js";
import { takeRunnerOutput } from "../../element/input/pasted-code.js";
import { pastedResult } from "../../element/input/pasted-result.js";
import { showWhere } from "../../element/panels/answer.js";
import { onEnter, textOf } from "../../element/panels/widgets.js";
import { download } from "../../element/save.js";
import { attempt, type Session } from "../../element/session.js";
import { showResult, showTable, shrinkFor } from "../without-code.js";

type Form = "result" | "table";

/** What one of the two forms said, and about which revision of the grid. */
interface Reply {
  text: string;
  isError: boolean;
  revision: number;
  mistakes: Suspect[];
}

interface State extends Record<Form | "output", string> {
  open: boolean;
  replies: { [form in Form]?: Reply };
  /** Set while a smaller grid is being looked for. */
  shrinking?: AbortController;
}

const panel = (): State => ({ open: false, result: "", output: "", table: "", replies: {} });

const RESULT = "Input\ndungeon = [[1,-3,3],[0,-2,0],[-3,-3,-3]]\nOutput 5\nExpected 3";

function ask(session: Session, form: Form): void {
  const state = session.state(panel);
  const reply: Reply = { text: "", isError: false, revision: 0, mistakes: [] };
  session.act((core) => {
    const refusal = attempt(() => {
      if (form === "table") reply.text = showTable(core, state.table);
      else ({ message: reply.text, mistakes: reply.mistakes } = showResult(core, state.result, state.output));
    });
    if (refusal) Object.assign(reply, { text: refusal, isError: true });
    // The table on the board would be taken for the one that was refused.
    if (refusal && form === "table") core.showExhibit();
  });
  state.replies[form] = { ...reply, revision: session.view.revision };
  session.render();
  session.root.querySelector(`.${form}-reply`)?.scrollIntoView({ block: "nearest" });
  if (form === "table" && !reply.isError) session.root.querySelector(".board")?.scrollIntoView({ block: "nearest" });
}

async function compareWith(session: Session, algorithm: string): Promise<void> {
  session.act((core) => {
    core.choose("algorithm");
    core.choose("versus", algorithm);
    core.choose("mode", "compare");
  });
  await session.solved();
  if (session.view.mode === "compare") showWhere(session, 1);
}

async function shrink(session: Session, suspect: number): Promise<void> {
  const state = session.state(panel);
  if (state.shrinking) return;
  state.shrinking = new AbortController();
  session.render();
  try {
    await shrinkFor(session, suspect, state.shrinking.signal);
  } finally {
    state.shrinking = undefined;
    session.render();
  }
}

function shrinkingNote(session: Session): unknown {
  const { shrinking } = session.state(panel);
  if (!shrinking) return nothing;
  return html`<p class="quiet">Looking for a smaller grid… <button class="link" @click=${() => shrinking.abort()}>Cancel</button></p>`;
}

function suspect(session: Session, { text, index, algorithm }: Suspect): unknown {
  return html`<li>
    <p>${text}</p>
    <div class="row">
      ${algorithm ? html`<button @click=${() => compareWith(session, algorithm)}>Show where</button>` : nothing}
      ${session.view.shrinkable && session.canEdit ? html`<button aria-disabled=${!!session.state(panel).shrinking} @click=${() => shrink(session, index)}>Shrink this grid</button>` : nothing}
    </div>
  </li>`;
}

function reply(session: Session, form: Form): unknown {
  const { revision, report } = session.view;
  const last = session.state(panel).replies[form];
  // After shrinking, the mistakes are still of use on the new grid.
  const shrunk = form === "result" ? report : undefined;
  const shown = last?.revision === revision || shrunk ? last : undefined;
  return html`<div class="${form}-reply" aria-live="polite">
    ${shown ? html`<p class=${shown.isError ? "error" : ""}>${shrunk ?? shown.text}</p>` : nothing}
    ${shown?.mistakes.length ? html`<ul>${shown.mistakes.map((mistake) => suspect(session, mistake))}</ul>` : nothing}
    ${form === "result" ? shrinkingNote(session) : nothing}
  </div>`;
}

function takePastedResult(session: Session): void {
  const pasted = session.state(pastedResult);
  if (pasted.text === undefined) return;
  Object.assign(session.state(panel), { open: true, result: pasted.text, output: "" });
  pasted.text = undefined;
  queueMicrotask(() => ask(session, "result"));
}

export function openTableForm(session: Session): void {
  session.state(panel).open = true;
  session.render();
  session.root.querySelector<HTMLElement>(".own-table textarea")?.focus();
}

const saveCases = (): void => download("dungeon-cases.json", casesAsJson(), "application/json");

/** While the learner `isBusy` with their code, it shows only if it is open. */
export function anyLanguage(session: Session, isBusy: boolean): unknown {
  takePastedResult(session);
  const state = session.state(panel);
  if (isBusy && !state.open) return nothing;
  const keep = (field: Form | "output") => (event: Event) => {
    state[field] = textOf(event);
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (takeRunnerOutput(session, event.clipboardData?.getData("text/plain") ?? "")) event.preventDefault();
  };
  const box = (form: Form, placeholder: string): unknown =>
    html`<textarea rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${placeholder} .value=${live(state[form])} @input=${keep(form)} @paste=${onPaste}></textarea>`;
  const onToggle = (event: Event): void => {
    state.open = (event.target as HTMLDetailsElement).open;
  };
  return html`<details class="card any-language" part="card practice" .open=${state.open} @toggle=${onToggle}>
    <summary>Another language? Paste your result or your table</summary>
    <label>Paste LeetCode’s result, such as its “Wrong Answer” text, or leave this empty to use the grid on the board. ${box("result", RESULT)}</label>
    <div class="row">
      <label class="grow returned">My code returned
        <input type="text" autocomplete="off" .value=${live(state.output)} @input=${keep("output")} @keydown=${onEnter(() => ask(session, "result"))} />
      </label>
      <button @click=${() => ask(session, "result")}>Find the mistake</button>
    </div>
    ${reply(session, "result")}
    <label class="own-table">Paste my table: print it for the grid on the board, with or without its border. ${box("table", "7 5 2 inf\n6 11 5 inf\n…")}</label>
    <div class="row"><button @click=${() => ask(session, "table")}>Check my table</button></div>
    ${reply(session, "table")}
    <p class="quiet">To test on your own computer, download the <button class="link" @click=${saveCases}>Cases as JSON</button>.</p>
  </details>`;
}
