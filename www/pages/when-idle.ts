/** Once the first view is up, the page fetches its other main parts, so that they work if the network then drops. */

import type { DungeonGame } from "../element/dungeon-game.js";
import { withJudge } from "../element/with-judge.js";

/** A part that fails here is tried again, and reports its failure, when it is needed. */
function fetchOtherParts(): Promise<unknown> {
  return Promise.allSettled([
    withJudge(import("../code/tab/workbench.js")),
    import("../code/javascript/adapter.js"),
    import("../code/without-code.js"),
    import("../share/panel.js"),
    import("../element/panels/study.js"),
    import("../path/tab.js"),
  ]);
}

export async function fetchOtherPartsWhenIdle(element: DungeonGame): Promise<void> {
  // A link may be refused, and the page is then up all the same.
  await Promise.allSettled([element.ready]);
  // Safari has no idle callback.
  (globalThis.requestIdleCallback ?? setTimeout)(fetchOtherParts);
}
