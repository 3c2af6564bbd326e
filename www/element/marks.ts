/** What the learner has done in each problem. Each mark has a key of its own, so two tabs cannot undo each other's. */

import { problems, type View } from "../../pkg/dungeon-game.js";
import type { Achievement, Earned } from "../../pkg/judge.js";
import { savedWorkOf } from "./saved-work.js";
import type { Session } from "./session.js";

export const MARKS: Achievement[] = ["watched", "filled", "passed", "helped"];

const nameOf = (problem: string, mark: Achievement | "shown"): string => `mark-1:${problem}:${mark}`;

/** When a mark was last earned, or 0. `shown` is no mark: it is when Show the change was last pressed. */
export const timeOf = (session: Session, problem: string, mark: Achievement | "shown"): number =>
  Number(savedWorkOf(session).read(nameOf(problem, mark))) || 0;

export function earn(session: Session, problem: string, mark: Achievement | "shown", time = Date.now()): void {
  if (time > timeOf(session, problem, mark)) savedWorkOf(session).write(nameOf(problem, mark), String(time));
}

export function allEarned(session: Session): Earned[] {
  const all = problems().flatMap(({ id: problem }) =>
    MARKS.map((mark) => ({ problem, mark, time: timeOf(session, problem, mark) })),
  );
  // The dungeon's score in Practice is enough for its mark. It does not say when that was.
  const filled = all.find(({ problem, mark }) => problem === "dungeon" && mark === "filled");
  if (filled && session.core.hasFilledDungeon()) filled.time ||= 1;
  return all.filter(({ time }) => time > 0);
}

/** Keeps the marks that the core has given since the view `before`. */
export function keepNewMarks(session: Session, before: View): void {
  const { view, problemId: problem } = session;
  if (view.hasWatched && !before.hasWatched) earn(session, problem, "watched");
  if (view.practice?.hasFilled && before.practice?.hasFilled === false) earn(session, problem, "filled");
}
