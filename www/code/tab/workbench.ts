/** The left side of My code: the editor, and the cards under it. */

import { html, nothing } from "lit-html";
import { editor } from "#editor";
import { pastedCode } from "../../element/input/pasted-code.js";
import { option, select } from "../../element/panels/widgets.js";
import type { Session } from "../../element/session.js";
import type { EditorProps } from "../editor/editor.js";
import { isLanguage, LANGUAGES } from "../languages.js";
import { run } from "./actions.js";
import { anyLanguage } from "./any-language.js";
import { type Tab, tabOf } from "./state.js";
import { clock, hintButton, studyCard } from "./study-cards.js";
import { verdictCard } from "./verdict.js";

export function workbench(session: Session): unknown {
  const tab = tabOf(session);
  const pasted = session.state(pastedCode);
  if (pasted.text) tab.source.adopt(pasted.text);
  pasted.text = undefined;
  // A verdict may have come while another tab was open.
  queueMicrotask(() => tab.runs.showIfOpen());
  // The hints and the known mistakes are the dungeon's.
  if (session.view.problem) return html`${editorCard(tab)} ${verdictCard(tab)}`;
  const isBusy = tab.study.isCold || tab.runs.running !== undefined || tab.runs.last !== undefined;
  return html`${editorCard(tab)} ${studyCard(tab)} ${verdictCard(tab)} ${anyLanguage(session, isBusy)}`;
}

/** The line of the step on the board, or else the line of an error. */
function litLine({ session, runs }: Tab): EditorProps["lit"] {
  const { code } = session.view;
  if (runs.isOnBoard && code) return code.line ? { line: code.line, wrong: code.wrong } : undefined;
  const line = !runs.change && (runs.last?.verdict.blame?.line ?? runs.last?.verdict.line);
  return line ? { line, wrong: true } : undefined;
}

function editorProps(tab: Tab): EditorProps {
  const { session, source } = tab;
  const onChange = (text: string): void => {
    source.edit(text);
    session.render();
  };
  const onPaste = (text: string): boolean => {
    if (!source.isReplacedBy(text)) return false;
    source.adopt(text);
    session.render();
    return true;
  };
  return { text: source.text, language: source.language, place: source.place, lit: litLine(tab), onChange, onPaste };
}

function languagePicker({ session, source }: Tab): unknown {
  const options = Object.entries(LANGUAGES).map(([id, { title }]) => option(id, title, source.language));
  return select("Language", options, (id) => {
    if (isLanguage(id)) source.language = id;
    session.render();
  });
}

function editorNote({ session, source }: Tab): unknown {
  const restore = (): void => {
    source.restore();
    session.render();
  };
  if (source.unsaved)
    return html`<p class="editor-note quiet">This browser cannot save your code. Copy it before you leave.</p>`;
  if (!source.canRestore) return nothing;
  return html`<p class="editor-note"><button class="link" @click=${restore}>Bring back my earlier code</button></p>`;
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
  return html`<section class="card editor-card" part="card practice" aria-label="Editor">
    <div class="row">
      ${languagePicker(tab)} <span class="grow">${clock(tab)}</span> ${tab.session.view.problem ? nothing : hintButton(tab)}
      <button class="primary" title="Ctrl+Enter" aria-disabled=${!!tab.runs.running} @click=${() => tab.runs.running || run(tab)}>Run</button>
    </div>
    <div class="editor" @keydown=${onKey} @paste=${(event: Event) => event.stopPropagation()}>${editor(tab.session, editorProps(tab))}</div>
    ${editorNote(tab)}
  </section>`;
}
