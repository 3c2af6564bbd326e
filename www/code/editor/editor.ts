/** What both editors show and report. `#editor` is CodeMirror on the site, and a plain box in the other builds. */
import type { Language } from "../../../pkg/judge.js";

export interface EditorProps {
  text: string;
  language: Language;
  /** Names the document. Each has its own undo history. */
  place: string;
  lit?: { line: number; wrong: boolean };
  onChange(text: string): void;
  /** Says whether it has dealt with the paste. `rest` is the code outside the selection. */
  onPaste(text: string, rest: string): boolean;
}

export const EDITOR_LABEL = "Your code";
