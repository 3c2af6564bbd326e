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

/** The values that are reported, each with a way to make another valid value from it. */
const VARIANTS = {
  // An empty parameter at the end of the fragment changes nothing that is read back.
  "cmi.suspend_data": (text: string) => text.replace(/\|(?=[^|]*$)/, "&|"),
  "cmi.core.score.raw": (score: string) => `${score}.0`,
  "cmi.core.score.min": (score: string) => `${score}.0`,
  "cmi.core.score.max": (score: string) => `${score}.0`,
  "cmi.core.lesson_status": (status: string) => (status === "incomplete" ? "browsed" : "incomplete"),
  "cmi.core.exit": () => "",
};

export type Values = Partial<Record<keyof typeof VARIANTS, string>>;

/** A session with the learning management system. */
export class Lms {
  /** False in a review or a preview. Moodle would still store and grade what is written then, so nothing is. */
  readonly isForCredit: boolean;
  /** The values of commits that failed. */
  #unsaved: Values = {};

  private constructor(private readonly api: Api) {
    // A system need not support the mode, and then gives none.
    const mode = this.get("cmi.core.lesson_mode") || "normal";
    this.isForCredit = mode === "normal" && (this.get("cmi.core.credit") || "credit") === "credit";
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

  /** Saves these values and any that failed before. Says whether the system took them all. */
  send(values: Values): boolean {
    // Moodle commits only what has changed since the last commit, even if that one failed. So a value that failed
    // is first committed in another form, which makes the real one a change again.
    const failed = Object.entries(this.#unsaved) as [keyof Values, string][];
    const all = { ...this.#unsaved, ...values };
    if (failed.length > 0) this.#commit(failed.map(([name, value]) => [name, VARIANTS[name](all[name] ?? value)]));
    const isSaved = this.#commit(Object.entries(all));
    this.#unsaved = isSaved ? {} : all;
    return isSaved;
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
