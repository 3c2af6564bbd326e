/** C++ and Java. Every verdict comes from a real compiler: Clang in the page, or the learner's own through a runner. */

import type { Finding, Repair } from "../../../pkg/judge.js";
import {
  type Adapter,
  CannotRun,
  type Job,
  NoRuntime,
  type PlayJob,
  type RepairJob,
  type Replies,
} from "../adapter.js";
import { checkInPage, playInPage } from "./clang/check.js";
import { CompileError } from "./clang/compiler.js";
import { repairInPage } from "./clang/workshop.js";
import { firstError } from "./diagnostics.js";
import { playThroughRunner } from "./java/play.js";
import { findingFrom, runnerFor } from "./through-runner.js";

/** Errors in code that g++ may accept. The Clang in the page has no exceptions, and none of GCC's own library. */
const NEEDS_GCC = /exceptions disabled|file not found|'__\w+'/;
const USE_RUNNER = "This file holds your code and the test cases, and checks it with a real compiler.";

const offerRunner = async (job: Job, why: string): Promise<CannotRun> =>
  new CannotRun(`${why} ${USE_RUNNER}`, { runner: await runnerFor(job) });

async function explain({ output }: CompileError, job: Job): Promise<CannotRun> {
  const { message = "It does not compile.", line } = firstError(output, job.source) ?? {};
  if (NEEDS_GCC.test(message)) return offerRunner(job, `${message} That may be a limit of the compiler in this page.`);
  return new CannotRun(message, { line, printed: output.slice(0, 4000) });
}

async function check(job: Job): Promise<Finding> {
  if (job.output !== undefined) return findingFrom(job, job.output);
  if (job.language === "java") throw await offerRunner(job, "This page has no Java compiler.");
  if (!job.runtimes) throw await offerRunner(job, "This page has no C++ compiler.");
  try {
    return await checkInPage(job, job.runtimes);
  } catch (error) {
    if (error instanceof CompileError) throw await explain(error, job);
    throw error instanceof CannotRun && !job.signal.aborted ? await offerRunner(job, error.message) : error;
  }
}

/** A runner has searched already, and its line has told the judge what it found. */
async function repair(job: RepairJob): Promise<Repair | undefined> {
  return job.output === undefined && job.runtimes ? repairInPage(job, job.runtimes) : job.judge.repair();
}

async function play(job: PlayJob): Promise<Replies> {
  if (job.language === "java") return playThroughRunner(job);
  if (!job.runtimes) throw new NoRuntime("C++ cannot be played here, because this page has no “runtimes” folder.");
  return playInPage(job, job.runtimes).catch((error: unknown) => {
    if (!(error instanceof CompileError)) throw error;
    const { message = "It does not compile.", line } = firstError(error.output, job.source) ?? {};
    throw new CannotRun(message, { line, printed: error.output.slice(0, 4000) });
  });
}

export const adapter: Adapter = { check, repair, play };
