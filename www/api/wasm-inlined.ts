/** The wasm inside the script. It is gzipped first, since its base64 would compress badly. */

// The bundler gzips the file, and gives its bytes.
import packed from "../../pkg/dungeon-game_bg.wasm";

export function wasmBytes(): Promise<BufferSource> {
  const stream = new Blob([packed as unknown as BlobPart]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
