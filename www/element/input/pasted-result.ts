import { isSubmissionResult } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { hasMyCode, openMyCode } from "./pasted-code.js";

/** A failed submission that is waiting for My code to load. */
export const pastedResult = (): { text?: string } => ({});

/**
 * Takes a result from LeetCode, to My code if that can show it. Says whether it was one. With `mayBeCode`, a program
 * that quotes a result is left alone.
 */
export function takeResult(session: Session, text: string, mayBeCode: boolean): boolean {
  if (!isSubmissionResult(text, mayBeCode)) return false;
  if (hasMyCode(session) && !session.view.problem) {
    session.state(pastedResult).text = text;
    openMyCode(session);
  } else {
    session.act((core) => {
      const { message, mistakes } = core.findSuspects(text, "");
      session.notify([message, ...mistakes.map((mistake) => mistake.text)].join(" "));
    });
  }
  return true;
}
