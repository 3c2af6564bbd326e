import type { View } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";

/** Draw walls is for one grid in one tab, and only while the toolbar can show the button that stops it. */
export function mayGoOnDrawing(session: Session, before: View): boolean {
  const { view } = session;
  const isSameBoard = view.mode === before.mode && view.replacements === before.replacements;
  return isSameBoard && session.canEdit && session.shows("rules");
}
