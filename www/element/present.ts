/** Present: the run alone, large enough for a lecture hall. The `present` attribute is its state. */

import { entryOf, setEntry } from "./input/typing.js";
import type { Session } from "./session.js";

const origin = (): { isByUser: boolean } => ({ isByUser: false });

export const isFullScreen = ({ root }: Session): boolean =>
  (root.host.getRootNode() as Document).fullscreenElement === root.host;

export function enterFullScreen({ root }: Session): void {
  // A browser may refuse. The element then presents in the space that it has.
  if (document.fullscreenEnabled) root.host.requestFullscreen().catch(() => {});
}

export function leaveFullScreen(session: Session): void {
  if (isFullScreen(session)) document.exitFullscreen().catch(() => {});
}

export function startPresenting(session: Session): void {
  session.state(origin).isByUser = true;
  session.root.host.toggleAttribute("present", true);
  // The button has gone, and Space must not press the one that takes its place.
  session.root.querySelector<HTMLElement>(".app")?.focus({ preventScroll: true });
  enterFullScreen(session);
}

export function stopPresenting({ root }: Session): void {
  root.host.removeAttribute("present");
}

/** Escape ends what the user began. A slide that its author set to `present` stays as it is. */
export function endsOnEscape(session: Session): boolean {
  const isOwnWindow = session.hosting?.isPage && parent === window;
  return session.isPresenting && Boolean(isOwnWindow || session.state(origin).isByUser);
}

/** Keeps full screen and the attribute in step, until `signal` aborts. */
export function watchPresenting(session: Session, signal: AbortSignal): void {
  const { host } = session.root;
  const attribute = new MutationObserver(() => {
    if (session.isPresenting) return;
    session.state(origin).isByUser = false;
    leaveFullScreen(session);
  });
  attribute.observe(host, { attributeFilter: ["present"] });
  signal.addEventListener("abort", () => attribute.disconnect());

  // In full screen the browser keeps Escape for itself, so this event is the only sign of that key.
  const onChange = (): void => {
    if (!isFullScreen(session)) {
      if (entryOf(session).state !== "idle") setEntry(session, "idle");
      else if (endsOnEscape(session)) stopPresenting(session);
    }
    session.render();
  };
  host.addEventListener("fullscreenchange", onChange, { signal });
}
