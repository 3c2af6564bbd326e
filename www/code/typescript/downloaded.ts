/** `#typescript` in a build of one file, which has no room for Sucrase. */

import { keptRuntime } from "../runtimes.js";

export const files = keptRuntime("typescript", "TypeScript");
