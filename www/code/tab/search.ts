/** The search for a repair that follows a failure, and how much of what it found has been shown. */

import type { Judge, Repair } from "../../../pkg/judge.js";
import type { Session } from "../../element/session.js";
import { findRepair, type Order } from "../check.js";

/** What the learner can ask for, each telling more than the one before. */
const LEVELS = ["nothing", "line", "part", "change"] as const;
export type Level = (typeof LEVELS)[number];

export class Search {
  /** It is "stopped" if it ended early, and so says nothing about the code. */
  state: "searching" | "ended" | "stopped" = "searching";
  /** From 0 to 1. */
  share = 0;
  repair?: Repair;
  /** Resolves when the judge and the runtime are free again. */
  readonly ended: Promise<void>;
  readonly #stop = new AbortController();

  constructor(
    session: Session,
    order: Pick<Order, "source" | "language" | "output"> & { judge: Judge },
    public level: Level,
  ) {
    const progress = (_: string, share = this.share): void => {
      if (share === this.share) return;
      this.share = share;
      session.render();
    };
    const found = (repair?: Repair): void => {
      if (this.state === "searching") Object.assign(this, { state: "ended", repair });
    };
    this.ended = findRepair(session, { ...order, signal: this.#stop.signal, progress })
      .then(found, () => this.stop())
      .then(() => session.render());
  }

  stop(): void {
    if (this.state === "searching") this.state = "stopped";
    this.#stop.abort();
  }

  shows(level: Level): boolean {
    return this.repair !== undefined && LEVELS.indexOf(this.level) >= LEVELS.indexOf(level);
  }
}
