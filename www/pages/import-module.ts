/** What the site's build puts around each `import()`. See `scripts/bundle/retry-imports.mjs`. */

import { SITE_CHANGED } from "../element/site-changed.js";

/** For each module that is loaded on demand: its file, and then the files that it shares with others. */
declare const DUNGEON_GAME_PARTS: Record<string, [file: string, ...shared: string[]]>;

const modules = new Map<string, Promise<unknown>>();
const failures = new Map<string, number>();

/** Like `load()`, which imports the module at the path `source`, except that a later call really tries again. */
export function importModule(source: string, load: () => Promise<unknown>): Promise<unknown> {
  const module = modules.get(source) ?? attempt(source, load);
  modules.set(source, module);
  return module;
}

/**
 * A browser remembers each address that it failed to import, until the page is reloaded. So a module that has failed
 * is asked for under a new address. The files that it shares with other modules must keep their addresses, so the
 * import does not start until they have been downloaded.
 */
async function attempt(source: string, load: () => Promise<unknown>): Promise<unknown> {
  // An element can start before the page's own script, which has the list.
  await undefined;
  const files = DUNGEON_GAME_PARTS[source]?.map((file) => new URL(file, import.meta.url)) ?? [];
  const failed = failures.get(source) ?? 0;
  try {
    await Promise.all(files.slice(1).map(download));
    return await (failed ? import(`${files[0]}?retry=${failed}`) : load());
  } catch (error) {
    modules.delete(source);
    failures.set(source, failed + 1);
    const gone = await Promise.all(files.map(isGone));
    if (!gone.includes(true)) throw error;
    await renewPageFiles();
    throw new Error(SITE_CHANGED);
  }
}

async function download(url: URL): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  await response.arrayBuffer();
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
