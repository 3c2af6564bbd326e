/** One check, from the source text to the finding. The tab and `checkCode` both use it. */

import { type Finding, inputAsJson, Judge, type JudgeOptions } from "../../pkg/judge.js";
import { guard, guarded } from "../api/traps.js";
import { LONGEST_SOURCE, recognise } from "../element/input/recognise.js";
import { problemId } from "../element/panels/problem.js";
import type { Session } from "../element/session.js";
import { CannotRun, type Job, NoRuntime } from "./adapter.js";
import { isLanguage, LANGUAGES } from "./languages.js";
import type { CheckOptions, CheckResult } from "./result.js";

export interface Verdict extends Finding, Pick<CheckResult, "runner"> {
  /** The error is the page's, and the code was not run. */
  isUnchecked?: boolean;
}

export const problemOf = (session: Session): string => problemId(session) ?? "dungeon";

/** The input on the board, as a judge takes it. */
export const inputOnBoard = (session: Session): string => guard(() => inputAsJson(session.core.boardInput()));

export const newJudge = (options: JudgeOptions): Judge => guarded(guard(() => new Judge(options)));

/** Code that is copied from a web page or a chat may have no-break spaces and Markdown fences. */
export const tidy = (source: string): string =>
  source
    .replace(/\r\n?/g, "\n")
    .replace(/\u00a0/g, " ")
    .replace(/^\ufeff|^```[\w+]*$/gm, "");

function runtimesOf({ root }: Session): URL | undefined {
  const folder = root.host.getAttribute("runtimes");
  try {
    return folder ? new URL(folder.replace(/\/?$/, "/"), document.baseURI) : undefined;
  } catch {
    throw new NoRuntime(`runtimes: “${folder?.slice(0, 30)}” is not a URL.`);
  }
}

/** Throws only if it is stopped, or if the page's own files cannot be downloaded. */
export async function check(session: Session, job: Omit<Job, "signature" | "runtimes">): Promise<Verdict> {
  const { source, language, judge } = job;
  try {
    if (source.length > LONGEST_SOURCE)
      throw new CannotRun(`The code is too long: the limit is ${LONGEST_SOURCE.toLocaleString("en")} characters.`);
    const { adapter } = await LANGUAGES[language].adapter();
    const runtimes = runtimesOf(session);
    return await adapter.check({ ...job, source: tidy(source), signature: judge.signature(), runtimes });
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return {
      verdict: "error",
      message: error.message,
      language,
      isUnchecked: error instanceof NoRuntime,
      ...error.details,
    };
  }
}

/** The source whose run is on the board. */
export const sourceOnBoard = (): { source?: string } => ({});

/** Puts the grid of a verdict on the board, with the learner's table. */
export function showOnBoard(session: Session, judge: Judge, source: string): void {
  session.state(sourceOnBoard).source = source;
  session.act((core) => core.showExhibit(judge.exhibit()));
}

/** Takes the learner's table off the board. */
export function clearBoard(session: Session): void {
  session.state(sourceOnBoard).source = "";
  session.act((core) => core.showExhibit());
}

/** The element's `checkCode`. The element may get another session while it waits. */
export async function checkCode(
  current: () => Session | undefined,
  source: string,
  { language = recognise(source) ?? "javascript", grid, output }: CheckOptions,
): Promise<CheckResult> {
  if (!isLanguage(language))
    throw new Error(`language: “${language}” is not one of ${Object.keys(LANGUAGES).join(", ")}.`);
  const session = current();
  if (!session) throw new Error("The element has not started.");
  const { mode } = session.view;
  const input = grid ? JSON.stringify([Array.from(grid, (row) => Array.from(row))]) : undefined;
  const judge = newJudge({ language, problem: problemOf(session), input });
  try {
    const job = { source, language, judge, output, signal: new AbortController().signal, progress: () => {} };
    const { input: shown, smallest: _, isUnchecked: __, ...result } = await check(session, job);
    const opens = result.verdict === "pass" ? grid : shown && result.verdict !== "timeout";
    const now = current();
    if (opens && now?.view.mode === mode) showOnBoard(now, judge, source);
    return result;
  } finally {
    judge.free();
  }
}
