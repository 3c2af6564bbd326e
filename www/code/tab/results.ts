/** What a press on Run does: it checks the code, or for "any" problem it only plays it. */

import type { Judge, Play } from "../../../pkg/judge.js";
import { attempt, type Session } from "../../element/session.js";
import { CannotRun, NoRuntime } from "../adapter.js";
import { check, newJudge, type Order, type Verdict } from "../check.js";
import { newPlay, runPlay } from "../play.js";

/** What to check. With no `input`, that is every case. */
export interface RunOptions {
  input?: string;
  shrink?: boolean;
  output?: string;
}

export interface Result {
  verdict: Verdict;
  /** It has what the board shows, and must be freed. */
  result?: Judge | Play;
}

export async function judged(
  session: Session,
  order: Omit<Order, "judge">,
  { input, shrink }: RunOptions,
): Promise<Result> {
  const { language } = order;
  let judge: Judge | undefined;
  const refusal = attempt(() => {
    judge = newJudge({ language, problem: session.problemId, input, shrink, example: !input });
  });
  if (!judge) return { verdict: { verdict: "error", message: `${refusal}`, language } };
  return { verdict: await check(session, { ...order, judge }), result: judge };
}

export async function played(
  session: Session,
  order: Omit<Order, "judge">,
  input: string,
  expected: string,
): Promise<Result> {
  const { source, language } = order;
  let play: Play | undefined;
  try {
    play = newPlay(source, language, input, expected);
    const { message, returned, printed, line } = await runPlay(session, play, order);
    const verdict = returned === undefined ? "error" : "pass";
    return {
      verdict: { verdict, message, language, line, printed: printed || undefined, isPlayed: true },
      result: play,
    };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const isUnchecked = error instanceof NoRuntime || !play;
    return {
      verdict: { verdict: "error", message: error.message, language, isUnchecked, ...error.details },
      result: play,
    };
  }
}
