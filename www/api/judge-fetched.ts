/** The site's second wasm file, which the first view does not need. */

import instantiate, { beginInstance, endInstance } from "../../pkg/judge.js";
// The bundler copies the file, and gives its name.
import name from "../../pkg/judge_bg.wasm";
import { throwIfGone } from "../pages/gone.js";
import { download } from "./download.js";
import { once } from "./once.js";
import { restartAfterTraps } from "./traps.js";

async function load(): Promise<void> {
  const file = new URL(String(name), import.meta.url);
  try {
    await instantiate({ module_or_path: await download(file) });
  } catch (error) {
    await throwIfGone([file]);
    throw error;
  }
  restartAfterTraps({ endInstance, beginInstance });
}

/** Await it before calling anything in `pkg/judge.js`. After a failure, it tries again. */
export const loadJudge = once(load);
