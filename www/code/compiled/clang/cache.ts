/** Keeps Clang between visits. Where the browser has no cache for us, or it is full, nothing is kept. */

import type { Files } from "../../runtimes.js";

const CACHE = "dungeon-game-clang-22";

/** Files are kept together in one entry, so an interrupted write leaves nothing behind. */
export async function readCached(key: URL): Promise<Files | undefined> {
  try {
    const form = await (await (await caches.open(CACHE)).match(key))?.formData();
    return form && (Object.fromEntries(form) as Files);
  } catch {
    return undefined;
  }
}

export async function writeCached(key: URL, files: Files): Promise<void> {
  const form = new FormData();
  for (const [name, file] of Object.entries(files)) form.append(name, file);
  try {
    await (await caches.open(CACHE)).put(key, new Response(form));
  } catch {
    // The next visit downloads it again.
  }
}

/** Forgets a compiler, and all that was made with it. */
export async function forgetCached(folder: URL): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    const keys = (await cache.keys()).filter(({ url }) => url.startsWith(folder.href));
    await Promise.all(keys.map((key) => cache.delete(key)));
  } catch {
    // Nothing was kept.
  }
}
