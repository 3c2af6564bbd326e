/** One instance of the learner's compiled program. It can read its input and write its output, and nothing else. */

import type { CallResult } from "../../../../pkg/judge.js";
import { ENDING, failureOf } from "../events.js";
import { numbersOf } from "./arguments.js";

const MOST_PRINTED = 4000;
/** About 30,000 events. */
const MOST_RECORDED = 140_000;
/** WASI's answer for a file that is not open. */
const NO_SUCH_FILE = 8;
/** The places of the code and of its recording copy in `dgFunctions`. */
const PLAIN = 0;
const RECORDING = 1;

export interface Call {
  result: CallResult;
  printed: string;
  recorded?: number[];
  /** Whether the recording reached its limit. */
  truncated?: boolean;
  /** The index that the recording copy was using when it ended. */
  openIndex?: { site: number; index: number };
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  call(index: number, prints: boolean, fuel: number): number;
}

class Stopped {
  constructor(readonly result: CallResult) {}
}

/** `lastWords` is what the program wrote to `stderr`, where the library says why it gives up. */
function explainCrash(error: unknown, lastWords: string): CallResult {
  if (error instanceof Stopped) return error.result;
  // A full call stack is a RangeError, or an InternalError in Firefox.
  if (!(error instanceof WebAssembly.RuntimeError)) return failureOf(ENDING.recursion, 0, "stack overflow");
  if (/bad_alloc|bad_array_new_length/.test(lastWords)) return failureOf(ENDING.memory, 0, "out of memory");
  if (/length_error/.test(lastWords)) return failureOf(ENDING.other, 0, "a vector was given an impossible size");
  const [, assertion, line] = /(Assertion failed: .*) \(your-code\.cpp: .*: (\d+)\)/.exec(lastWords) ?? [];
  return failureOf(ENDING.other, Number(line), assertion ?? "the program crashed");
}

export class Instance {
  #exports?: Exports;
  #input: number[] = [];
  #call: Omit<Call, "result"> = { printed: "" };
  #lastWords = "";

  constructor(private readonly module: WebAssembly.Module) {}

  /** After an error the instance must not be used again. */
  call(input: string, records: boolean, prints: boolean): Call {
    return this.#run(input, records, (exports) => exports.call(records ? RECORDING : PLAIN, prints, 0));
  }

  /** Calls one of the edited copies in the program. */
  callCopy(index: number, input: string, fuel: number): CallResult {
    return this.#run(input, false, (exports) => exports.call(index, false, fuel)).result;
  }

  #run(input: string, records: boolean, call: (exports: Exports) => number): Call {
    this.#input = numbersOf(input).reverse();
    this.#call = { printed: "", recorded: records ? [] : undefined };
    try {
      const value = call(this.#exports ?? this.#start());
      return { ...this.#call, result: { kind: "value", value } };
    } catch (error) {
      return { ...this.#call, result: explainCrash(error, this.#lastWords) };
    }
  }

  #start(): Exports {
    const system: Record<string, unknown> = { fd_write: this.#write, environ_sizes_get: this.#noEnvironment };
    // The C library asks for more than it uses. Each of those calls fails.
    for (const { name } of WebAssembly.Module.imports(this.module)) system[name] ??= () => NO_SUCH_FILE;
    const imports = { dg: this.#recorder(), wasi_snapshot_preview1: system } as WebAssembly.Imports;
    this.#exports = new WebAssembly.Instance(this.module, imports).exports as unknown as Exports;
    this.#exports._initialize();
    return this.#exports;
  }

  #recorder(): WebAssembly.ModuleImports {
    return {
      input: () => this.#input.pop(),
      record: (number: number) => {
        if (this.#call.recorded?.length === MOST_RECORDED) this.#call.truncated = true;
        else this.#call.recorded?.push(number);
      },
      index: (site: number, index: number) => {
        this.#call.openIndex = site < 0 ? undefined : { site, index };
      },
      stop: (ending: number, line: number, message: number, size: number) => {
        throw new Stopped(failureOf(ending, line, this.#text(message, size)));
      },
    };
  }

  get #memory(): DataView<ArrayBuffer> {
    return new DataView(this.#exports?.memory.buffer ?? new ArrayBuffer(0));
  }

  #text(at: number, size: number): string {
    return new TextDecoder().decode(new Uint8Array(this.#memory.buffer, at, Math.min(size, MOST_PRINTED)));
  }

  readonly #noEnvironment = (count: number, size: number): number => {
    for (const at of [count, size]) this.#memory.setUint32(at, 0, true);
    return 0;
  };

  readonly #write = (file: number, parts: number, count: number, written: number): number => {
    const memory = this.#memory;
    let total = 0;
    for (let part = parts; part < parts + 8 * count; part += 8) {
      const [at, size] = [memory.getUint32(part, true), memory.getUint32(part + 4, true)];
      total += size;
      if (file === 2) this.#lastWords = (this.#lastWords + this.#text(at, size)).slice(-300);
      if (this.#call.printed.length < MOST_PRINTED) this.#call.printed += this.#text(at, size);
    }
    memory.setUint32(written, total, true);
    return 0;
  };
}
