/** The page's side of a language whose worker uses `serve`. */

import type { Finding, JudgeReply, Outcome } from "../../../pkg/judge.js";
import { type Adapter, CannotRun, type Job, type Program } from "../adapter.js";
import { examine, RUNNING } from "../examine.js";
import type { Answer, Command, Fault } from "./messages.js";
import { Sandbox } from "./sandbox.js";
import { endsBatch } from "./serve.js";

export interface Runtime {
  title: string;
  /** The oldest browsers that can run it, if they are newer than those for the page. */
  browsers?: string;
  /** The worker's script. */
  script: string;
  files?(job: Job): Promise<Record<string, Blob>>;
  /** Whether a worker is kept for the next check, because starting one is slow. */
  keepWarm?: boolean;
  /** Milliseconds to wait past a time limit, for a worker that can stop the code by itself. */
  grace?: number;
}

type Worker = Sandbox<Command, Answer>;

/** Milliseconds allowed for starting a runtime, and for running the file's top level. */
const START_LIMIT = 120_000;
const LOAD_LIMIT = 5000;

const warm = new Map<Runtime, Worker>();

async function startWorker(runtime: Runtime, job: Job): Promise<Worker> {
  const kept = warm.get(runtime);
  warm.delete(runtime);
  if (kept?.isOpen) return kept;
  const files = (await runtime.files?.(job)) ?? {};
  job.progress(`Starting ${runtime.title}…`);
  const worker: Worker = new Sandbox(runtime.script);
  worker.send({ kind: "start", files });
  const answer = await worker.receive(START_LIMIT, job.signal);
  if (answer?.kind === "ready") return worker;
  worker.close();
  const cause = answer?.kind === "refused" ? answer.fault.message : "It took too long.";
  const needs = runtime.browsers && answer ? `It needs ${runtime.browsers}, or a later version. ` : "";
  throw new CannotRun(`${runtime.title} could not start in this browser. ${needs}${cause}`);
}

function describe({ message, line }: Fault): string {
  return `${line ? `Line ${line}: ` : ""}${message.slice(0, 300).replace(/[^.?]$/, "$&.")}`;
}

/** Starts a worker when it needs one, which is at first and after the code had to be stopped. */
class InterpretedProgram implements Program {
  #worker?: Worker;
  skipped?: Fault;

  constructor(
    private readonly runtime: Runtime,
    private readonly job: Job,
  ) {}

  async #loaded(): Promise<Worker> {
    if (this.#worker?.isOpen) return this.#worker;
    const { source, signature } = this.job;
    const worker = await startWorker(this.runtime, this.job);
    this.#worker = worker;
    this.job.progress(RUNNING);
    worker.send({ kind: "load", source, signature, limit: LOAD_LIMIT });
    const answer = await this.#receive(worker, LOAD_LIMIT);
    if (answer?.kind === "refused") throw new CannotRun(describe(answer.fault), { line: answer.fault.line });
    if (answer?.kind !== "ready")
      throw new CannotRun("The code never finished loading. Is there a loop outside the function?", {
        verdict: "timeout",
      });
    this.skipped = answer.skipped;
    return worker;
  }

  async #receive(worker: Worker, limit: number): Promise<Answer | undefined> {
    const answer = await worker.receive(limit + (this.runtime.grace ?? 0), this.job.signal);
    if (!answer || (answer.kind === "reply" && answer.crashed)) worker.close();
    return answer;
  }

  async #reply(worker: Worker, limit: number): Promise<JudgeReply> {
    const answer = await this.#receive(worker, limit);
    return answer?.kind === "reply" ? answer.reply : { outcomes: [{ result: { kind: "timeout" } }] };
  }

  async run(inputs: string[], fresh: boolean, limit: number): Promise<Outcome[]> {
    const worker = await this.#loaded();
    worker.send({ kind: "run", inputs, fresh, limit });
    const outcomes: Outcome[] = [];
    for (const _ of inputs) {
      const reply = await this.#reply(worker, limit);
      outcomes.push(...reply.outcomes);
      if (endsBatch(reply)) break;
    }
    return outcomes;
  }

  async record(input: string, limit: number): Promise<JudgeReply> {
    const worker = await this.#loaded();
    worker.send({ kind: "record", input, limit });
    return this.#reply(worker, limit);
  }

  release(): void {
    const [runtime, worker] = [this.runtime, this.#worker];
    if (runtime.keepWarm && worker?.isOpen && !warm.has(runtime)) warm.set(runtime, worker);
    else worker?.close();
  }
}

function mentionSkipped(finding: Finding, skipped?: Fault): Finding {
  if (!skipped) return finding;
  const note = `Line ${skipped.line} was skipped, because it fails here: ${describe({ message: skipped.message })}`;
  return { ...finding, message: `${finding.message} ${note}` };
}

export function interpretedAdapter(runtime: Runtime): Adapter {
  return {
    async check(job) {
      const program = new InterpretedProgram(runtime, job);
      try {
        return mentionSkipped(await examine(job, program), program.skipped);
      } finally {
        program.release();
      }
    },
  };
}
