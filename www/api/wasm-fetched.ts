/** The wasm in a file beside the script. */

// The bundler copies the file, and gives its name.
import name from "../../pkg/dungeon-game_bg.wasm";
import { download } from "./download.js";

export const wasmBytes = (): Promise<BufferSource> => download(new URL(String(name), import.meta.url));
