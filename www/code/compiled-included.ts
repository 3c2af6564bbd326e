/** `#compiled` in a build of many files: C++ and Java, downloaded when they are needed. */

import { lazy } from "../element/panels/lazy.js";
import type { Adapter } from "./adapter.js";
import type * as origin from "./compiled/origin.js";

export const compiledAdapter = (): Promise<{ adapter: Adapter }> => import("./compiled/adapter.js");

export const runnerSteps = lazy(async () => (await import("./compiled/steps.js")).runnerSteps);

export const runnerOrigin = (): Promise<typeof origin> => import("./compiled/origin.js");
