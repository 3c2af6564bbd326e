/** Encodes a GIF in a worker, one frame at a time. Loaded on demand. */

import { text } from "./gif-worker.ts?script";

export interface GifFrame {
  image: ImageData;
  milliseconds: number;
}

export class GifWriter {
  readonly #worker: Worker;
  readonly #stopped: Promise<never>;

  /** The worker runs until `signal` aborts. */
  constructor(signal: AbortSignal) {
    const script = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    this.#worker = new Worker(script);
    this.#stopped = new Promise((_, reject) => {
      this.#worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error("The GIF encoder could not run. Choose a smaller width, or another format."));
      };
      signal.addEventListener("abort", () => {
        this.#worker.terminate();
        URL.revokeObjectURL(script);
        reject(new Error("Cancelled."));
      });
    });
    // It may stop while nobody is waiting for a reply.
    this.#stopped.catch(() => {});
  }

  add(image: ImageData, milliseconds: number): Promise<void> {
    return this.#ask({ image, milliseconds }, [image.data.buffer]);
  }

  finish(): Promise<BlobPart> {
    return this.#ask(null, []);
  }

  #ask<Reply>(frame: GifFrame | null, transfer: Transferable[]): Promise<Reply> {
    const reply = new Promise<Reply>((resolve) => {
      this.#worker.onmessage = ({ data }) => resolve(data);
    });
    this.#worker.postMessage(frame, transfer);
    return Promise.race([reply, this.#stopped]);
  }
}
