import { wasmBytes } from "#wasm";
import instantiate from "../../pkg/dungeon-game.js";
import { once } from "./once.js";
import { requireSupport } from "./support.js";

let loaded = false;

async function load(): Promise<void> {
  requireSupport();
  try {
    await instantiate({ module_or_path: await wasmBytes() });
  } catch (cause) {
    throw new Error(`WebAssembly could not be loaded: ${(cause as Error).message}`, { cause });
  }
  loaded = true;
}

/** Loads the WebAssembly module, once. Await it before calling anything else. After a failure, it tries again. */
export const init: () => Promise<void> = once(load);

export const isLoaded = (): boolean => loaded;
