/** What the layout of My code shares with the workbench inside it. */

import type { Session } from "../session.js";

/** The tools for the grid are shown once the learner asks for a grid of their own. */
export const gridTools = (): { shown: boolean } => ({ shown: false });

/** "Any other problem" is chosen `under` one of ours, and ends when a link or a menu opens another. */
export const anyProblem = (): { under?: string } => ({});

export const isAnyProblem = (session: Session): boolean => session.state(anyProblem).under === session.problemId;

/** Until there is a run to look at, the tab shows only the question. Our own algorithm would give the answer away. */
export function isWaiting({ view }: Session): boolean {
  return !view.code && view.step === 0 && !view.playing && view.panes[0]?.kind !== "mistake";
}
