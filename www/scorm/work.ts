import type { Store } from "../element/storage.js";
import type { Attributes } from "../pages/address.js";
import { copyStore, packCopy, unpackCopy } from "./copy.js";
import { merge, type Place, pack, summarise, unpack } from "./suspend.js";

/** The work in one attempt, as all the tabs of this browser have it. */
export class Work {
  readonly attempt: string;
  /** The grid and the settings on screen. */
  attributes: Attributes;
  progress: string;
  /** Whether the last save is known to have failed, perhaps in an earlier visit. */
  hasFailed = false;
  /** Whether the browser took the latest copy. */
  isKept = true;

  readonly #store: Store;
  /** What the store held when it was last read or written. */
  #stored: string | null;
  #highestMark: number;

  /** Starts from the system's record and mark, and adds what the browser has. */
  constructor(record: Place, mark: number, learner: string | undefined) {
    this.attempt = record.attempt;
    this.attributes = record.attributes;
    this.progress = record.progress;
    this.#highestMark = mark;
    this.#store = copyStore(record.attempt, learner);
    this.#stored = this.#store.read();
    const copy = this.#takeCopy();
    this.hasFailed = copy?.hasFailed ?? false;
    if (copy && this.progress !== record.progress) this.attributes = copy.attributes;
  }

  /** The mark never falls: it is the highest that any tab has reached, or that the system holds. */
  get standing(): { mark: number; complete: boolean } {
    const { mark, complete } = summarise(this.progress).standing;
    this.#highestMark = Math.max(this.#highestMark, mark);
    return { mark: this.#highestMark, complete };
  }

  /** Adds what another tab has done since the last look. */
  pull(): void {
    const stored = this.#store.read();
    if (stored === this.#stored) return;
    this.#stored = stored;
    this.#takeCopy();
  }

  /** Hands the work to the other tabs, and to the next visit. */
  push(): void {
    this.pull();
    this.#stored = packCopy({ mark: this.standing.mark, hasFailed: this.hasFailed, record: pack(this).text });
    this.isKept = this.#store.write(this.#stored);
  }

  #takeCopy(): { attributes: Attributes; hasFailed: boolean } | undefined {
    const copy = unpackCopy(this.#stored);
    const record = copy && unpack(copy.record);
    if (!copy || !record) return undefined;
    this.progress = merge(this.progress, record.progress);
    this.#highestMark = Math.max(this.#highestMark, copy.mark);
    return { attributes: record.attributes, hasFailed: copy.hasFailed };
  }
}
