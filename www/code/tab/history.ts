/** The texts that were run or replaced. `docs/formats.md` describes how they are saved. */

import type { Language } from "../../../pkg/judge.js";
import type { SavedWork } from "../../element/saved-work.js";
import { parseSaved } from "../../element/storage.js";

export const VERDICT_TITLES = { pass: "Passed", wrong: "Wrong answer", error: "Error", timeout: "Timed out" };

/** Times are in milliseconds since 1970. */
export interface Entry {
  text: string;
  /** When it was last run or replaced. */
  time: number;
  /** How it did on all the cases, and when. */
  run?: { verdict: keyof typeof VERDICT_TITLES; time: number };
}

/** This many of the newest entries are always kept, and so is the last pass. */
const ALWAYS_KEPT = 20;
/** Older ones are kept within these limits, so that they leave room for other work. */
const MOST_ENTRIES = 100;
const MOST_CHARACTERS = 100_000;

export function isEntry(value: unknown): value is Entry {
  const { text, time, run } = Object(value);
  const hasGoodRun = run === undefined || (Object.keys(VERDICT_TITLES).includes(run?.verdict) && isTime(run.time));
  return typeof text === "string" && isTime(time) && hasGoodRun;
}

export const isTime = (value: unknown): boolean =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

/** A text has one entry. It keeps a pass, since a later failure of the same text may be the device's. */
function withEntry(entries: Entry[], entry: Entry): Entry[] {
  const same = entries.find(({ text }) => text === entry.text);
  const keepsRun = !entry.run || (same?.run?.verdict === "pass" && entry.run.verdict !== "pass");
  const joined = { ...entry, run: keepsRun ? same?.run : entry.run };
  return [joined, ...entries.filter((other) => other !== same)].sort((a, b) => b.time - a.time);
}

function lastPass(entries: Entry[]): Entry | undefined {
  const passes = entries.filter(({ run }) => run?.verdict === "pass");
  return passes.sort((a, b) => (b.run?.time ?? 0) - (a.run?.time ?? 0))[0];
}

function trimmed(entries: Entry[], mostEntries: number): Entry[] {
  const pass = lastPass(entries);
  let characters = 0;
  return entries.filter((entry, index) => {
    characters += entry.text.length;
    return index < ALWAYS_KEPT || entry === pass || (index < mostEntries && characters <= MOST_CHARACTERS);
  });
}

const histories = new WeakMap<SavedWork, Map<string, History>>();

/** The history of one problem in one language. */
export class History {
  readonly #name: string;
  /** Entries for which the browser has no room, the newest first. */
  #unsaved: Entry[] = [];

  private constructor(
    private readonly saved: SavedWork,
    name: string,
  ) {
    this.#name = name;
  }

  /** There is one object for each history, since it holds the entries that could not be saved. */
  static of(saved: SavedWork, problem: string, language: Language): History {
    const name = `code:history-1:${problem}:${language}`;
    const known = histories.get(saved) ?? new Map<string, History>();
    const history = known.get(name) ?? new History(saved, name);
    histories.set(saved, known.set(name, history));
    return history;
  }

  static all(saved: SavedWork): History[] {
    return [...(histories.get(saved)?.values() ?? [])];
  }

  get #savedEntries(): Entry[] {
    const entries = parseSaved(this.saved.read(this.#name));
    return Array.isArray(entries) ? entries.filter(isEntry) : [];
  }

  /** The newest first. */
  get entries(): Entry[] {
    return this.#unsaved.reduceRight(withEntry, this.#savedEntries);
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0;
  }

  keep(text: string, verdict?: keyof typeof VERDICT_TITLES): void {
    if (!text.trim()) return;
    // The order stays right if the device's clock is set back.
    const time = Math.max(Date.now(), (this.entries[0]?.time ?? 0) + 1);
    this.#unsaved = withEntry(this.#unsaved, { text, time, run: verdict && { verdict, time } });
    this.save();
  }

  /** Adds entries from another browser. Of two with the same text, the later one stays. */
  merge(entries: Entry[]): void {
    const all = [...entries, ...this.entries].sort((a, b) => a.time - b.time);
    const merged = all.reduce<Entry[]>(withEntry, []);
    if (!this.#write(trimmed(merged, MOST_ENTRIES))) this.#unsaved = merged;
  }

  remove(text: string): void {
    const isOther = (entry: Entry): boolean => entry.text !== text;
    this.#unsaved = this.#unsaved.filter(isOther);
    this.#write(this.#savedEntries.filter(isOther));
  }

  /** Each entry is tried alone, so a text that is too long does not hold back the others. */
  save(): void {
    this.#unsaved = this.#unsaved.filter((entry) => {
      const entries = withEntry(this.#savedEntries, entry);
      return !(this.#write(trimmed(entries, MOST_ENTRIES)) || this.#write(trimmed(entries, ALWAYS_KEPT)));
    });
  }

  #write(entries: Entry[]): boolean {
    return this.saved.tryWrite(this.#name, JSON.stringify(entries));
  }
}
