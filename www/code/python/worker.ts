/** Starts Pyodide inside the sandbox, and passes each command to `interpreter.py`. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { JudgeReply, Screening, Signature } from "../../../pkg/judge.js";
import { EVENT_LIMIT, type Loading, NOTE_LIMIT, PRINT_LIMIT } from "../sandbox/messages.js";
import { countRight } from "../sandbox/screening.js";
import { type Interpreter, serve } from "../sandbox/serve.js";
import caches from "./caches.py";
import interpreter from "./interpreter.py";
import loader from "./loader.py";
import output from "./output.py";
import python2 from "./python2.py";
import recorder from "./recorder.py";

const MODULES = { caches, interpreter, loader, output, python2, recorder };
const SIGINT = 2;

/** The sandbox has no network, so Pyodide's requests are answered from the files that the page sent. */
async function startPyodide(files: Record<string, Blob>): Promise<PyodideAPI> {
  const fetch = async (url: URL | string): Promise<Response> => {
    const file = files[String(url).split("/").at(-1) ?? ""];
    if (!file) throw new TypeError("There is no network here");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  // Pyodide refuses a worker that has `importScripts`, because it expects to import its own modules.
  Object.assign(globalThis, { fetch, importScripts: undefined });
  new Function((await files["pyodide.js"]?.text()) ?? "")();
  const load: typeof loadPyodide = Reflect.get(globalThis, "loadPyodide");
  return load({ indexURL: "file:///runtime/" });
}

/** `Interpreter` in `interpreter.py`. */
interface Harness {
  load(source: string, signature: string): Loading;
  run(input: string, fresh: boolean): JudgeReply;
  record(source: string, input: string): JudgeReply;
  load_copy(text: string): boolean;
  answer(input: string, fuel: number): number | undefined;
}

class Python implements Interpreter {
  #harness!: Harness;
  #deadline = Infinity;

  async start(files: Record<string, Blob>): Promise<void> {
    const pyodide = await startPyodide(files);
    const wheels = Object.entries(files).filter(([name]) => name.endsWith(".whl"));
    for (const [, wheel] of wheels) pyodide.unpackArchive(await wheel.arrayBuffer(), "zip");
    // In a package, so that a learner's own imports cannot find these by accident.
    pyodide.FS.mkdir("_checker");
    for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`_checker/${name}.py`, text);
    this.#harness = pyodide.pyimport("_checker.interpreter").Interpreter(PRINT_LIMIT, EVENT_LIMIT, NOTE_LIMIT);
    // Python polls this buffer for a signal. A shared buffer needs headers that a static host does not send, so this
    // one reads the clock. If the code ignores the signal, the page ends the worker.
    const buffer = Object.defineProperty({}, 0, { get: () => this.#signal(), set: () => {} });
    pyodide.setInterruptBuffer(buffer as Int32Array);
  }

  #signal(): number {
    if (performance.now() < this.#deadline) return 0;
    this.#deadline = Infinity;
    return SIGINT;
  }

  /** Gives `late` if the signal arrives outside the learner's code. */
  #within<T>(limit: number, call: () => T, late: T): T {
    this.#deadline = performance.now() + limit;
    try {
      return call();
    } catch (error) {
      if (Object(error).type === "KeyboardInterrupt") return late;
      throw error;
    } finally {
      this.#deadline = Infinity;
    }
  }

  load(source: string, signature: Signature, limit: number): Loading {
    return this.#within(limit, () => this.#harness.load(source, JSON.stringify(signature)), { kind: "timeout" });
  }

  run(input: string, fresh: boolean, limit: number): JudgeReply {
    return this.#within(limit, () => this.#harness.run(input, fresh), TIMED_OUT);
  }

  record(source: string, input: string, limit: number): JudgeReply {
    return this.#within(limit, () => this.#harness.record(source, input), TIMED_OUT);
  }

  screen(text: string, screening: Screening): number {
    const answer = (input: string, fuel: number): number | undefined => this.#harness.answer(input, fuel);
    return this.#within(screening.limit, () => (this.#harness.load_copy(text) ? countRight(screening, answer) : 0), 0);
  }
}

const TIMED_OUT: JudgeReply = { outcomes: [{ result: { kind: "timeout" } }] };

serve(new Python());
