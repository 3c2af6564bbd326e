import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { textOf } from "../../element/panels/widgets.js";
import type { Session } from "../../element/session.js";
import { EDITOR_LABEL, type EditorProps } from "./editor.js";
import { quotedFault, quotedLine } from "./quoted-line.js";

/** A text box cannot light a line, so that line is quoted under it. */
export function editor(_: Session, { text, lit, faults, onChange, onPaste }: EditorProps): unknown {
  const paste = (event: ClipboardEvent): void => {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const rest = value.slice(0, selectionStart) + value.slice(selectionEnd);
    if (onPaste(event.clipboardData?.getData("text/plain") ?? "", rest)) event.preventDefault();
  };
  return html`<textarea id="source" aria-label=${EDITOR_LABEL} wrap="off" spellcheck="false" autocapitalize="off"
      .value=${live(text)} @input=${(event: Event) => onChange(textOf(event))} @paste=${paste}></textarea>
    ${faults.map((fault) => quotedFault(text, fault))}
    ${lit && faults.every(({ line }) => line !== lit) ? quotedLine(text, lit) : nothing}`;
}
