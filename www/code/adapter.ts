/** What a language must provide for its code to be checked. Nothing in an adapter knows the problem. */

import type {
  Finding,
  Judge,
  JudgeReply,
  Language,
  Outcome,
  Programs,
  Repair,
  Screening,
  Signature,
} from "../../pkg/judge.js";

/** What every run of a source text has. */
export interface Task {
  source: string;
  language: Language;
  /** The function to call. */
  signature: Signature;
  /** The folder of runtimes, ending in a slash, if the page has one. */
  runtimes?: URL;
  /** What a runner printed. */
  output?: string;
  /** Aborted by Stop. */
  signal: AbortSignal;
  /** Says what is going on. `share` is from 0 to 1, if it is known. */
  progress(text: string, share?: number): void;
  /** Asks the learner before a large download. There is nobody to ask in `checkCode`. */
  confirm?(question: string, yes: string): Promise<boolean>;
}

/** One check. */
export interface Job extends Task {
  judge: Judge;
  /** No repair is wanted, so a runner need not search for one. */
  skipsRepair?: boolean;
}

/** One run on the learner's own input, with no judge. */
export interface PlayJob extends Task {
  programs: Programs;
}

/** The same call, as the code is and as it is recorded. */
export interface Replies {
  plain: JudgeReply;
  recorded: JudgeReply;
}

export interface RepairJob extends Job {
  /** Whether to stop after the current step. `signal` follows a little later, and ends a runtime that is slow to start again. */
  isOver(): boolean;
}

export interface Adapter {
  /** Most adapters load the code as a `Program` and give that to `examine`. Throws `CannotRun`. */
  check(job: Job): Promise<Finding>;
  /** After a check that failed. Most adapters give a `Workshop` to `searchRepair`. */
  repair(job: RepairJob): Promise<Repair | undefined>;
  /** Most adapters give a `Program` to `playOn`. Throws `CannotRun`. */
  play(job: PlayJob): Promise<Replies>;
}

/** The learner's code, loaded. An input is the list of arguments as JSON, and `limit` is in milliseconds for each. */
export interface Program {
  /** Ends early after an error or a timeout. With `fresh`, the code is loaded again before each input. */
  run(inputs: string[], fresh: boolean, limit: number): Promise<Outcome[]>;
  record(input: string, limit: number): Promise<JudgeReply>;
}

/** Runs edited copies of the learner's code. */
export interface Workshop {
  /** How many inputs each text gets right. A text that does not compile, fails or is too slow stops nothing else. */
  screen(texts: string[], screening: Screening): Promise<number[]>;
  /** Loads one text afresh, in the place of the last. Throws `CannotRun`. */
  open(source: string): Promise<Program>;
}

export interface CannotRunDetails {
  verdict?: "timeout";
  line?: number;
  printed?: string;
  /** A source file that checks the code on the learner's own machine. */
  runner?: { name: string; text: string };
}

/** The code could not be loaded, or the page cannot run it. The message is for the learner. */
export class CannotRun extends Error {
  constructor(
    message: string,
    readonly details: CannotRunDetails = {},
  ) {
    super(message);
  }
}

/** A runtime is missing or did not arrive, which says nothing about the code. */
export class NoRuntime extends CannotRun {}
