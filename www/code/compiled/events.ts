/** Turns the numbers that a recorder wrote into the judge's events and results. */

import type { CallResult, CodeEvent } from "../../../pkg/judge.js";
import type { Site } from "./syntax.js";

/** In the order of `Event` and `Ending` in `recorder.hpp`. The Java runner uses the same numbers. */
const EVENTS = ["read", "write", "call", "return"] as const;
const ERRORS = ["index", "recursion", "overflow", "memory", "other"] as const;
export const ENDING = { value: 0, timeout: 1, index: 2, recursion: 3, memory: 5, other: 6, json: 7 } as const;

export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

export function failureOf(ending: number, line: number | undefined, cause: string): CallResult {
  if (ending === ENDING.timeout) return { kind: "timeout" };
  if (ending === ENDING.json) return { kind: "other", type: "json", text: cause };
  const message = cause.charAt(0).toUpperCase() + cause.slice(1);
  return { kind: "error", error: ERRORS[ending - ENDING.index] ?? "other", message, ...(line ? { line } : {}) };
}

/** The sites that are no places in the code: a call of `dgNote`, and the letters of a text. */
const [NOTE, TEXT] = [-1, -2];
/** This number stands for false, the next for true, and those after them for the texts, in their order. */
const FIRST_CODE = 777e12;

/** Reads one recording. */
class Reader {
  readonly #texts = ["false", "true"];

  constructor(private readonly sites: Site[]) {}

  #keyOf = (number: number): number | string | null => this.#texts[number - FIRST_CODE] ?? orNull(number);

  #contentOf(number = Number.NaN): { value: number | null; text?: string } {
    const text = this.#texts[number - FIRST_CODE];
    return text === undefined ? { value: orNull(number) } : { value: null, text };
  }

  eventsAt(index: number, kind: (typeof EVENTS)[number] | undefined, numbers: number[]): CodeEvent[] {
    if (index === TEXT) {
      this.#texts.push(new TextDecoder().decode(new Uint8Array(numbers)));
      return [];
    }
    if (index === NOTE) {
      const [place = 0, rank = 0] = numbers;
      return [
        { kind: "note", place, shape: numbers.slice(2, 2 + rank), values: numbers.slice(2 + rank).map(this.#keyOf) },
      ];
    }
    const site = this.sites[index];
    if (!site || !kind) throw new RangeError("The recording names a place that is not in the code");
    const { line, name } = site;
    if (kind === "call") return [{ kind, line, name: name ?? "", args: numbers.map(this.#keyOf) }];
    const content = this.#contentOf(numbers.pop());
    if (kind === "return") return [{ kind, line, ...content }];
    // A write through a reference starts with the site at which the cell was reached.
    const variable = name ?? this.sites[numbers.shift() ?? -1]?.name ?? "";
    // Keys that are neither numbers nor texts cannot be told apart.
    if (numbers.some(Number.isNaN)) return [];
    return [{ kind, line, variable, indices: numbers.map((number) => this.#keyOf(number) ?? 0), ...content }];
  }
}

/** Each event is its site, then four times the count of its numbers plus its kind, then those numbers. */
export function eventsOf(recorded: number[], sites: Site[]): CodeEvent[] {
  const reader = new Reader(sites);
  const events: CodeEvent[] = [];
  for (let at = 0; at + 1 < recorded.length; ) {
    const [site = 0, header = 0] = recorded.slice(at, at + 2);
    const end = at + 2 + Math.floor(header / 4);
    // A recording that reached its limit may end inside an event.
    if (end <= recorded.length) events.push(...reader.eventsAt(site, EVENTS[header % 4], recorded.slice(at + 2, end)));
    at = Math.max(end, at + 2);
  }
  return events;
}
