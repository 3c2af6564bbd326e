/** `#typescript` in a build of many files, where this one is only downloaded for TypeScript. */

import type { Task } from "../adapter.js";
import type { Files } from "../runtimes.js";
import { text } from "./translate.ts?script";

export const files = async (_: Task): Promise<Files> => ({ "translate.js": new Blob([text]) });
