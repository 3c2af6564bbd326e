/** The wasm in a file beside the script. */

// The bundler copies the file, and gives its name.
import name from "../../pkg/dungeon-game_bg.wasm";

/** As bytes and not as a stream, so that the server's MIME type does not matter. */
export async function wasmBytes(): Promise<BufferSource> {
  const response = await fetch(new URL(String(name), import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}
