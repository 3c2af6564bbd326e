/** The site's second wasm file, which the first view does not need. */

import instantiate, { restartInstance } from "../../pkg/judge.js";
// The bundler copies the file, and gives its name.
import name from "../../pkg/judge_bg.wasm";
import { once } from "./once.js";
import { restartAfterTraps } from "./traps.js";

/** Await it before calling anything in `pkg/judge.js`. Like `import()`, it fails with a `TypeError`. */
export const loadJudge = once(async () => {
  const response = await fetch(new URL(String(name), import.meta.url));
  if (!response.ok) throw new TypeError(`The server answered ${response.status}.`);
  await instantiate({ module_or_path: await response.arrayBuffer() });
  restartAfterTraps(restartInstance);
});
