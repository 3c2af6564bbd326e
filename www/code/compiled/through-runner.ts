/** Checks code through a runner: writes the file, and reads what it printed. */

import type { Finding } from "../../../pkg/judge.js";
import { nextTurn } from "../../element/next-turn.js";
import { CannotRun, type Job } from "../adapter.js";
import { writeRunner as writeCppRunner } from "./cpp/runner.js";
import { firstError } from "./diagnostics.js";
import { writeRunner as writeJavaRunner } from "./java/runner.js";
import { RefusedLine, readReport } from "./report.js";
import type { Runner, RunnerRequest } from "./runner.js";

const COPY_FAILED =
  "Your code compiles, but the copy that records your table does not. This runner has no such copy. Run it instead.";

/** "A" is a packed list with nothing in it. */
const NO_REPAIRS = { lines: [], edits: "A", texts: [] };

async function requestOf({ source, signature, judge, skipsRepair }: Job): Promise<RunnerRequest> {
  while (!judge.preparePlan()) await nextTurn();
  const plan = judge.plan();
  return { source, signature, plan: skipsRepair ? { ...plan, repairs: NO_REPAIRS } : plan };
}

const write = (job: Job, request: RunnerRequest): Runner =>
  (job.language === "java" ? writeJavaRunner : writeCppRunner)(request);

/** The file for the learner to run. */
export async function runnerFor(job: Job): Promise<{ name: string; text: string }> {
  const { name, text } = write(job, await requestOf(job));
  return { name, text };
}

/** `output` is what the runner printed, or what the compiler printed instead. Throws `CannotRun`. */
export async function findingFrom(job: Job, output: string): Promise<Finding> {
  const request = await requestOf(job);
  const { name, text, sites } = write(job, request);
  try {
    const finding = job.judge.conclude(readReport(output, request, sites));
    if (!finding) throw new RefusedLine("changed");
    return finding;
  } catch (refusal) {
    if (!(refusal instanceof RefusedLine)) throw refusal;
    const error = refusal.reason === "missing" ? firstError(output, job.source) : undefined;
    if (error?.isInCopy) throw new CannotRun(COPY_FAILED, { runner: { name, text: `#define NO_RECORDING\n${text}` } });
    if (error) throw new CannotRun(error.message, { line: error.line });
    throw new CannotRun(refusal.message, { runner: { name, text } });
  }
}
