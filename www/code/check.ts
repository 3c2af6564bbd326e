/** One check, from the source text to the finding. The tab and `checkCode` both use it. */

import { type Finding, inputAsJson, Judge, type JudgeOptions, type Repair } from "../../pkg/judge.js";
import { guard, guarded } from "../api/traps.js";
import { LONGEST_SOURCE, otherLanguage, recognise } from "../element/input/recognise.js";
import { anyProblem, isAnyProblem } from "../element/panels/my-code-state.js";
import type { Session } from "../element/session.js";
import { CannotRun, type Job, NoRuntime } from "./adapter.js";
import { isLanguage, LANGUAGES } from "./languages.js";
import type { CheckOptions, CheckResult } from "./result.js";

export interface Verdict extends Finding, Pick<CheckResult, "runner"> {
  /** The name of the code's language, if that is not run here. */
  otherLanguage?: string;
  /** The code was only played, so nothing is said about whether it is right. */
  isPlayed?: boolean;
}

/** A job, as its caller knows it. */
export type Order = Omit<Job, "signature" | "runtimes">;

/** Milliseconds that a search has to end its current step, before its runtime is stopped. */
const GRACE = 1000;

/** The problem that the learner has chosen, which may be "any". */
export const chosenProblem = (session: Session): string => (isAnyProblem(session) ? "any" : session.problemId);

/** The input on the board, as a judge takes it. */
export const inputOnBoard = (session: Session): string => guard(() => inputAsJson(session.core.boardInput()));

export const newJudge = (options: JudgeOptions): Judge => guarded(guard(() => new Judge(options)));

/** Code that is copied from a web page or a chat may have no-break spaces and Markdown fences. */
export const tidy = (source: string): string =>
  source
    .replace(/\r\n?/g, "\n")
    .replace(/\u00a0/g, " ")
    .replace(/^\ufeff|^```[\w+]*$/gm, "");

export function refuseLongSource(source: string): void {
  if (source.length > LONGEST_SOURCE)
    throw new CannotRun(`The code is too long: the limit is ${LONGEST_SOURCE.toLocaleString("en")} characters.`);
}

export function runtimesOf({ root }: Session): URL | undefined {
  const folder = root.host.getAttribute("runtimes");
  try {
    return folder ? new URL(folder.replace(/\/?$/, "/"), document.baseURI) : undefined;
  } catch {
    throw new NoRuntime(`runtimes: “${folder?.slice(0, 30)}” is not a URL.`);
  }
}

const jobOf = (session: Session, order: Order): Job => ({
  ...order,
  source: tidy(order.source),
  signature: order.judge.signature(),
  runtimes: runtimesOf(session),
});

/** Throws only if it is stopped, or if the page's own files cannot be downloaded. */
export async function check(session: Session, order: Order): Promise<Verdict> {
  const { source, language, judge } = order;
  const other = otherLanguage(source);
  if (other) {
    const offer = session.view.problem ? "" : " You can print its table, and check that with “Paste my table”.";
    const message = `This code is in ${other}, which is not run here.${offer}`;
    return { verdict: "error", message, language, isUnchecked: true, otherLanguage: other };
  }
  try {
    refuseLongSource(source);
    const { adapter } = await LANGUAGES[language].adapter();
    const refusal = judge.read(tidy(source));
    if (refusal) throw new CannotRun(refusal);
    return await adapter.check(jobOf(session, order));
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

/** Follows a check whose judge `canRepair`. Gives nothing if it finds no repair in time, or is stopped. */
export async function findRepair(session: Session, order: Order): Promise<Repair | undefined> {
  const { adapter: loadAdapter, searchSeconds } = LANGUAGES[order.language];
  const stop = new AbortController();
  let isOver = order.signal.aborted;
  let hardStop: number | undefined;
  const end = (): void => {
    isOver = true;
    hardStop ??= setTimeout(() => stop.abort(), GRACE);
  };
  const deadline = setTimeout(end, 1000 * searchSeconds - GRACE);
  order.signal.addEventListener("abort", end);
  try {
    const { adapter } = await loadAdapter();
    return await adapter.repair({ ...jobOf(session, order), signal: stop.signal, isOver: () => isOver });
  } catch (error) {
    if (isOver || error instanceof CannotRun) return undefined;
    throw error;
  } finally {
    clearTimeout(deadline);
    clearTimeout(hardStop);
  }
}

/** The source whose run is on the board. */
export const sourceOnBoard = (): { source?: string } => ({});

/** Puts the grid of a verdict on the board, with the learner's table. */
export function showOnBoard(session: Session, judge: Pick<Judge, "exhibit">, source: string): void {
  session.state(sourceOnBoard).source = source;
  session.act((core) => core.showExhibit(judge.exhibit()));
}

/** Takes the learner's table off the board. */
export function clearBoard(session: Session): void {
  session.state(sourceOnBoard).source = "";
  session.act((core) => core.showExhibit());
}

const publicPart = ({ input, smallest, isUnchecked, isKnownMistake, otherLanguage, ...result }: Verdict): CheckResult =>
  result;

/** The judge carries true as 1 and false as 0. */
function withTruths(result: CheckResult, judge: Judge): CheckResult {
  if (judge.signature().returns !== "bool" || result.expected === undefined) return result;
  const got = result.got === 0 || result.got === 1 ? Boolean(result.got) : null;
  return { ...result, expected: Boolean(result.expected), got };
}

/** The element's `checkCode`. The element may get another session while it waits. */
export async function checkCode(
  current: () => Session | undefined,
  source: string,
  { language = recognise(source) ?? "javascript", grid, output, fix = true }: CheckOptions,
): Promise<CheckResult> {
  if (!isLanguage(language))
    throw new Error(`language: “${language}” is not one of ${Object.keys(LANGUAGES).join(", ")}.`);
  const session = current();
  if (!session) throw new Error("The element has not started.");
  const { mode } = session.view;
  const input = grid ? JSON.stringify([Array.from(grid, (row) => Array.from(row))]) : undefined;
  const problem = session.problemId;
  const judge = newJudge({ language, problem, input });
  try {
    const order = {
      source,
      language,
      judge,
      output,
      skipsRepair: !fix,
      signal: new AbortController().signal,
      progress: () => {},
    };
    const verdict = await check(session, order);
    const result = withTruths(publicPart(verdict), judge);
    const opens = result.verdict === "pass" ? grid : verdict.input && result.verdict !== "timeout";
    const now = current();
    if (opens && now?.view.mode === mode && now.problemId === problem) {
      now.state(anyProblem).under = undefined;
      showOnBoard(now, judge, source);
    }
    const repair = fix && judge.canRepair() ? await findRepair(session, order) : undefined;
    return repair ? { ...result, fix: repair.lines.map(({ line, text }) => ({ line, text })) } : result;
  } finally {
    judge.free();
  }
}
