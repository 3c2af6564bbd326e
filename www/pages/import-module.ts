/** What the site's build puts around each `import()`. See `scripts/bundle/retry-imports.mjs`. */

import { download } from "../api/download.js";
import { throwIfGone } from "./gone.js";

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
    await throwIfGone(files);
    throw error;
  }
}
