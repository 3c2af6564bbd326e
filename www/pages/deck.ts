/** `embed.html` on a slide of a reveal.js deck. A key goes to one window only, so the two hand over by messages. */

import type { Hosting } from "../element/hosting.js";
import type { DungeonGame } from "../element/index.js";

/** Takes the keyboard for the time of its slide. Gives the function that asks the deck to move on. */
export function joinDeck(element: DungeonGame): Hosting["pastEnd"] {
  if (parent === window) return undefined;
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data === "slide:start" && element.present) focus();
    if (data !== "slide:stop") return;
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    if (document.hasFocus()) parent.focus();
  });
  // A frame that loads on the current slide may miss `slide:start`, so this is sent to any parent.
  return (forward) => parent.postMessage(JSON.stringify({ method: forward ? "next" : "prev" }), "*");
}
