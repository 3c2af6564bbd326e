/** How many times slower than an ordinary machine this one is just now. It is never less than 1. */

import { Sandbox } from "./sandbox.js";
import { text as script } from "./slowness-worker.ts?script";

/** The milliseconds that the worker's loop takes on the kind of machine that the time limits are for. */
const ORDINARY = 150;

export async function measureSlowness(signal: AbortSignal): Promise<number> {
  const sandbox = new Sandbox<"start", { milliseconds: number }>(script);
  try {
    sandbox.send("start");
    const reply = await sandbox.receive(Infinity, signal);
    return Math.max(1, (reply?.milliseconds ?? 0) / ORDINARY);
  } finally {
    sandbox.close();
  }
}
