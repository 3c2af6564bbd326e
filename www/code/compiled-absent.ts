/** `#compiled` in a build of one file, which has no room for the grammars of C++ and Java. */

import { CannotRun } from "./adapter.js";
import type * as included from "./compiled-included.js";

export const compiledAdapter: typeof included.compiledAdapter = async () => {
  throw new CannotRun("C++ and Java cannot be checked in this embedded version. Use My code on the full site.");
};

export const runnerSteps: typeof included.runnerSteps = () => undefined;
