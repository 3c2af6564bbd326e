/** Carries a result or a table to the judge, and what the judge finds to the board. */

import type { Visualizer } from "../../pkg/dungeon-game.js";
import { readResult, readTable, Shrinking, type Suspects } from "../../pkg/judge.js";
import { guarded } from "../api/traps.js";
import { nextTurn } from "../element/next-turn.js";
import { type Session, SLICE } from "../element/session.js";

/** Opens the input of a failed submission. An empty `text` stands for the input on the board. Throws a refusal. */
export function showResult(core: Visualizer, text: string, output: string): Suspects {
  const { suspects, input } = readResult(core.boardInput(), text, output);
  core.showInput(input);
  return suspects;
}

/** Plays a printed table, and gives the verdict on it. Throws a refusal. */
export function showTable(core: Visualizer, text: string): string {
  const { verdict, replay } = readTable(core.boardInput(), text);
  core.showReplay(replay);
  return verdict;
}

/** Opens a smaller grid on which a suspect still fails. It gives up if the user changes the grid or the view. */
export async function shrinkFor(session: Session, suspect: number, signal: AbortSignal): Promise<void> {
  const { revision, mode } = session.view;
  const search = guarded(new Shrinking(session.core.boardInput(), suspect));
  try {
    while (!signal.aborted && !session.isOver && session.view.revision === revision && session.view.mode === mode) {
      const until = performance.now() + SLICE;
      let shrunk = search.advance();
      while (!shrunk && performance.now() < until) shrunk = search.advance();
      if (shrunk) {
        const { smaller, report } = shrunk;
        session.act((core) => core.showShrunk(smaller, report));
        return;
      }
      await nextTurn();
    }
  } finally {
    search.free();
  }
}
