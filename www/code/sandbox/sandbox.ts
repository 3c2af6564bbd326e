/**
 * Runs a script with no page, no storage and no network: in a worker, inside a sandboxed frame whose policy allows
 * nothing else. Removing the frame ends an endless loop.
 */

import { CannotRun } from "../adapter.js";
import { text as frameScript, hash } from "./frame.ts?script";

/** What the frame is sent. The ports are named, since older versions of Firefox change the order of `event.ports`. */
export type FrameStart = { script: string; control: MessagePort; calls: MessagePort };

/** What the frame says about its worker. */
export type FrameReport = { kind: "started" } | { kind: "failed"; message?: string };

const POLICY = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval'; worker-src blob:`;
/** A loaded frame has this many steps, of this many milliseconds, to say that its script runs. */
const START_STEPS = 100;
const STEP = 100;
const BLOCKED = "This site’s security policy does not let your code run here.";

/** The worker's script gets its port with `onConnect`, from `worker.ts`. */
export class Sandbox<Sent, Received> {
  readonly #frame = document.createElement("iframe");
  readonly #control = new MessageChannel();
  readonly #calls = new MessageChannel();
  readonly #inbox: Received[] = [];
  #wake?: () => void;
  /** Why nothing more will come. */
  #end?: { reason: unknown };

  /** Starts a worker from `script`, which is a classic script. */
  constructor(script: string) {
    this.#calls.port1.onmessage = ({ data }) => {
      this.#inbox.push(data);
      this.#wake?.();
    };
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    this.#frame.addEventListener("load", () => this.#start(script), { once: true });
    document.body.append(this.#frame);
  }

  #start(script: string): void {
    // The frame inherits the host's policy, and under a strict one its script never runs.
    // The wait is counted in short steps, so a page that is held up for a while does not use it up.
    let steps = 0;
    const timer = setInterval(() => {
      if (++steps < START_STEPS) return;
      clearInterval(timer);
      this.close(new CannotRun(BLOCKED));
    }, STEP);
    this.#control.port1.onmessage = ({ data }: MessageEvent<FrameReport>) => {
      clearInterval(timer);
      if (data.kind === "failed") this.close(new CannotRun(data.message || BLOCKED));
    };
    const start: FrameStart = { script, control: this.#control.port2, calls: this.#calls.port2 };
    this.#frame.contentWindow?.postMessage(start, "*", [start.control, start.calls]);
  }

  /** A host that replaces its page's content takes the frame with it. */
  get isOpen(): boolean {
    return !this.#end && this.#frame.isConnected;
  }

  send(message: Sent, transfer: Transferable[] = []): void {
    this.#calls.port1.postMessage(message, transfer);
  }

  /**
   * The worker's next message, or `undefined` if none comes within `limit` milliseconds. If `signal` aborts, this
   * closes the sandbox and throws.
   */
  async receive(limit: number, signal: AbortSignal): Promise<Received | undefined> {
    const stop = (): void => this.close(signal.reason);
    if (signal.aborted) stop();
    if (this.#inbox.length === 0 && !this.#end) {
      signal.addEventListener("abort", stop);
      const timer = limit < Infinity ? setTimeout(() => this.#wake?.(), limit) : undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
    }
    if (this.#end) throw this.#end.reason;
    return this.#inbox.shift();
  }

  /** Ends the worker. Whoever waits for it gets `reason` thrown. */
  close(reason: unknown = new CannotRun("The sandbox was closed.")): void {
    this.#end ??= { reason };
    this.#frame.remove();
    this.#control.port1.close();
    this.#calls.port1.close();
    this.#wake?.();
  }
}
