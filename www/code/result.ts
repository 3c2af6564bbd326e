/** The public types of `checkCode` and `playCode`. */

import type { Language } from "../../pkg/judge.js";

export interface CheckOptions {
  /** Recognised from the source if left out. */
  language?: Language;
  /** Check this grid alone. */
  grid?: ArrayLike<ArrayLike<number>>;
  /** What a runner printed. */
  output?: string;
  /** With `false` there is no search for a `fix`, so a failure is reported sooner. */
  fix?: boolean;
}

/** What came of checking a solution. */
export interface CheckResult {
  /** `timeout` means too slow, or never ending; `error` that it threw, or could not be run. */
  verdict: "pass" | "wrong" | "error" | "timeout";
  /** The verdict in words. */
  message: string;
  language: Language;
  /** The grid that it failed on. For a wrong answer, that has been shrunk. */
  grid?: number[][];
  /** A boolean where LeetCode's answer is one. */
  expected?: number | boolean;
  /** What it returned; `null` for anything of another type. */
  got?: number | boolean | null;
  /** The id of the known mistake that it behaves like. */
  mistake?: string;
  /** The line of an error, counted from 1. */
  line?: number;
  /** One or two whole lines, counted from 1, which replace the code's own. With them it passes every case. */
  fix?: { line: number; text: string }[];
  /** The first wrong room, and the line that wrote it, which may be innocent. The values are as the learner's table holds them. */
  blame?: { row: number; col: number; line?: number; got: number | null; expected: number };
  /** What the code printed on that grid. */
  printed?: string;
  /** With the verdict `error`, where the page cannot run the code: a source file that checks it anywhere else. */
  runner?: { name: string; text: string };
}

export interface PlayOptions {
  /** Recognised from the source if left out. */
  language?: Language;
  /** As LeetCode prints it: `nums = [1,2], k = 3`. */
  input: string;
  /** What a runner printed. */
  output?: string;
}

/** What came of playing a function. */
export interface PlayResult {
  returned: unknown;
  printed: string;
  /** The one on the board first. */
  tables: { name: string; shape: number[] }[];
  /** For Java, until its `output` is given: a source file that records the run anywhere else. */
  runner?: { name: string; text: string };
}
