/** The paste box, and copying the grid out as text. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Preview, preview } from "../../../pkg/dungeon-game.js";
import { draftOf } from "../input/draft.js";
import { LONGEST_SHOWN, loadFile, loadText } from "../input/loading.js";
import { canTakeCode, takeCode } from "../input/pasted-code.js";
import { isRunnerOutput } from "../input/recognise.js";
import { copy, download } from "../save.js";
import type { Session } from "../session.js";
import { gridPicker } from "./grid-picker.js";
import { relatedId } from "./problem.js";
import { closeMenu, textOf } from "./widgets.js";

const FORMATS = { array: "LeetCode array", csv: "CSV", markdown: "Markdown" } as const;

/** `index` is the grid that the user picked, where the text has several. */
const lastPreview = (): { text: string; problem?: string; index: number; preview?: Preview } => ({
  text: "",
  index: 0,
});
const menuState = (): { isOpen: boolean } => ({ isOpen: false });
/** The grid as it was last copied out, to be selected by hand where the clipboard is not allowed. */
const copied = (): { text?: string } => ({});

export function saveCsv(session: Session): void {
  download("dungeon.csv", session.core.export("csv"), "text/csv");
}

function previewOfDraft(session: Session): Preview | undefined {
  const [last, { text }, problem] = [session.state(lastPreview), draftOf(session), relatedId(session)];
  if (last.text !== text || last.problem !== problem) {
    Object.assign(last, { text, problem, index: 0, preview: text.trim() ? preview(text, 0, problem) : undefined });
  }
  return last.preview;
}

/** Gives the box the focus, with the caret on what was refused. Other text is selected, so that a paste replaces it. */
function focusBox(session: Session): void {
  const box = session.root.querySelector<HTMLTextAreaElement>(".paste-box");
  if (!box) return;
  const found = previewOfDraft(session);
  if (found?.kind === "refusal") {
    const lines = box.value.split("\n", found.line);
    // The core counts characters, and the box counts UTF-16 units.
    const lastLine = [...(lines.pop() ?? "")].slice(0, found.column - 1).join("");
    const caret = [...lines, lastLine].join("\n").length;
    box.setSelectionRange(caret, caret);
  } else box.select();
  // A box scrolls to its caret when it gains the focus.
  box.blur();
  box.focus();
}

function refusal(session: Session, message: string): unknown {
  const draft = draftOf(session);
  const { text } = draft;
  if (!canTakeCode(session, text)) return html`<p class="error">${message}</p>`;
  const open = (): void => {
    draft.set("");
    takeCode(session, text);
  };
  return html`<p class="error">${message}</p>
    <p class="note">This looks like a solution. <button class="link" @click=${open}>Open it in My code</button></p>`;
}

function draftNotes(session: Session): unknown {
  const draft = draftOf(session);
  const bringBack = (): void => {
    draft.bringBackEarlier();
    session.render();
    focusBox(session);
  };
  return html`${draft.isSaved || !draft.text ? nothing : html`<p class="note">This text could not be saved, so a reload will lose it.</p>`}
  ${draft.hasEarlier ? html`<p><button class="link" @click=${bringBack}>Bring back my earlier text</button></p>` : nothing}`;
}

function previewPanel(session: Session, found: Preview): unknown {
  if (found.kind === "refusal") return refusal(session, found.message);
  if (session.view.problem && !session.view.editable) return nothing;
  const { rows, cols, corner, notes } = found;
  const more = (hidden: boolean): unknown => (hidden ? html`<td>…</td>` : nothing);
  return html`<div class="preview">
      <b>${rows} × ${cols}</b>
      <table aria-label="Preview">
        ${corner.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}${more(cols > row.length)}</tr>`)}
        ${rows > corner.length ? html`<tr>${more(true)}</tr>` : nothing}
      </table>
    </div>
    ${notes.map((note) => html`<p class="note">${note}</p>`)}`;
}

function pasteBox(session: Session): unknown {
  const [draft, found, last] = [draftOf(session), previewOfDraft(session), session.state(lastPreview)];
  const onInput = (event: InputEvent): void => {
    draft.set(textOf(event));
    session.render();
    if (event.inputType === "insertFromPaste" && previewOfDraft(session)?.kind === "refusal") focusBox(session);
  };
  const load = (): void => {
    const [{ text }, { index }] = [draft, last];
    draft.set("");
    closeMenu(session);
    loadText(session, text, index);
  };
  const pick = (index: number): void => {
    Object.assign(last, { index, preview: preview(last.text, index, last.problem) });
    session.render();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < LONGEST_SHOWN && !isRunnerOutput(text)) return;
    event.preventDefault();
    closeMenu(session);
    loadText(session, text);
  };
  const onFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    closeMenu(session);
    if (file) loadFile(session, file);
    input.value = "";
  };
  const pickFile = (): void => session.root.querySelector<HTMLElement>("[type=file]")?.click();
  return html`<div class="section">
    <textarea class="paste-box" aria-label="Grid as text" rows="4" spellcheck="false" autocapitalize="off" .value=${live(draft.text)} @input=${onInput}
      @paste=${onPaste} placeholder=${session.view.problem?.example ?? "A LeetCode example, an array in any language, or cells from a spreadsheet"}></textarea>
    ${found?.kind === "grid" ? gridPicker(found.sizes, last.index, pick) : nothing}
    <div aria-live="polite">${found && previewPanel(session, found)}${draftNotes(session)}</div>
    <div class="row">
      <button class="primary" ?disabled=${found?.kind !== "grid"} @click=${load}>Load</button>
      <button @click=${pickFile}>Open a file</button>
      <input type="file" hidden @change=${onFile} />
    </div>
  </div>`;
}

function copyButtons(session: Session): unknown {
  const last = session.state(copied);
  const copyAs = ([format, label]: [string, string]): unknown => {
    const onClick = (event: Event): void => {
      const text = session.core.export(format as keyof typeof FORMATS);
      last.text = text.length < LONGEST_SHOWN ? text : undefined;
      copy(session, event.currentTarget as HTMLElement, text);
      session.render();
    };
    return html`<button @click=${onClick}>${label}</button>`;
  };
  return html`<div class="section" role="group" aria-label="Copy this dungeon">
    <div class="row"><b class="grow">Copy this dungeon as</b><button class="link" @click=${() => saveCsv(session)}>Save a CSV file</button></div>
    <div class="row">${Object.entries(FORMATS).map(copyAs)}</div>
    ${last.text ? html`<textarea aria-label="Copied grid" rows="2" readonly .value=${last.text}></textarea>` : nothing}
  </div>`;
}

/** Call this in every render. The page can also open by itself, when a pasted text is refused. */
export function watchPastePage(session: Session): void {
  const [state, isOpen] = [session.state(menuState), session.menu === "paste"];
  if (isOpen && !state.isOpen) queueMicrotask(() => focusBox(session));
  if (!isOpen) session.state(copied).text = undefined;
  if (!isOpen && state.isOpen) draftOf(session).putAway();
  state.isOpen = isOpen;
}

export function pastePage(session: Session): unknown {
  return [pasteBox(session), session.view.problem ? nothing : copyButtons(session)];
}
