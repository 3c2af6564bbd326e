import { isFailedSubmission } from "../../../pkg/dungeon-game.js";
import { choose } from "../panels/widgets.js";
import type { Session } from "../session.js";

/** A failed submission that is waiting for My code to load. */
export const pastedResult = (): { text?: string } => ({});

/** Takes LeetCode's "Wrong Answer" text, to My code if the user has that tab. Says whether it was one. */
export function takeResult(session: Session, text: string): boolean {
  if (session.view.problem || !isFailedSubmission(text)) return false;
  if (session.shows("tabs") || session.view.mode === "check") {
    session.state(pastedResult).text = text;
    choose(session, "mode", "check");
  } else {
    session.act((core) => {
      const { message, mistakes } = core.findSuspects(text, "");
      session.notify([message, ...mistakes.map((mistake) => mistake.text)].join(" "));
    });
  }
  return true;
}
