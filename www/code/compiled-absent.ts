/** `#compiled` in a build of one file, which has no room for the grammars of C++ and Java. */

import { NoRuntime } from "./adapter.js";
import type * as included from "./compiled-included.js";

async function refuse(): Promise<never> {
  throw new NoRuntime("C++ and Java cannot be checked in this embedded version. Use My code on the full site.");
}

export const compiledAdapter: typeof included.compiledAdapter = refuse;

export const runnerOrigin: typeof included.runnerOrigin = refuse;

export const runnerSteps: typeof included.runnerSteps = () => undefined;
