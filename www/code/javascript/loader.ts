/** The surroundings of a learner's file: LeetCode's libraries, and stand-ins for what only Node has. */

import * as deque from "@datastructures-js/deque";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import lodash from "lodash";
import type { Fault } from "../sandbox/messages.js";
import type { Output } from "./output.js";

/** The learner's file, as stack traces name it. */
export const SOURCE_URL = "solution.js";

const MODULES: Record<string, unknown> = {
  lodash,
  "@datastructures-js/deque": deque,
  "@datastructures-js/priority-queue": priorityQueue,
  "@datastructures-js/queue": queue,
};

/** The innermost line of the learner's file that an error came through. Safari gives it as `line`. */
export function lineOf(error: unknown): number | undefined {
  const { stack, line, sourceURL } = Object(error);
  const [, place] = String(stack).split(`${SOURCE_URL}:`);
  return place ? Number.parseInt(place, 10) : sourceURL ? undefined : line;
}

export class Loader {
  /** The first statement that failed, apart from imports and test calls. */
  skipped?: Fault;
  loading = false;
  /** Errors that are normal in a whole file, and not worth a mention. */
  readonly #expected = new WeakSet<object>();
  readonly #globals: Set<string>;

  constructor(output: Output) {
    const { log, write } = output;
    Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log, dir: log });
    Object.assign(globalThis, deque, priorityQueue, queue, {
      _: lodash,
      require: (name: string) => MODULES[name] ?? this.#missing(name),
      process: { env: {}, argv: [], stdout: { write }, stderr: { write } },
    });
    this.#globals = new Set(Object.keys(globalThis));
  }

  /** Runs a file's top level with no trace of an earlier run. Gives the values that may hold the function `name`. */
  load(file: () => unknown[], name: string): unknown[] {
    for (const key of Object.keys(globalThis)) if (!this.#globals.has(key)) Reflect.deleteProperty(globalThis, key);
    const module: { exports: { default?: unknown } } = { exports: {} };
    Object.assign(globalThis, { module, exports: module.exports });
    this.loading = true;
    try {
      const defined = file();
      const exported = [module.exports, module.exports?.default];
      // A file may export one function with no name.
      return [...defined, ...exported, ...exported.map((value) => ({ [name]: value }))];
    } finally {
      this.loading = false;
    }
  }

  /** Ends a call that the file makes to its own solution, so that it cannot fail, loop or leave state behind. */
  refuseTestCall(): never {
    throw this.#expect(new Error("Calls outside the function are not run here"));
  }

  /** Takes the error of a top-level statement. */
  skip(error: unknown, line: number): void {
    if (!this.#expected.has(Object(error))) this.skipped ??= { message: String(error), line };
  }

  /** The value of a top-level variable. If it fails, the error comes when the solution uses the variable. */
  attempt(initialise: () => unknown, line: number): unknown {
    try {
      return initialise();
    } catch (error) {
      this.skip(error, line);
      return this.#broken(error);
    }
  }

  #expect(error: Error): Error {
    this.#expected.add(error);
    return error;
  }

  #missing(name: string): unknown {
    return this.#broken(this.#expect(new Error(`The module “${name}” is not available here`)));
  }

  /** A value that throws `error` when it is used. While the file loads, it can still be taken apart. */
  #broken(error: unknown): unknown {
    const fail = (): never => {
      throw error;
    };
    const get = (_: unknown, key: PropertyKey): unknown => {
      if (!this.loading) fail();
      // Enough values for `const [a, b] = …`, but not an endless supply for a loop.
      return key === Symbol.iterator ? () => Array(8).fill(value).values() : value;
    };
    const value: unknown = new Proxy(Object.bind(null), { get, set: fail, has: fail, apply: fail, construct: fail });
    return value;
  }
}
