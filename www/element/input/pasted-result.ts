import { isSubmissionResult } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { isSiteChanged, SITE_CHANGED } from "../site-changed.js";
import { withJudge } from "../with-judge.js";
import { hasMyCode, openMyCode } from "./pasted-code.js";

/** A failed submission that is waiting for My code to load. */
export const pastedResult = (): { text?: string } => ({});

const NOT_DOWNLOADED = "The part that reads a result could not be downloaded. Check your connection, and paste again.";

async function showInNotice(session: Session, text: string): Promise<void> {
  const { revision } = session.view;
  const part = await withJudge(import("../../code/without-code.js")).catch((error) =>
    session.finish(isSiteChanged(error) ? SITE_CHANGED : NOT_DOWNLOADED),
  );
  // A change that the user has made since must not be replaced.
  if (!part || session.view.revision !== revision) return;
  session.act((core) => {
    const { message, mistakes } = part.showResult(core, text, "");
    session.notify([message, ...mistakes.map((mistake) => mistake.text)].join(" "));
  });
}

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
    showInNotice(session, text);
  }
  return true;
}
