/**
 * The browser's copy of a record. A system gives each tab the record as it was when that tab opened, and may lose a
 * save without saying so. So the tabs share their work here, and the next visit finds what did not arrive.
 */

import { browserStore, memoryStore, type Store, type WorkStore } from "../element/storage.js";

const VERSION = "c1";

export interface Copy {
  /** The highest mark so far. */
  mark: number;
  /** Whether the last save is known to have failed. */
  hasFailed: boolean;
  /** As in `cmi.suspend_data`. */
  record: string;
}

/** Learners may share a computer, so the browser keeps each one's work under their own id, and none without an id. */
export const learnerStore = (learner: string | undefined, name: string): WorkStore =>
  learner ? browserStore(`${name}:learner:${learner}`) : memoryStore();

/** Holds the id of the attempt that is under way here. A tab that opens before its first save has arrived joins it. */
export const openAttemptStore = (learner: string | undefined): Store =>
  learnerStore(learner, `course-open:${location.pathname}`);

/** A record from before attempts had ids is known by its page and its learner. */
export const copyStore = (attempt: string, learner: string | undefined): Store =>
  attempt ? browserStore(`course:${attempt}`) : learnerStore(learner, `course:${location.pathname}`);

export const packCopy = ({ mark, hasFailed, record }: Copy): string =>
  [VERSION, mark, Number(hasFailed), record].join("|");

export function unpackCopy(text: string | null): Copy | undefined {
  const [version, mark, hasFailed, ...record] = (text ?? "").split("|");
  const isWhole = version === VERSION && Number(mark) >= 0 && Number(mark) <= 100;
  return isWhole ? { mark: Number(mark), hasFailed: hasFailed === "1", record: record.join("|") } : undefined;
}
