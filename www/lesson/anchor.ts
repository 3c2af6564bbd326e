/** The figures grow as they load, which moves the section that a link names. This scrolls to it again. */
export async function keepAnchorInView(loading: Promise<unknown>[]): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // After a reload or Back, the browser restores the reader's own place.
  if (visit?.type !== "navigate") return;
  let hasMoved = false;
  const noteMove = (): void => {
    hasMoved = true;
  };
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, noteMove, { once: true });
  await Promise.allSettled(loading);
  if (!hasMoved) document.querySelector(":target")?.scrollIntoView();
}
