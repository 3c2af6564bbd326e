/** Tells a file that has left the site, as after a new release, from one that failed to download. */

import { SITE_CHANGED } from "../element/site-changed.js";

/** Call it after these files have failed to load. Throws `SITE_CHANGED` if one of them is gone. */
export async function throwIfGone(files: URL[]): Promise<void> {
  const gone = await Promise.all(files.map(isGone));
  if (!gone.includes(true)) return;
  await renewPageFiles();
  throw new Error(SITE_CHANGED);
}

/** For a missing file, some hosts answer 403, and some send their home page. */
async function isGone(url: URL): Promise<boolean> {
  const response = await fetch(url, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (response?.ok) return response.headers.get("content-type")?.startsWith("text/html") ?? false;
  return [403, 404, 410].includes(response?.status ?? 0);
}

/** The page's own script and styles keep their names, so a reload could take the old ones from the browser's cache. */
async function renewPageFiles(): Promise<void> {
  const files = document.querySelectorAll("script[type=module][src], link[rel=stylesheet]");
  const urls = [...files].map((file) => file.getAttribute("src") ?? file.getAttribute("href") ?? "");
  await Promise.allSettled(urls.map(async (url) => (await fetch(url, { cache: "reload" })).blob()));
}
