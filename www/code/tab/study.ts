import { userStore } from "../../element/hosting.js";
import type { Session } from "../../element/session.js";
import type { Store } from "../../element/storage.js";

export const CLOCK_MINUTES = 40;

/** Solving it cold: the hints that have been shown, the clock and the checklist. None of it is graded. */
export class Study {
  isCold = false;
  hints = 0;
  readonly ticked = new Set<string>();
  /** Holds the time at which the clock started, so that it goes on after a reload. */
  readonly #started: Store;
  #tick?: number;
  /** The minutes from the start of the clock to a pass. */
  minutesTaken?: number;

  constructor(private readonly session: Session) {
    this.#started = userStore(session, "code:clock");
    // A clock that ran out on an earlier visit is forgotten.
    if (this.secondsLeft === 0) this.#started.write("");
    this.isCold = this.secondsLeft !== undefined;
  }

  begin(): void {
    this.end();
    this.isCold = true;
  }

  end(): void {
    Object.assign(this, { isCold: false, hints: 0, minutesTaken: undefined });
    this.ticked.clear();
    this.#started.write("");
  }

  get #secondsTaken(): number | undefined {
    const started = Number(this.#started.read());
    return started ? (Date.now() - started) / 1000 : undefined;
  }

  /** `undefined` while there is no clock. */
  get secondsLeft(): number | undefined {
    const taken = this.#secondsTaken;
    return taken === undefined ? undefined : Math.max(0, Math.ceil(CLOCK_MINUTES * 60 - taken));
  }

  startClock(): void {
    this.minutesTaken = undefined;
    this.#started.write(String(Date.now()));
  }

  stopClock(): void {
    const taken = this.#secondsTaken;
    if (taken === undefined) return;
    this.minutesTaken = Math.max(1, Math.ceil(taken / 60));
    this.#started.write("");
    this.session.render();
  }

  /** Asks for another render in a second. */
  keepTicking(): void {
    this.#tick ??= setTimeout(() => {
      this.#tick = undefined;
      this.session.render();
    }, 1000);
  }
}
