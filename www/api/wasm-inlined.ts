/** The wasm inside the script, judge included. It is gzipped first, since its base64 would compress badly. */

import { gunzipSync } from "fflate";
// The bundler gzips the file, and gives its bytes.
import packed from "../../pkg/whole_bg.wasm";

/** Browsers have had `DecompressionStream` for less time than wasm SIMD, so this uses a library. */
export async function wasmBytes(): Promise<BufferSource> {
  return gunzipSync(packed as unknown as Uint8Array) as Uint8Array<ArrayBuffer>;
}
