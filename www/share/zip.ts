/** Packs files in a zip. Loaded on demand. */

import { Zip, ZipPassThrough } from "fflate";

export class ZipWriter {
  readonly #parts: Blob[] = [];
  readonly #zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.#parts.push(new Blob([bytes as BlobPart]));
  });

  /** The file is stored as it is, which suits one that is compressed already. */
  async add(name: string, content: Blob): Promise<void> {
    const file = new ZipPassThrough(name);
    this.#zip.add(file);
    file.push(new Uint8Array(await content.arrayBuffer()), true);
  }

  finish(): Blob {
    this.#zip.end();
    return new Blob(this.#parts);
  }
}
