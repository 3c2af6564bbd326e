/** What the page and a language's worker say to each other. */

import type { JudgeReply, Screening, Signature } from "../../../pkg/judge.js";

export type Command =
  /** The runtime's files, for a language that has any. */
  | { kind: "start"; files: Record<string, Blob> }
  | { kind: "load"; source: string; signature: Signature; limit: number }
  /** Gets one `reply` for each input, and no more after an error or a timeout. */
  | { kind: "run"; inputs: string[]; fresh: boolean; limit: number }
  /** `source` is the loaded code, with calls of `dgNote` in it. */
  | { kind: "record"; source: string; input: string; limit: number }
  /** Gets one `count` for each text. */
  | { kind: "screen"; texts: string[]; screening: Screening };

/** An error in the learner's file. */
export interface Fault {
  message: string;
  line?: number;
}

export type Loading =
  /** `skipped` is the first statement outside the function that failed, apart from imports and test calls. */
  { kind: "ready"; skipped?: Fault } | { kind: "refused"; fault: Fault } | { kind: "timeout" };

/** With `crashed`, the worker cannot be used again. */
export type Answer =
  | Loading
  | { kind: "reply"; reply: JudgeReply; crashed?: boolean }
  | { kind: "count"; count: number; crashed?: boolean };

/** The most characters kept of what one call prints. */
export const PRINT_LIMIT = 4000;
/** The most events kept of one recorded call. */
export const EVENT_LIMIT = 30_000;
/** The most values kept of a table as it is made. */
export const NOTE_LIMIT = 3000;
