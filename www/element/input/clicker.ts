/** PageDown and PageUp, which a presenter's clicker sends. They step the run, and at its ends are left to the host. */

import { leaveFullScreen } from "../present.js";
import type { Session } from "../session.js";
import { hasTimeline } from "./keys.js";
import { commit, entryOf, setEntry } from "./typing.js";

/** These have their own use for the two keys. */
const SCROLLERS = "textarea, select, pre, [contenteditable], .popup, .popup *";

const slideOf = (host: Element): Element | null => host.closest(".reveal section");

/** Whether the audience is looking at the element. reveal.js marks its current slide as `present`. */
function isOnShow(host: Element): boolean {
  const { top, bottom, width } = host.getBoundingClientRect();
  if (width === 0 || host.closest("[hidden], .reveal.paused, .reveal.overview, .fragment:not(.visible)")) return false;
  const middle = (top + bottom) / 2;
  return slideOf(host)?.matches(".present") ?? (middle > 0 && middle < innerHeight);
}

function isForElement(session: Session, target: Element): boolean {
  const { root, hosting, isPresenting } = session;
  if (root.activeElement || hosting?.isPage) return isPresenting || !target.matches?.(SCROLLERS);
  // A lecturer with a clicker cannot give it the focus first.
  const isFocusTaken = target.matches?.(`input, ${SCROLLERS}`) || document.activeElement?.matches("dungeon-game");
  return isPresenting && !isFocusTaken && isOnShow(root.host);
}

/** Enters what was typed in a room. If that is refused, it is dropped, so that the clicker is never stuck. */
function finishTyping(session: Session): string | undefined {
  if (entryOf(session).state === "idle") return undefined;
  commit(session);
  const { refusal } = entryOf(session);
  if (refusal) setEntry(session, "idle");
  return refusal;
}

function hasStep(session: Session, forward: boolean): boolean {
  const { view } = session;
  if (!hasTimeline(session)) return false;
  return view.working !== undefined || (forward ? view.step < view.stepCount : view.step > 0);
}

/** Gives "passed" if the key was for this element, but must go on to the host. */
export function onClickerKey(session: Session, event: KeyboardEvent): "passed" | undefined {
  const forward = event.key === "PageDown";
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
  if (!(forward || event.key === "PageUp") || !isPlain) return undefined;
  if (!isForElement(session, event.composedPath()[0] as Element)) return undefined;

  const { root, hosting } = session;
  const slide = slideOf(root.host);
  const refusal = finishTyping(session);
  const steps = hasStep(session, forward) && (!slide || isOnShow(root.host));
  if (steps) session.act((core) => core.nudge(forward));
  if (refusal) session.finish(`${refusal} The room keeps its value.`);
  if (steps) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return undefined;
  }
  if (slide) {
    // The next slide must be seen, and must get the keys.
    leaveFullScreen(session);
    (root.activeElement as HTMLElement | null)?.blur();
  }
  hosting?.pastEnd?.(forward);
  return "passed";
}
