/** Keeps the lit lines of a listing in sight. */

import type { Session } from "../session.js";

interface Watch {
  listing?: HTMLElement;
  sizes?: ResizeObserver;
  /** What the listing showed when it was last scrolled. */
  place?: string;
}

const watch = (): Watch => ({});

/** Call this in each render. It scrolls when `place` changes, and when other cards take some of the listing's room. */
export function followLitLines(session: Session, place: string): void {
  const state = session.state(watch);
  queueMicrotask(() => {
    const listing = session.root.querySelector<HTMLElement>(".code.open pre") ?? undefined;
    if (listing === state.listing && place === state.place) return;
    state.sizes?.disconnect();
    Object.assign(state, { listing, place });
    if (!listing) return;
    // An observer also reports once at the start, after the next layout and before the paint.
    state.sizes = new ResizeObserver(() => scrollToLit(listing));
    state.sizes.observe(listing);
  });
}

/** Centres the lit lines, or shows the last if they do not all fit. `scrollIntoView` would move the host's page too. */
function scrollToLit(listing: HTMLElement): void {
  const lines = listing.querySelectorAll<HTMLElement>(".lit");
  const first = lines[0];
  const last = lines[lines.length - 1];
  if (!first || !last) return;
  const bottom = last.offsetTop + last.offsetHeight;
  const centred = (first.offsetTop + bottom - listing.clientHeight) / 2;
  listing.scrollTop = Math.max(centred, bottom - listing.clientHeight);
}
