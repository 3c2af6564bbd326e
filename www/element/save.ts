/** The clipboard and downloads. */

import type { Session } from "./session.js";

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies a text. A sandboxed frame may not, so the text must also be on screen to select. */
export async function copy(session: Session, button: HTMLElement, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.done = "Copied";
    setTimeout(() => delete button.dataset.done, 1500);
    session.finish();
  } catch {
    session.finish("This page may not use the clipboard. Select the text and copy it yourself.");
  }
}
