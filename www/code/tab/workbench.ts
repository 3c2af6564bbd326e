/** The left side of My code: the editor, and the cards under it. */

import { html, nothing } from "lit-html";
import { editor } from "#editor";
import { isAnyProblem } from "../../element/panels/my-code-state.js";
import { option, select } from "../../element/panels/widgets.js";
import type { Session } from "../../element/session.js";
import type { EditorProps } from "../editor/editor.js";
import { isLanguage, LANGUAGES } from "../languages.js";
import { hideSolution, run } from "./actions.js";
import { anyLanguage } from "./any-language.js";
import { inputCard, problemChoice } from "./any-problem.js";
import { historyMenu } from "./history-menu.js";
import { pasteInEditor, takeWaitingPaste } from "./pastes.js";
import { faultsOf } from "./repair.js";
import { type Tab, tabOf } from "./state.js";
import { hintButton, studyCard } from "./study-cards.js";
import { verdictCard } from "./verdict.js";

const STORAGE_WARNINGS = {
  full: "This browser’s storage is full, so a reload will lose some of your code. Copy what you need, or delete texts in History.",
  blocked: "Saving is blocked here, so a reload will lose your code and its History. Copy your code before you leave.",
};

export function workbench(session: Session): unknown {
  const tab = tabOf(session);
  takeWaitingPaste(tab);
  tab.runs.dropOutdated();
  // A verdict may have come while another tab was open.
  queueMicrotask(() => tab.runs.showIfOpen());
  queueMicrotask(() => hideSolution(tab));
  if (isAnyProblem(session)) return html`${editorCard(tab)} ${inputCard(tab)} ${verdictCard(tab)}`;
  // The help without code is the dungeon's.
  if (session.view.problem) return html`${editorCard(tab)} ${studyCard(tab)} ${verdictCard(tab)}`;
  const isBusy = tab.study.isCold || tab.runs.running !== undefined || tab.runs.last !== undefined;
  return html`${editorCard(tab)} ${studyCard(tab)} ${verdictCard(tab)} ${anyLanguage(session, isBusy)}`;
}

/** The line of the step on the board, or else the line of an error. */
function litLine({ session, runs }: Tab): EditorProps["lit"] {
  const { code } = session.view;
  if (runs.isOnBoard && code) return code.line;
  return runs.change ? undefined : (runs.last?.verdict.blame?.line ?? runs.last?.verdict.line);
}

function editorProps(tab: Tab): EditorProps {
  const { session, source, study } = tab;
  const { text, language } = source;
  const onChange = (edited: string): void => {
    source.edit(edited, text);
    session.render();
  };
  const onPaste = (pasted: string, rest: string): boolean => pasteInEditor(tab, pasted, rest);
  // Undo must not lead from an attempt back to the earlier code.
  const place = `${source.place} ${study.begun}`;
  return { text, language, place, lit: litLine(tab), faults: faultsOf(tab), onChange, onPaste };
}

function languagePicker({ session, source }: Tab): unknown {
  const options = Object.entries(LANGUAGES).map(([id, { title }]) => option(id, title, source.language));
  return select("Language", options, (id) => {
    if (isLanguage(id)) source.language = id;
    session.render();
  });
}

function editorNote({ session, source }: Tab): unknown {
  if (session.menu === "history") source.replacedAt = undefined;
  const { failure, replacedAt, place } = source;
  if (failure) return html`<p class="editor-note error" role="alert">${STORAGE_WARNINGS[failure]}</p>`;
  return replacedAt === place ? html`<p class="editor-note quiet">Your earlier code is in History.</p>` : nothing;
}

function editorCard(tab: Tab): unknown {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      run(tab);
    }
    // Keys and pastes here are for the code, not for the timeline or the grid.
    if (event.key !== "Escape") event.stopPropagation();
  };
  return html`<section class="card editor-card ${tab.session.menu === "history" ? "with-history" : ""}" part="card practice" aria-label="Editor">
    <div class="row">
      ${problemChoice(tab)} ${languagePicker(tab)} ${historyMenu(tab)} <span class="grow"></span> ${hintButton(tab)}
      <button class="primary" title="Ctrl+Enter" aria-disabled=${!!tab.runs.running} @click=${() => tab.runs.running || run(tab)}>Run</button>
    </div>
    <div class="editor" @keydown=${onKey} @paste=${(event: Event) => event.stopPropagation()}>${editor(tab.session, editorProps(tab))}</div>
    ${editorNote(tab)}
  </section>`;
}
