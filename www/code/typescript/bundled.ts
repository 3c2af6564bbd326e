/** `#typescript` in a build of many files, where this one is only downloaded for TypeScript. */

import type { Job } from "../adapter.js";
import type { Files } from "../runtimes.js";
import { text } from "./translate.ts?script";

export const files = async (_: Job): Promise<Files> => ({ "translate.js": new Blob([text]) });
