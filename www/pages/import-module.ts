/** What `import()` becomes in the site's scripts. See `scripts/bundle/retry-imports.mjs`. */

import { SITE_CHANGED } from "../element/site-changed.js";

const modules = new Map<string, Promise<unknown>>();
const failures = new Map<string, number>();

/**
 * Like `import(name)` in the script at `base`, except that a later call really tries again.
 *
 * A browser remembers each address that it failed to import, until the page is reloaded. So a module that has failed
 * is asked for under a new address. The files that it shares with other modules must keep their addresses, so the
 * import does not start until they have been downloaded.
 */
export function importModule(base: string, name: string, shared: string[]): Promise<unknown> {
  const failed = failures.get(name) ?? 0;
  const module =
    modules.get(name) ??
    Promise.all(shared.map((file) => download(new URL(file, base))))
      .then(() => import(new URL(failed ? `${name}?retry=${failed}` : name, base).href))
      .catch(async (error) => {
        modules.delete(name);
        failures.set(name, failed + 1);
        const gone = await Promise.all([name, ...shared].map((file) => isGone(new URL(file, base))));
        if (!gone.includes(true)) throw error;
        await renewPageFiles();
        throw new Error(SITE_CHANGED);
      });
  modules.set(name, module);
  return module;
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
