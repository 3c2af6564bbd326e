import type { Lms, Values } from "./lms.js";

/** The statuses that only the system gives. If it fails to say, the status may be one of them. */
const GRADED = [undefined, "passed", "failed"];

/**
 * Decides which mark and status the system is told. One that it already holds is not sent again, since another device
 * may have raised it meanwhile.
 */
export class Report {
  readonly #heldMark: number;
  readonly #heldStatus: string | undefined;
  #wasComplete = false;

  /** After a save that `hasFailed`, the system's page may give values that its server never got. */
  constructor(
    private readonly lms: Lms,
    hasFailed: boolean,
  ) {
    this.#heldMark = hasFailed ? 0 : (lms.mark() ?? 0);
    this.#heldStatus = hasFailed ? "" : lms.get("cmi.core.lesson_status");
    if (hasFailed) lms.doubt();
  }

  /** Says only that the attempt has begun. */
  begin(): void {
    this.lms.send(this.#status(false));
  }

  /** Says whether the system accepted it all. */
  send(record: string, mark: number, complete: boolean): boolean {
    const values: Values = { "cmi.suspend_data": record, ...this.#status(complete) };
    const completes = complete && ![...GRADED, "completed"].includes(this.#heldStatus);
    if (completes || mark > this.#heldMark) {
      values["cmi.core.score.min"] = "0";
      values["cmi.core.score.max"] = "100";
      values["cmi.core.score.raw"] = String(mark);
    }
    // A completed attempt reopens only for review, so this is the last chance for a mark that was lost on its way.
    if (completes && !this.#wasComplete) this.lms.doubt(["cmi.core.score.raw"]);
    this.#wasComplete = complete;
    return this.lms.send(values);
  }

  #status(complete: boolean): Values {
    const current = this.lms.get("cmi.core.lesson_status");
    const status = complete || current === "completed" ? "completed" : "incomplete";
    const isNews = status !== this.#heldStatus && !GRADED.includes(current);
    return { "cmi.core.exit": "suspend", ...(isNews && { "cmi.core.lesson_status": status }) };
  }
}
