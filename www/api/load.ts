import { wasmBytes } from "#wasm";
import instantiate from "../../pkg/dungeon-game.js";

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the WebAssembly module, once. Await it before calling anything else. */
export function init(): Promise<void> {
  loading ??= wasmBytes()
    .then((bytes) => instantiate({ module_or_path: bytes }))
    .then(
      () => {
        loaded = true;
      },
      (cause: Error) => {
        loading = undefined;
        throw new Error(`WebAssembly could not be loaded: ${cause.message}`, { cause });
      },
    );
  return loading;
}

export const isLoaded = (): boolean => loaded;
