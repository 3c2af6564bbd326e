/** Times a fixed amount of work. */

import { onConnect } from "./worker.js";

onConnect<"start", { milliseconds: number; state: number }>((_, send) => {
  const start = performance.now();
  let state = 1;
  for (let turn = 0; turn < 6e7; turn++) state = Math.imul(state ^ (state >>> 7), 1664525);
  // The state is sent, so that the loop cannot be left out.
  send({ milliseconds: performance.now() - start, state });
});
