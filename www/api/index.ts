/** The Dungeon Game (LeetCode 174), solved and told step by step. Call `init` first. */

import type {
  Algorithm,
  Counterexample,
  Moves,
  Parsed,
  ProblemInfo,
  Solution,
  Step,
  Survival,
  Tradeoff,
} from "../../pkg/dungeon-game.js";
import * as core from "../../pkg/dungeon-game.js";
import { bandsOf, flatten, type Grid, isRows } from "./flatten.js";
import { isLoaded } from "./load.js";
import { guard, guarded } from "./traps.js";

export type {
  Algorithm,
  Counterexample,
  Moves,
  Parsed,
  ProblemInfo,
  Solution,
  Step,
  Survival,
  Tradeoff,
  Visit,
} from "../../pkg/dungeon-game.js";
export type { FlatGrid, Grid } from "./flatten.js";
export { init } from "./load.js";

export interface Rules {
  moves?: Moves;
  /** Health never exceeds this, and healing beyond it is lost. */
  cap?: number;
}

export interface Options extends Rules {
  /** An id from `algorithms()`. The default suits the rules. */
  algorithm?: string;
}

function call<T>(action: () => T): T {
  if (!isLoaded()) throw new Error("Call `await init()` first.");
  return guard(action);
}

/** The least starting health, a route and the table. */
export function solve(grid: Grid, options?: Options): Solution {
  return call(() => core.solve(flatten(grid), options));
}

/** The least starting health alone, by the fastest way; `null` if there is no route. */
export function minHealth(grid: Grid, rules?: Rules): number | null {
  return call(() => {
    if (isRows(grid)) {
      const health = core.minHealthOfBands(grid.length, grid[0].length, bandsOf(grid, grid[0].length), rules);
      if (health !== undefined) return health;
    }
    return core.minHealth(flatten(grid), rules) ?? null;
  });
}

/** The algorithm's steps and then the knight's, each built when it is asked for. */
export function steps(grid: Grid, options?: Options): IterableIterator<Step> {
  // Made out here so that bad input throws now, and not at the first step.
  const stepper = call(() => guarded(new core.Stepper(flatten(grid), options)));
  const iterator = (function* () {
    try {
      yield;
      for (let step = stepper.advance(); step; step = stepper.advance()) yield step;
    } finally {
      stepper.free();
    }
  })();
  // A generator that has not started skips its `finally` on `return()`, so this one is started.
  iterator.next();
  return iterator as IterableIterator<Step>;
}

/** Reads a grid from text as people write it. */
export function parse(text: string): Parsed {
  return call(() => core.parse(text));
}

/** Every algorithm: the correct ones, the mistakes and the contrasts. */
export function algorithms(): Algorithm[] {
  return call(() => core.algorithms());
}

/** A small grid on which the mistake `id` fails. */
export function counterexample(id: string): Counterexample {
  return call(() => core.counterexample(id));
}

/** Where each orb is a potion that he may leave: each number of drinks that lowers the start. */
export function potionTradeoff(grid: Grid, rules?: Rules): Tradeoff[] {
  return call(() => core.potionTradeoff(flatten(grid), rules));
}

/** His best chance from `health`, if each move slips through another door with probability `slip`. */
export function survival(grid: Grid, options: Rules & { health: number; slip: number }): Survival {
  return call(() => core.survival(flatten(grid), options));
}

/** Every problem, in the order to learn them. */
export function problems(): ProblemInfo[] {
  return call(() => core.problems());
}

/** An id that is not known until run time may give either kind. Only a dungeon can have no answer. */
export type AnswerOf<Id extends string> = string extends Id
  ? number | boolean | null
  : Id extends "jump-game" | "frog-jump" | "equal-partition"
    ? boolean
    : number | null;

/** Solves one of `problems()`. `input` has LeetCode's parameter names. The answer is a boolean where LeetCode's is. */
export function solveProblem<Id extends string>(
  id: Id,
  input: Record<string, number | string | ArrayLike<number> | Grid>,
): { answer: AnswerOf<Id> } {
  return { answer: call(() => core.solveProblem(id, input, flatten)) as AnswerOf<Id> };
}
