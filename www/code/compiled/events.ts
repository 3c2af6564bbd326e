/** Turns the numbers that a recorder wrote into the judge's events and results. */

import type { CallResult, CodeEvent } from "../../../pkg/judge.js";
import type { Site } from "./syntax.js";

/** In the order of `Event` and `Ending` in `recorder.hpp`. The Java runner uses the same numbers. */
const EVENTS = ["read", "write", "call", "return"] as const;
const ERRORS = ["index", "recursion", "overflow", "memory", "other"] as const;
export const ENDING = { value: 0, timeout: 1, index: 2, recursion: 3, memory: 5, other: 6 } as const;

export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

export function failureOf(ending: number, line: number | undefined, cause: string): CallResult {
  if (ending === ENDING.timeout) return { kind: "timeout" };
  const message = cause.charAt(0).toUpperCase() + cause.slice(1);
  return { kind: "error", error: ERRORS[ending - ENDING.index] ?? "other", message, ...(line ? { line } : {}) };
}

function eventOf(kind: CodeEvent["kind"], { line, name }: Site, numbers: number[], sites: Site[]): CodeEvent[] {
  if (kind === "call") return [{ kind, line, name: name ?? "", args: numbers.map(orNull) }];
  const value = orNull(numbers.pop() ?? Number.NaN);
  if (kind === "return") return [{ kind, line, value }];
  // A write through a reference starts with the site at which the cell was reached.
  const variable = name ?? sites[numbers.shift() ?? -1]?.name ?? "";
  // Keys that are not numbers cannot be told apart.
  return numbers.some(Number.isNaN) ? [] : [{ kind, line, variable, indices: numbers, value }];
}

/** Each event is its site, then four times the count of its numbers plus its kind, then those numbers. */
export function eventsOf(recorded: number[], sites: Site[]): CodeEvent[] {
  const events: CodeEvent[] = [];
  for (let at = 0; at + 1 < recorded.length; ) {
    const [site, header] = [sites[recorded[at++] ?? -1], recorded[at++] ?? 0];
    const [kind, count] = [EVENTS[header % 4], Math.floor(header / 4)];
    if (!site || !kind) throw new RangeError("The recording names a place that is not in the code");
    events.push(...eventOf(kind, site, recorded.slice(at, at + count), sites));
    at += count;
  }
  return events;
}
