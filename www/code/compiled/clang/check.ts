/** Runs C++ in the page: compiles it once with Clang, then lets the judge call it, or plays it. */

import { type Finding, forClang } from "../../../../pkg/judge.js";
import { guard } from "../../../api/traps.js";
import type { Job, PlayJob, Replies, Task } from "../../adapter.js";
import { examine, playOn } from "../../examine.js";
import { callOf, learnerPart } from "../cpp/learner.js";
import { firstError } from "../diagnostics.js";
import { CompileError, compile } from "./compiler.js";
import json from "./json.hpp";
import { CompiledProgram } from "./program.js";
import { flagsFor, programOf } from "./toolchain.js";

/** The code, as Clang gets it. With no recording copy it compiles sooner. */
interface Parts {
  source: string;
  noted?: string;
  call: string;
  /** What the call needs. */
  helpers?: string;
}

const widened = (source: string): string => guard(() => forClang(source));

/** Throws `CompileError`. */
async function build(
  { source, noted, call, helpers = "" }: Parts,
  task: Task,
  runtimes: URL,
): Promise<CompiledProgram> {
  const { text, sites } = learnerPart(source, noted ?? "", call);
  const withStart = (start: string): Promise<Blob> =>
    compile(programOf(helpers + start + text), flagsFor(source), task, runtimes);
  const plain = "#define NO_RECORDING\n";
  const wasm = await withStart(noted ? "" : plain).catch((error: unknown) => {
    if (!(error instanceof CompileError && firstError(error.output, source)?.isInCopy)) throw error;
    return withStart(plain);
  });
  return new CompiledProgram(wasm, sites, task.signal);
}

export const compileProgram = (source: string, task: Task, runtimes: URL, noted?: string): Promise<CompiledProgram> =>
  build({ source: widened(source), noted: noted && widened(noted), call: callOf(task.signature) }, task, runtimes);

export async function checkInPage(job: Job, runtimes: URL): Promise<Finding> {
  const program = await compileProgram(job.source, job, runtimes, job.judge.noted());
  try {
    return await examine(job, program);
  } finally {
    program.close();
  }
}

/** The input is written into the program, since it may have any type. */
export async function playInPage(job: PlayJob, runtimes: URL): Promise<Replies> {
  const { plain: source, noted, declarations } = job.programs;
  const names = declarations.map((_, index) => `dgArgument${index}`);
  const call = `dg::endWith([] { ${declarations.join(" ")} return ${callOf(job.signature, names)}; })`;
  const program = await build({ source, noted, call, helpers: json }, job, runtimes);
  try {
    return await playOn({ ...job, programs: { ...job.programs, input: "[]" } }, program);
  } finally {
    program.close();
  }
}
