import { wasmBytes } from "#wasm";
import instantiate from "../../pkg/dungeon-game.js";
import { requireSupport } from "./support.js";

let loading: Promise<void> | undefined;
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
export function init(): Promise<void> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export const isLoaded = (): boolean => loaded;
