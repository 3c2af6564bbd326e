/** Downloads from the `runtimes` folder, which `scripts/bundle/runtimes.mjs` fills. Its files only ever run in the sandbox. */

import { CannotRun, NoRuntime, type Task } from "./adapter.js";

/** A runtime's files, by name. */
export type Files = Record<string, Blob>;

/** The browser may use a cached file only if the site says that it is the same, or two versions could be mixed. */
const cache = "no-cache";

/** The size in bytes of each file of a runtime. */
async function listFiles(url: URL, signal: AbortSignal): Promise<Record<string, number> | undefined> {
  const response = await fetch(new URL("files.json", url), { signal, cache });
  if (response.status >= 500) throw new Error(response.statusText);
  // Some hosts answer every unknown address with their home page.
  return response.ok ? response.json().catch(() => undefined) : undefined;
}

/**
 * Whether the site lists other files than these. One file is named after a hash of the rest, so any change shows.
 * Where the site cannot be asked, the files count as current.
 */
export async function isOutdated(files: Files, url: URL, signal: AbortSignal): Promise<boolean> {
  const sizes = await listFiles(url, signal).catch(() => undefined);
  return Object.entries(sizes ?? {}).some(([name, size]) => files[name]?.size !== size);
}

async function fetchFile(url: URL, signal: AbortSignal, onBytes: (count: number) => void): Promise<Blob> {
  const response = await fetch(url, { signal, cache });
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    onBytes(chunk.value.length);
  }
  return new Blob(chunks);
}

/**
 * Downloads the runtime in `folder`, with progress. `title` is its name in messages. `ask` comes first, if the site has
 * the runtime, and throws `CannotRun` to refuse.
 */
export async function downloadRuntime(
  folder: string,
  title: string,
  job: Task,
  ask?: () => Promise<void>,
): Promise<Files> {
  const { runtimes, signal, progress } = job;
  const missing = `${title} cannot run here, because this site does not have the folder runtimes/${folder}.`;
  if (!runtimes) throw new NoRuntime(`${title} cannot run here, because this page has no “runtimes” folder.`);
  const url = new URL(`${folder}/`, runtimes);
  try {
    progress(`Downloading ${title}…`, 0);
    const sizes = await listFiles(url, signal);
    if (!sizes) throw new NoRuntime(missing);
    await ask?.();
    const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
    const text = `Downloading ${title}: ${Math.ceil(total / 1e6)} MB, only once…`;
    progress(text, 0);
    let loaded = 0;
    const onBytes = (count: number): void => {
      loaded += count;
      progress(text, loaded / total);
    };
    const entry = async (name: string): Promise<[string, Blob]> => [
      name,
      await fetchFile(new URL(name, url), signal, onBytes),
    ];
    return Object.fromEntries(await Promise.all(Object.keys(sizes).map(entry)));
  } catch (error) {
    if (signal.aborted || error instanceof CannotRun) throw error;
    throw new NoRuntime(`${title} could not be downloaded. Check your connection, then press Run again.`);
  }
}

/** Downloads a runtime once, so that it can start again after Stop with no network. */
export function keptRuntime(folder: string, title: string): (job: Task) => Promise<Files> {
  let files: Files | undefined;
  return async (job) => {
    files ??= await downloadRuntime(folder, title, job);
    return files;
  };
}
