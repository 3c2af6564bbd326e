/** The steps of a runner, under the editor: take the file, run it, and paste what it prints. */

import { html } from "lit-html";
import type { Language } from "../../../pkg/judge.js";
import { textOf } from "../../element/panels/widgets.js";
import { copy, download } from "../../element/save.js";
import type { Session } from "../../element/session.js";
import { adoptStyles } from "../../element/styles/adopt.js";
import { RUNNERS } from "./commands.js";
import styles from "./steps.css";

export interface Steps {
  runner: { name: string; text: string };
  language: Language;
  submit(output: string): unknown;
}

const fileView = (): { open: boolean } => ({ open: false });

export function runnerSteps(session: Session, { runner, language, submit }: Steps): unknown {
  adoptStyles(session.root, styles);
  const { command } = RUNNERS[language === "java" ? "java" : "cpp"];
  const view = session.state(fileView);
  const copying = (text: string) => (event: Event) => copy(session, event.currentTarget as HTMLElement, text);
  const toggle = (): void => {
    view.open = !view.open;
    session.render();
  };
  // A paste needs no other press. The page must not take this one for a grid or for code.
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    submit(event.clipboardData?.getData("text/plain") ?? "");
  };
  // Some phone keyboards paste without that event.
  const onInput = (event: InputEvent): unknown => /:[0-9a-f]{8}\s*$/.test(textOf(event)) && submit(textOf(event));
  return html`<ol class="runner-steps">
    <li>
      <div class="row">
        <span class="grow">Take the file <code>${runner.name}</code></span>
        <button class="link" aria-expanded=${view.open} @click=${toggle}>${view.open ? "Hide" : "Show"}</button>
        <button @click=${copying(runner.text)}>Copy</button>
        <button class="primary" @click=${() => download(runner.name, runner.text, "text/plain")}>Download</button>
      </div>
      ${view.open ? html`<textarea readonly rows="5" wrap="off" aria-label=${runner.name} .value=${runner.text}></textarea>` : ""}
    </li>
    <li>
      Run it in any online compiler, or with this command:
      <div class="row">
        <code class="grow command">${command}</code>
        <button class="link" @click=${copying(command)}>Copy command</button>
      </div>
    </li>
    <li>
      <label>
        Paste what it prints
        <textarea rows="1" spellcheck="false" placeholder="DG2:…" @paste=${onPaste} @input=${onInput}></textarea>
      </label>
    </li>
  </ol>`;
}
