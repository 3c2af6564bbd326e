/** Logs the calls, reads and writes of code that `addRecording` has prepared. */

import type { CodeEvent, Signature } from "../../../pkg/judge.js";
import { EVENT_LIMIT, NOTE_LIMIT } from "../sandbox/messages.js";

export const WATCHED_METHODS = new Set(["get", "set", "at", "push", "forEach"]);

type Index = number | string;
/** Where a container is, such as `dp` and `[2]` for the row `dp[2]`. */
interface Place {
  variable: string;
  indices: Index[];
  /** Whether it is in its table more than once. */
  shared?: boolean;
  part?: boolean;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isList = (value: object): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);
const numberOf = (value: unknown): number | null =>
  typeof value === "number" || typeof value === "bigint" ? Number(value) : null;

/** The most numbers in a list that counts as one value, such as a pair. */
const LONGEST_TUPLE = 4;

/** For a value that is not just a number. */
function textOf(value: unknown): string | undefined {
  if (typeof value === "boolean") return String(value);
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  if (!isObject(value)) return undefined;
  const items = (isList(value) ? Array.prototype.slice.call(value, 0, 8) : Object.values(value)) as unknown[];
  return (
    items.map((item) => (isObject(item) ? "…" : String(item).replace("Infinity", "∞").slice(0, 20))).join(", ") || "[]"
  );
}

const indexOf = (key: unknown): Index => (/^-?\d+$/.test(String(key)) ? Number(key) : String(key));

export class Recorder {
  events: CodeEvent[] = [];
  truncated = false;
  /** Where each inner container was last seen. So after `row = dp[i]`, `row[j]` is logged as `dp[i][j]`. */
  readonly #places = new WeakMap<object, Place>();
  /** The rows of the input, with their numbers and lengths. A list is one row, with no number. */
  readonly #inputRows = new Map<unknown, { row?: number; length: number }>();

  /** Forgets what happened while the file loaded, and learns which containers are the input. */
  begin(parameters: unknown[], signature: Signature): void {
    this.events = [];
    this.truncated = false;
    for (const [position, { name }] of signature.parameters.entries()) {
      const argument = parameters[position];
      if (!Array.isArray(argument)) continue;
      if (!argument.some(Array.isArray)) this.#addInputRow(name, argument);
      else for (const [row, cells] of argument.entries()) this.#addInputRow(name, cells, row);
    }
  }

  #addInputRow(variable: string, cells: unknown[], row?: number): void {
    this.#places.set(cells, { variable, indices: row === undefined ? [] : [row] });
    this.#inputRows.set(cells, { row, length: cells.length });
  }

  enter(line: number, name: string, parameters: unknown[]): void {
    const args = parameters.map((value) =>
      typeof value === "string" ? value : typeof value === "boolean" ? String(value) : numberOf(value),
    );
    this.#log({ kind: "call", line, name, args });
  }

  leave(line: number, value?: unknown): unknown {
    this.#log({ kind: "return", line, value: numberOf(value), text: textOf(value) });
    return value;
  }

  show(place: number, value: unknown): void {
    const shape = [];
    for (let inner = value; isObject(inner) && isList(inner) && shape.length < 5; inner = inner[0])
      shape.push(inner.length);
    const isSmall = shape.reduce((count, length) => count * length, 1) <= NOTE_LIMIT;
    const flat = (item: unknown, depth: number): unknown[] =>
      depth > 0 && isObject(item) && isList(item)
        ? Array.from(item).flatMap((inner) => flat(inner, depth - 1))
        : [item];
    const values = (isSmall ? flat(value, shape.length) : []).map((item) => numberOf(item) ?? textOf(item) ?? null);
    this.#log({ kind: "note", place, shape, values });
  }

  /** A stand-in for `container`, for one use on one line. */
  watch(container: unknown, variable: string, line: number, isSubscript: boolean): unknown {
    if (!isObject(container) || this.truncated) return container;
    const known = this.#places.get(container);
    const isCollection = isList(container) || container instanceof Map;
    // A field counts only if its object is a cell of a table.
    if (!known && !(variable && (isSubscript || isCollection))) return container;
    const place = known ?? { variable, indices: [] };
    const note = (kind: "read" | "write", key: unknown, value: unknown): void =>
      this.#note(kind, line, container, { ...place, indices: [...place.indices, indexOf(key)] }, value);
    return container instanceof Map && !isSubscript ? watchMap(container, note) : watchObject(container, note);
  }

  #note(kind: "read" | "write", line: number, container: object, place: Place, value: unknown): void {
    if (isObject(value)) {
      const shared = Array.isArray(container) && container.indexOf(value) !== container.lastIndexOf(value);
      this.#places.set(value, { ...place, shared });
      // A short list is a value where no row can be: in a map, or under two indices.
      const isValue =
        !isList(value) || container instanceof Map || (place.indices.length > 1 && value.length <= LONGEST_TUPLE);
      if (kind === "read" || !isValue) return;
      this.#log({ kind, line, ...place, value: null, text: textOf(value) });
      if (isList(value)) return;
      for (const [field, inner] of Object.entries(value))
        if (!isObject(inner))
          this.#note(kind, line, value, { ...place, indices: [...place.indices, field], part: true }, inner);
      return;
    }
    const index = Number(place.indices.at(-1));
    const source = this.#inputRows.get(container);
    const input = source && source.row === place.indices.at(-2) && index >= 0 && index < source.length;
    const outside = kind === "read" && isList(container) && (index < 0 || index >= container.length);
    this.#log({
      kind,
      line,
      ...place,
      value: numberOf(value),
      text: textOf(value),
      ...(input && { input }),
      ...(outside && { outside }),
    });
  }

  #log(event: CodeEvent): void {
    if (this.events.length < EVENT_LIMIT) this.events.push(event);
    else this.truncated = true;
  }
}

type Note = (kind: "read" | "write", key: unknown, value: unknown) => void;

function watchMap(map: Map<unknown, unknown>, note: Note): object {
  return {
    size: map.size,
    forEach: map.forEach.bind(map),
    get(key: unknown) {
      note("read", key, map.get(key));
      return map.get(key);
    },
    set(key: unknown, value: unknown) {
      note("write", key, value);
      return map.set(key, value);
    },
  };
}

function watchObject(container: object, note: Note): object {
  return new Proxy(container, {
    get(_, key) {
      const value = Reflect.get(container, key);
      // An array's methods work through this proxy, and so are logged. Other methods need the real object.
      if (typeof value === "function") return Array.isArray(container) ? value : value.bind(container);
      if (typeof key === "string" && key !== "length") note("read", key, value);
      return value;
    },
    set(_, key, value) {
      const done = Reflect.set(container, key, value);
      // A typed array may hold another number than it was given.
      if (typeof key === "string" && key !== "length") note("write", key, Reflect.get(container, key));
      return done;
    },
  });
}
