/** The address holds the input of the problem on screen. This keeps the inputs of the others over a reload. */

import { attempt, type Session } from "../element/session.js";
import type { Store } from "../element/storage.js";
import { loadLargeGrid } from "./large-grid.js";

const VERSION = "i1";
/** Comes before the id of a grid that is too large for a link. */
const STORED = "stored:";

const pack = (inputs: [string, string][]): string => `${VERSION}&${new URLSearchParams(inputs)}`;

export class Inputs {
  readonly #byProblem = new Map<string, string>();

  /** `tab` carries the inputs to a new entry of the history, which has none of its own. */
  constructor(private readonly tab: Store) {
    this.take(tab.read());
  }

  /** Takes the inputs that were saved, if `text` is such. */
  take(text: unknown): void {
    if (typeof text !== "string" || !text.startsWith(`${VERSION}&`)) return;
    for (const [problem, input] of new URLSearchParams(text.slice(VERSION.length))) this.#byProblem.set(problem, input);
  }

  /** Notes the input in a fragment. Gives the other problems' inputs, as `take` reads them. */
  note(fragment: string): string {
    const parameters = new URLSearchParams(fragment);
    const problem = parameters.get("problem") ?? "dungeon";
    const id = parameters.get("stored");
    const input = id ? STORED + id : parameters.get("grid");
    if (input && input !== "too-large" && input !== this.#byProblem.get(problem)) {
      this.#byProblem.set(problem, input);
      this.tab.write(pack([...this.#byProblem]));
    }
    return pack([...this.#byProblem].filter(([name]) => name !== problem));
  }

  /** Gives the core each input, for when the user opens its problem. */
  async handTo(session: Session): Promise<void> {
    const onScreen = session.problemId;
    const hand = async ([problem, input]: [string, string]): Promise<void> => {
      const grid = input.startsWith(STORED) ? await loadLargeGrid(input.slice(STORED.length)) : input;
      // A problem whose input is gone or damaged opens on its example.
      if (grid && !session.isOver) attempt(() => session.core.keepInput(problem, grid));
    };
    await Promise.all([...this.#byProblem].filter(([problem]) => problem !== onScreen).map(hand));
  }
}
