/** Loads and calls a learner's JavaScript, inside the sandbox. */

import type { CallResult, JudgeReply, Screening, Signature } from "../../../pkg/judge.js";
import type { Fault, Loading } from "../sandbox/messages.js";
import { countRight } from "../sandbox/screening.js";
import type { Interpreter } from "../sandbox/serve.js";
import { Loader, lineOf, SOURCE_URL } from "./loader.js";
import { inspect, Output } from "./output.js";
import { Recorder } from "./recorder.js";
import { rewrite, syntaxFault } from "./rewrite.js";
import { HOOKS } from "./syntax.js";

type Solution = (...parameters: unknown[]) => unknown;
/** Runs the file's top level, and gives the values that may hold the solution. */
type File = (hooks: object) => unknown[];

/** Turns another language into JavaScript with the same line numbers. */
export type Translate = (source: string) => string;

function compile(code: string): File {
  // biome-ignore lint/security/noGlobalEval: running the learner's code is this sandbox's job.
  const evaluate = globalThis.eval;
  return evaluate(`(function (${HOOKS}) {${code}\n})\n//# sourceURL=${SOURCE_URL}`);
}

/** The function itself, or a method of an object or a class. A class gets a new instance for each call. */
function solutionIn(value: unknown, name: string): Solution | undefined {
  const holder = Object(value);
  if (typeof holder.prototype?.[name] === "function") return (...parameters) => new holder()[name](...parameters);
  if (typeof holder[name] === "function") return (...parameters) => holder[name](...parameters);
  return undefined;
}

function returned(value: unknown): CallResult {
  if (typeof value === "number" || typeof value === "bigint") return { kind: "value", value: Number(value) };
  if (value instanceof Promise) {
    // Nobody waits for it, and a rejection must not end the worker.
    value.catch(() => {});
    return { kind: "other", type: "pending", text: "Promise" };
  }
  const type = value === undefined || value === null ? "none" : Array.isArray(value) ? "list" : typeof value;
  return { kind: "other", type, text: inspect(value).slice(0, 200) };
}

function jsonOf(value: unknown): string | undefined {
  try {
    return typeof value === "number" || value instanceof Promise ? undefined : JSON.stringify(value)?.slice(0, 100_000);
  } catch {
    return undefined;
  }
}

function thrown(error: unknown): CallResult {
  const message = error instanceof Error ? String(error) : `It threw ${inspect(error)}`;
  // Browsers give a full stack no error type of its own, so its error is compared with a real one.
  const kind = message === stackOverflow() ? "recursion" : "other";
  return { kind: "error", error: kind, message, line: lineOf(error) };
}

function stackOverflow(): string {
  const descend = (): number => 1 + descend();
  try {
    return String(descend());
  } catch (error) {
    return String(error);
  }
}

/** The arguments that the function takes, from those of an input. */
function passedTo({ passed }: Signature, input: unknown[]): unknown[] {
  return passed.map(({ index, part }) => {
    const argument = input[index] as unknown[][];
    if (part === "length") return argument.length;
    return part === "columns" ? argument[0]?.length : argument;
  });
}

/** An edited copy calls `dgSpend` in each loop and function, so that one which never ends costs little. */
let fuel = 0;
/** The recording copy calls `dgNote` where it makes a table, or changes a rolling variable. */
let recorder: Recorder | undefined;
Object.assign(globalThis, {
  dgNote: (place: number, value: unknown) => recorder?.show(place, value),
  dgSpend(): true {
    if (fuel-- < 0) throw new Error("It has taken too many steps");
    return true;
  },
});

export class JavaScript implements Interpreter {
  readonly #output = new Output();
  readonly #loader = new Loader(this.#output);
  #source = "";
  #signature!: Signature;
  #plain!: File;
  #recording?: File;
  /** The copy that is kept from one input to the next. */
  #kept?: Solution;

  #translate: Translate = (source) => source;

  async start({ "translate.js": script }: Record<string, Blob>): Promise<void> {
    if (!script) return;
    new Function(await script.text())();
    this.#translate = Reflect.get(globalThis, "translate");
  }

  load(source: string, signature: Signature): Loading {
    this.#signature = signature;
    this.#recording = undefined;
    try {
      this.#source = this.#translate(source);
      this.#plain = compile(rewrite(this.#source, signature.function));
    } catch (error) {
      return { kind: "refused", fault: syntaxFault(error, this.#source) };
    }
    try {
      this.#kept = this.#instantiate(this.#plain);
      return { kind: "ready", skipped: this.#loader.skipped };
    } catch (error) {
      const fault: Fault = { message: (error as Error).message, line: lineOf(error) };
      return { kind: "refused", fault };
    }
  }

  #instantiate(file: File, recorder?: Recorder): Solution {
    const name = this.#signature.function;
    const holders = this.#loader.load(() => file({ loader: this.#loader, output: this.#output, recorder }), name);
    const solution = holders.map((holder) => solutionIn(holder, name)).find(Boolean);
    if (!solution) throw new Error(`There is no function named ${name}.`);
    return solution;
  }

  #call(solution: Solution, parameters: unknown[]): JudgeReply {
    this.#output.clear();
    let result: CallResult;
    let json: string | undefined;
    try {
      const value = solution(...passedTo(this.#signature, parameters));
      result = returned(value);
      json = jsonOf(value);
    } catch (error) {
      result = thrown(error);
    }
    return { outcomes: [{ result, json, printed: this.#output.text || undefined }] };
  }

  run(input: string, fresh: boolean): JudgeReply {
    // A fresh copy removes the globals that the kept one made, so that one cannot be used after it.
    const solution = (!fresh && this.#kept) || this.#instantiate(this.#plain);
    this.#kept = fresh ? undefined : solution;
    return this.#call(solution, JSON.parse(input));
  }

  /** The notes are put in without a parser, so in unusual code they may not compile. */
  #recordingOf(noted: string): File {
    const recording = (source: string): File => compile(rewrite(source, this.#signature.function, { record: true }));
    try {
      return recording(this.#translate(noted));
    } catch {
      return recording(this.#source);
    }
  }

  record(source: string, input: string): JudgeReply {
    this.#kept = undefined;
    this.#recording ??= this.#recordingOf(source);
    recorder = new Recorder();
    const solution = this.#instantiate(this.#recording, recorder);
    const parameters = JSON.parse(input);
    recorder.begin(parameters, this.#signature);
    return { ...this.#call(solution, parameters), events: recorder.events, truncated: recorder.truncated };
  }

  screen(text: string, screening: Screening): number {
    this.#kept = undefined;
    // Nothing that it prints is shown.
    this.#output.full = true;
    fuel = screening.cases[0]?.fuel ?? 0;
    try {
      const solution = this.#instantiate(compile(rewrite(this.#translate(text), this.#signature.function)));
      return countRight(screening, (input, steps) => this.#answer(solution, input, steps));
    } catch {
      return 0;
    }
  }

  #answer(solution: Solution, input: string, steps: number): number | undefined {
    fuel = steps;
    try {
      const value = solution(...passedTo(this.#signature, JSON.parse(input)));
      if (typeof value === "boolean" && this.#signature.returns === "bool") return Number(value);
      const result = returned(value);
      return result.kind === "value" ? result.value : undefined;
    } catch {
      return undefined;
    }
  }
}
