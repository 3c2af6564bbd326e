/** C++ and Java. Every verdict comes from a real compiler: Clang in the page, or the learner's own through a runner. */

import type { Finding } from "../../../pkg/judge.js";
import { type Adapter, CannotRun, type Job } from "../adapter.js";
import { checkInPage } from "./clang/check.js";
import { CompileError } from "./clang/compiler.js";
import { firstError } from "./diagnostics.js";
import { findingFrom, runnerFor } from "./through-runner.js";

/** Errors in code that g++ may accept. The Clang in the page has no exceptions, and none of GCC's own library. */
const NEEDS_GCC = /exceptions disabled|file not found|'__\w+'/;
const USE_RUNNER = "This file holds your code and the test cases, and checks it with a real compiler.";

const offerRunner = (job: Job, why: string): CannotRun =>
  new CannotRun(`${why} ${USE_RUNNER}`, { runner: runnerFor(job) });

function explain({ output }: CompileError, job: Job): CannotRun {
  const { message = "It does not compile.", line } = firstError(output, job.source) ?? {};
  if (NEEDS_GCC.test(message)) return offerRunner(job, `${message} That may be a limit of the compiler in this page.`);
  return new CannotRun(message, { line, printed: output.slice(0, 4000) });
}

async function check(job: Job): Promise<Finding> {
  if (job.output !== undefined) return findingFrom(job, job.output);
  if (job.language === "java") throw offerRunner(job, "Java cannot run in a browser.");
  if (!job.runtimes) throw offerRunner(job, "This page has no C++ compiler.");
  try {
    return await checkInPage(job, job.runtimes);
  } catch (error) {
    if (error instanceof CompileError) throw explain(error, job);
    // If the function is missing, writing the runner throws that same error again.
    throw error instanceof CannotRun && !job.signal.aborted ? offerRunner(job, error.message) : error;
  }
}

export const adapter: Adapter = { check };
