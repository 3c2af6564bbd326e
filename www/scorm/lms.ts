/** The SCORM 1.2 run-time API, as far as it is used. */

interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
  LMSCommit(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSGetLastError(): unknown;
}

/** A window and its ancestors, nearest first. */
function withAncestors(from: Window | null): Window[] {
  if (!from) return [];
  return [from, ...withAncestors(from.parent === from ? null : from.parent)];
}

/** Looks up the frames, and then up those of the window that opened this one. */
function findApi(): Api | undefined {
  const frames = withAncestors(window);
  for (const frame of [...frames, ...frames.flatMap(({ opener }) => withAncestors(opener))]) {
    try {
      const { API } = frame as { API?: Api };
      if (typeof API?.LMSInitialize === "function") return API;
    } catch {
      // A frame of another origin cannot be read, but one above it may be.
    }
  }
  return undefined;
}

/** The standard asks for the text "true". Some systems return a boolean, and some throw. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** Moodle compares scores as numbers. This one is another number, but the same mark in any list of grades. */
const nearly = (score: string): string => Math.abs(Number(score) - 0.000001).toFixed(6);

/** The values that are reported, each with a way to make another valid value from it. */
const VARIANTS = {
  // An empty parameter at the end of the fragment changes nothing that is read back.
  "cmi.suspend_data": (text: string) => text.replace(/\|(?=[^|]*$)/, "&|"),
  "cmi.core.score.raw": nearly,
  "cmi.core.score.min": nearly,
  "cmi.core.score.max": nearly,
  "cmi.core.lesson_status": (status: string) => (status === "incomplete" ? "browsed" : "incomplete"),
  "cmi.core.exit": () => "",
};

type Name = keyof typeof VARIANTS;
const NAMES = Object.keys(VARIANTS) as Name[];

export type Values = Partial<Record<Name, string>>;

/** A session with the learning management system. */
export class Lms {
  /** False in a review or a preview. Moodle would still store and grade what is written then, so nothing is. */
  readonly isForCredit: boolean;
  /** The student's id, if the system gives one. */
  readonly learner?: string;
  /** The values that were last committed. */
  readonly #last: Values = {};
  /** The values that the server may lack. */
  #doubted: Name[] = [];

  private constructor(private readonly api: Api) {
    // A system need not support the mode, and then gives none.
    const mode = this.get("cmi.core.lesson_mode") || "normal";
    this.isForCredit = mode === "normal" && (this.get("cmi.core.credit") || "credit") === "credit";
    this.learner = this.get("cmi.core.student_id");
  }

  static connect(): Lms | undefined {
    const api = findApi();
    return api && succeeds(() => api.LMSInitialize("")) ? new Lms(api) : undefined;
  }

  /** `undefined` if the system fails to say, which is not the same as its holding nothing. */
  get(name: string): string | undefined {
    try {
      const value = String(this.api.LMSGetValue(name) ?? "");
      return value || Number(this.api.LMSGetLastError()) === 0 ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** The mark that the system holds, if it has one. */
  mark(): number | undefined {
    const mark = Number.parseFloat(this.get("cmi.core.score.raw") ?? "");
    return Number.isNaN(mark) ? undefined : mark;
  }

  /** Makes the next `send` carry these values, even if they have not changed. */
  doubt(names = NAMES): void {
    this.#doubted.push(...names);
  }

  /** Says whether the system accepted all the values. That may mean only that it has queued them. */
  send(values: Values): boolean {
    // Moodle commits only what has changed since the last commit, even if that one failed. So a value in doubt
    // is first committed as its variant, which makes the real one a change again.
    const entries = Object.entries(values) as [Name, string][];
    const repeated = entries.filter(
      ([name, value]) => this.#doubted.includes(name) && (this.#last[name] ?? value) === value,
    );
    if (repeated.length > 0) this.#commit(repeated.map(([name, value]) => [name, VARIANTS[name](value)]));
    // With no connection Moodle queues the request in the browser, where it is lost, and still answers "true".
    const isAccepted = this.#commit(entries) && navigator.onLine;
    Object.assign(this.#last, values);
    this.#doubted = isAccepted ? [] : [...NAMES];
    return isAccepted;
  }

  finish(): void {
    this.#commit([["cmi.core.session_time", timespan(performance.now())]]);
    succeeds(() => this.api.LMSFinish(""));
  }

  #commit(values: [name: string, value: string][]): boolean {
    if (!this.isForCredit) return true;
    const taken = values.map(([name, value]) => succeeds(() => this.api.LMSSetValue(name, value)));
    return succeeds(() => this.api.LMSCommit("")) && !taken.includes(false);
  }
}
