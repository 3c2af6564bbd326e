/** Checks C++ in the page: compiles it once with Clang, then lets the judge call it. */

import { type Finding, forClang } from "../../../../pkg/judge.js";
import { guard } from "../../../api/traps.js";
import type { Job } from "../../adapter.js";
import { examine } from "../../examine.js";
import { learnerPart } from "../cpp/learner.js";
import { firstError } from "../diagnostics.js";
import { CompileError, compile } from "./compiler.js";
import { CompiledProgram } from "./program.js";
import { flagsFor, programOf } from "./toolchain.js";

/** Throws `CompileError`. With no recording copy it is quicker. */
export async function compileProgram(
  source: string,
  job: Job,
  runtimes: URL,
  records: boolean,
): Promise<CompiledProgram> {
  const { text, sites } = learnerPart(
    guard(() => forClang(source)),
    job.signature,
  );
  const build = (start: string): Promise<Blob> => compile(programOf(start + text), flagsFor(source), job, runtimes);
  const plain = "#define NO_RECORDING\n";
  const wasm = await build(records ? "" : plain).catch((error: unknown) => {
    if (!(error instanceof CompileError && firstError(error.output, source)?.isInCopy)) throw error;
    return build(plain);
  });
  return new CompiledProgram(wasm, sites, job.signal);
}

export async function checkInPage(job: Job, runtimes: URL): Promise<Finding> {
  const program = await compileProgram(job.source, job, runtimes, true);
  try {
    return await examine(job, program);
  } finally {
    program.close();
  }
}
