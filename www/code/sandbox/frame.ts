/**
 * The only script of the sandboxed frame. It starts a worker from the text that the page sends, and gives it the
 * page's port. The build puts this script's hash in the frame's security policy.
 */

import type { FrameReport, FrameStart } from "./sandbox.js";

self.onmessage = ({ data: { script, control, calls } }: MessageEvent<FrameStart>) => {
  if (!control || !calls) return;
  const report = (message: FrameReport): void => control.postMessage(message);
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  worker.onerror = (event) => {
    event.preventDefault();
    report({ kind: "failed", message: event.message });
  };
  worker.postMessage(undefined, [calls]);
  report({ kind: "started" });
};
