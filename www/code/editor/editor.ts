/** What both editors show and report. `#editor` is CodeMirror on the site, and a plain box in the other builds. */
import type { Language } from "../../../pkg/judge.js";

/** A line on which a change makes the code pass. `part` is the place of that change, in the line's characters. */
export interface Fault {
  line: number;
  part?: { from: number; to: number };
}

export interface EditorProps {
  text: string;
  language: Language;
  /** Names the document. Each has its own undo history. */
  place: string;
  /** The line that ran. It may be innocent. */
  lit?: number;
  faults: Fault[];
  onChange(text: string): void;
  /** Says whether it has dealt with the paste. `rest` is the code outside the selection. */
  onPaste(text: string, rest: string): boolean;
}

export const EDITOR_LABEL = "Your code";
