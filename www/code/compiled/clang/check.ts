/** Checks C++ in the page: compiles it once with Clang, then lets the judge call it. */

import type { Finding } from "../../../../pkg/judge.js";
import type { Job } from "../../adapter.js";
import { examine } from "../../examine.js";
import { learnerPart } from "../cpp/learner.js";
import { firstError } from "../diagnostics.js";
import { CompileError, compile } from "./compiler.js";
import { CompiledProgram } from "./program.js";
import { programOf, withWideLongs } from "./toolchain.js";

export async function checkInPage(job: Job, runtimes: URL): Promise<Finding> {
  const { text, sites } = learnerPart(withWideLongs(job.source), job.signature);
  const wasm = await compile(programOf(text), job, runtimes).catch((error: unknown) => {
    if (!(error instanceof CompileError && firstError(error.output, job.source)?.isInCopy)) throw error;
    return compile(programOf(`#define NO_RECORDING\n${text}`), job, runtimes);
  });
  const program = new CompiledProgram(wasm, sites, job.signal);
  try {
    return await examine(job, program);
  } finally {
    program.close();
  }
}
