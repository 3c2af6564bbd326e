/** What `import()` becomes in the site's scripts. See `scripts/bundle/retry-imports.mjs`. */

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
      .catch((error) => {
        modules.delete(name);
        failures.set(name, failed + 1);
        throw error;
      });
  modules.set(name, module);
  return module;
}

async function download(url: URL): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  await response.arrayBuffer();
}
