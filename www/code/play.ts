/** One play: any function on the learner's own input, with no judge. The tab and `playCode` both use it. */

import { type Language, Play, type Played } from "../../pkg/judge.js";
import { guard, guarded } from "../api/traps.js";
import { otherLanguage, recognise } from "../element/input/recognise.js";
import { anyProblem } from "../element/panels/my-code-state.js";
import { attempt, type Session } from "../element/session.js";
import { CannotRun, type Task } from "./adapter.js";
import { refuseLongSource, runtimesOf, showOnBoard, tidy } from "./check.js";
import { isLanguage, LANGUAGES } from "./languages.js";
import type { PlayOptions, PlayResult } from "./result.js";

/** Throws `CannotRun` if the code or the input is refused. */
export function newPlay(source: string, language: Language, input: string, expected: string): Play {
  const other = otherLanguage(source);
  if (other) throw new CannotRun(`This code is in ${other}, which is not run here.`);
  refuseLongSource(source);
  let play: Play | undefined;
  const refusal = attempt(() => {
    play = guarded(guard(() => new Play(tidy(source), language, input, expected)));
  });
  if (!play) throw new CannotRun(`${refusal}`);
  return play;
}

/** Throws `CannotRun`. */
export async function runPlay(
  session: Session,
  play: Play,
  order: Omit<Task, "signature" | "runtimes">,
): Promise<Played> {
  const { adapter } = await LANGUAGES[order.language].adapter();
  const job = {
    ...order,
    source: tidy(order.source),
    signature: play.signature(),
    programs: play.programs(),
    runtimes: runtimesOf(session),
  };
  const { plain, recorded } = await adapter.play(job);
  return play.conclude(plain, recorded);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

/** The element's `playCode`. The element may get another session while it waits. */
export async function playCode(
  current: () => Session | undefined,
  source: string,
  { language = recognise(source) ?? "javascript", input = "", output }: Partial<PlayOptions>,
): Promise<PlayResult> {
  if (!isLanguage(language))
    throw new Error(`language: “${language}” is not one of ${Object.keys(LANGUAGES).join(", ")}.`);
  const session = current();
  if (!session) throw new Error("The element has not started.");
  const play = newPlay(source, language, String(input), "");
  try {
    const order = { source, language, output, signal: new AbortController().signal, progress: () => {} };
    const { message, returned, printed, tables } = await runPlay(session, play, order);
    if (returned === undefined) throw new Error(message);
    const now = current();
    if (now) {
      now.state(anyProblem).under = now.problemId;
      now.act((core) => core.choose("mode", "check"));
      showOnBoard(now, play, source);
    }
    return { returned: parsed(returned), printed, tables };
  } catch (error) {
    if (error instanceof CannotRun && error.details.runner && output === undefined)
      return { returned: undefined, printed: "", tables: [], runner: error.details.runner };
    throw error;
  } finally {
    play.free();
  }
}
