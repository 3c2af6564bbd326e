import { choose } from "../panels/widgets.js";
import type { Session } from "../session.js";
import { isSolution } from "./recognise.js";

/** Code that is waiting for My code to load. */
export const pastedCode = (): { text?: string } => ({});

/** Sends a solution to My code, if the user has that tab. Says whether it did. */
export function takeCode(session: Session, text: string): boolean {
  if (!(session.shows("tabs") || session.view.mode === "check") || !isSolution(text)) return false;
  session.state(pastedCode).text = text;
  session.menu = undefined;
  return choose(session, "mode", "check");
}
