/** Fits `embed.html` to the height that it is given, and tells its parent the height that it would like. */

import { ATTRIBUTES } from "../element/attributes.js";
import type { DungeonGame } from "../element/index.js";

/** As in `narrow.css`. */
export const isOneColumn = (): boolean => innerWidth < 760;

/** Present has no height of its own. It asks for the shape of a slide. */
const heightToPresent = (): number => Math.max(600, (innerWidth * 10) / 16);

/**
 * The height to ask for is measured without the fit, so a parent's answer does not lead to another request.
 * A parent that gives that height keeps the element unfitted, and so hears when it grows or shrinks.
 */
export function fitWindow(element: DungeonGame): void {
  let asked: number | undefined;
  let timer: number | undefined;
  const fit = (isOn: boolean): boolean => element.toggleAttribute("data-fitted", isOn);

  const measure = (): void => {
    if (document.fullscreenElement) return;
    const body = element.shadowRoot?.querySelector(".body");
    const scrolled = body?.scrollTop ?? 0;
    fit(false);
    const height = Math.ceil(element.present ? heightToPresent() : element.getBoundingClientRect().height);
    fit(element.present || height !== innerHeight);
    if (body) body.scrollTop = scrolled;
    // Canvas LMS, and any host that listens for its message, gives the iframe this height.
    if (height > 0 && height !== asked) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    asked = height;
  };
  // In a task of its own, since a resize observer must not change what it observes.
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(measure);
  };
  const onceSolved = (): unknown => element.ready.then(schedule, schedule);

  fit(true);
  if (parent === window) return;
  new ResizeObserver(schedule).observe(element);
  addEventListener("resize", schedule);
  new MutationObserver(onceSolved).observe(element, { attributeFilter: ATTRIBUTES.filter((name) => name !== "step") });
  onceSolved();
}
