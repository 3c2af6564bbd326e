import { choose } from "../panels/widgets.js";
import type { Session } from "../session.js";
import { isRunnerOutput, isSolution, LONGEST_SOURCE } from "./recognise.js";

/** Code, or a runner's output, that is waiting for My code to load. */
export const pastedCode = (): { text?: string; output?: string } => ({});

export const hasMyCode = (session: Session): boolean => session.shows("tabs") || session.view.mode === "check";

export function openMyCode(session: Session): boolean {
  session.menu = undefined;
  return choose(session, "mode", "check");
}

export const canTakeCode = (session: Session, text: string): boolean =>
  hasMyCode(session) && text.length <= LONGEST_SOURCE && isSolution(text);

/** Sends a solution to My code, if the user has that tab. Says whether it did. */
export function takeCode(session: Session, text: string): boolean {
  if (!canTakeCode(session, text)) return false;
  session.state(pastedCode).text = text;
  return openMyCode(session);
}

/** Says whether the text is a runner's output. That is never read as anything else. */
export function takeRunnerOutput(session: Session, text: string): boolean {
  if (!isRunnerOutput(text)) return false;
  if (hasMyCode(session)) {
    session.state(pastedCode).output = text;
    openMyCode(session);
  } else session.finish("This is a runner’s output. Paste it in My code, on the page that made the runner.");
  return true;
}
