/** A page that stays open while the site is published again asks for parts that are no longer there. */

export const SITE_CHANGED =
  "This part is no longer on the site, so the site has probably been updated. Reload the page.";

export const isSiteChanged = (error: unknown): boolean => error instanceof Error && error.message === SITE_CHANGED;
