/** What the workers share for trying an edited copy of the code. */

import type { Screening } from "../../../pkg/judge.js";

/** How many inputs get their right answer. `call` gives `undefined` for anything but a number. */
export function countRight(screening: Screening, call: (input: string, fuel: number) => number | undefined): number {
  let count = 0;
  for (const { input, answer, fuel } of screening.cases) {
    const got = call(input, fuel);
    if (got !== undefined && Math.abs(got - answer) <= screening.tolerance) count++;
    else if (screening.stopsEarly) break;
  }
  return count;
}
