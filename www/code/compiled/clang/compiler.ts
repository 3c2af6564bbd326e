/** Gets Clang, with the learner's consent, and keeps it warm between checks. */

import { CannotRun, type Task } from "../../adapter.js";
import { downloadRuntime, type Files, isOutdated } from "../../runtimes.js";
import { Sandbox } from "../../sandbox/sandbox.js";
import { checksum } from "../packing.js";
import { forgetCached, readCached, writeCached } from "./cache.js";
import type { FromCompiler, ToCompiler } from "./compiler-worker.js";
import { text as workerScript } from "./compiler-worker.ts?script";
import { COMPILE_FLAGS, HEADER } from "./toolchain.js";

const QUESTION =
  "To run C++ here, the page needs a compiler. It is a 27 MB download, and your browser keeps it for next time.";
const RENEWAL = "The site has another version of the C++ compiler than your browser has kept. It is a 27 MB download.";
const TOO_LARGE = "This device could not run the C++ compiler.";

/** Clang refused the code. `output` is what it printed. */
export class CompileError extends Error {
  constructor(readonly output: string) {
    super(output);
  }
}

async function filesFor(key: URL, job: Task): Promise<Files> {
  const cached = await readCached(key);
  if (cached && !(await isOutdated(cached, key, job.signal))) return cached;
  const agree = async (): Promise<void> => {
    if ((await job.confirm?.(cached ? RENEWAL : QUESTION, "Download 27 MB")) === false)
      throw new CannotRun("You can check your code without the download.");
  };
  const files = await downloadRuntime("cpp", "C++", job, agree);
  await forgetCached(key);
  await writeCached(key, files);
  return files;
}

class Compiler {
  readonly #sandbox = new Sandbox<ToCompiler, FromCompiler>(workerScript);
  #header = new Blob();

  constructor(readonly folder: URL) {}

  get isOpen(): boolean {
    return this.#sandbox.isOpen;
  }

  async start(files: Files, job: Task): Promise<void> {
    job.progress("Starting the C++ compiler…");
    await this.#ask({ kind: "load", files }, job.signal);
    // A precompiled header fits only the Clang that made it.
    const version = Object.entries(files).map(([name, file]) => [name, file.size]);
    const name = checksum([HEADER, COMPILE_FLAGS, version].join());
    const key = new URL("header", this.folder);
    const cached = (await readCached(key))?.[name];
    if (!cached) job.progress("Preparing the C++ library. This is needed only once…");
    this.#header = cached ?? (await this.#ask({ kind: "precompile" }, job.signal));
    if (!cached) await writeCached(key, { [name]: this.#header });
  }

  compile(program: string, flags: string[], signal: AbortSignal): Promise<Blob> {
    return this.#ask({ kind: "compile", program, flags, header: this.#header }, signal);
  }

  close(): void {
    this.#sandbox.close();
  }

  async #ask(request: ToCompiler, signal: AbortSignal): Promise<Blob> {
    this.#sandbox.send(request);
    const reply = await this.#sandbox.receive(Infinity, signal);
    if (reply?.kind === "made") return reply.file;
    if (reply?.kind === "refused" && request.kind === "compile") throw new CompileError(reply.output);
    this.close();
    // A damaged download must not be used again.
    if (request.kind === "load") await forgetCached(this.folder);
    throw new CannotRun(TOO_LARGE);
  }
}

/** A check takes this compiler for itself, so two checks never share one. */
let idle: Compiler | undefined;
/** Trying another grid needs no new program. */
let last: { program: string; wasm: Blob } | undefined;

async function takeCompiler(job: Task, folder: URL): Promise<Compiler> {
  const warm = idle;
  idle = undefined;
  if (warm?.isOpen && warm.folder.href === folder.href) return warm;
  warm?.close();
  const files = await filesFor(folder, job);
  const compiler = new Compiler(folder);
  await compiler.start(files, job);
  return compiler;
}

/** Gives the program as WebAssembly. Throws `CompileError`, or `CannotRun` if there is no compiler. */
export async function compile(program: string, flags: string[], job: Task, runtimes: URL): Promise<Blob> {
  if (last?.program === program) return last.wasm;
  const compiler = await takeCompiler(job, new URL("cpp/", runtimes));
  try {
    job.progress("Compiling…");
    last = { program, wasm: await compiler.compile(program, flags, job.signal) };
    return last.wasm;
  } finally {
    idle?.close();
    idle = compiler;
  }
}
