/** An input is the JSON text of a list of arguments, such as `[[[-2,3],[1,0]]]`. */
export interface JudgeOptions {
  language: Language;
  problem?: string;
  /** Check this input alone. */
  input?: string;
  /** Shrink that input if it fails. */
  shrink?: boolean;
  /** If the smallest failing input is too small to show a table, show an example that fails. */
  example?: boolean;
}

export interface JudgeReply {
  /** One for each input, ending after the first error or timeout. */
  outcomes: Outcome[];
  events?: CodeEvent[];
  /** The recording reached its limit. */
  truncated?: boolean;
}

export interface Outcome {
  result: Returned;
  printed?: string;
}

export type Returned =
  | { kind: "value"; value: number }
  /** The judge knows the types "none" and "string". */
  | { kind: "other"; type: string; text: string }
  | { kind: "error"; error: "index" | "recursion" | "overflow" | "memory" | "other"; message: string; line?: number }
  | { kind: "timeout" };

/** A write comes after the reads for its value. A value that is no number is null. */
export type CodeEvent =
  | { kind: "call"; line: number; name: string; args: (number | string | null)[] }
  | { kind: "return"; line: number; value?: number | null }
  | {
      kind: "read" | "write";
      line: number;
      variable: string;
      indices: (number | string)[];
      value?: number | null;
      /** The cell is in the function's argument, and the indices are its row and column. */
      input?: boolean;
      /** The index is past the end of the array. */
      outside?: boolean;
    };

/** What a runner found, for the inputs of the judge's plan. */
export interface Report {
  passed: number;
  /** `alone` is the outcome of the same input in a fresh run. */
  failure?: { input: string; outcome: Outcome; alone?: Outcome };
  probes?: (number | null)[];
  /** The answers on the part of the failing grid from each room, row by row. */
  fromRooms?: (number | null)[];
  /** One of the plan's examples that fails too, where the failing input is too small to show a table. */
  example?: { input: string; outcome: Outcome; fromRooms?: (number | null)[] };
  recordings?: { input: string; outcome: Outcome; events: CodeEvent[]; truncated?: boolean }[];
}
