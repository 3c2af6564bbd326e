/** The page's side of a language whose worker uses `serve`. */

import type { Finding, JudgeReply, Outcome, Screening } from "../../../pkg/judge.js";
import { type Adapter, CannotRun, type Program, type Task, type Workshop } from "../adapter.js";
import { examine, playOn, RUNNING, searchRepair } from "../examine.js";
import type { Answer, Command, Fault } from "./messages.js";
import { Sandbox } from "./sandbox.js";
import { endsBatch } from "./serve.js";
import { measureSlowness } from "./slowness.js";

export interface Runtime {
  title: string;
  /** The oldest browsers that can run it, if they are newer than those for the page. */
  browsers?: string;
  /** The worker's script. */
  script: string;
  files?(job: Task): Promise<Record<string, Blob>>;
  /** Whether a worker is kept for the next check, because starting one is slow. */
  keepWarm?: boolean;
  /** Milliseconds to wait past a time limit, for a worker that can stop the code by itself. */
  grace?: number;
}

type Worker = Sandbox<Command, Answer>;

/** Milliseconds allowed for running a file's top level. A long file also takes long to read. */
const loadLimit = (source: string): number => 5000 + source.length / 10;

const warm = new Map<Runtime, Worker>();

async function startWorker(runtime: Runtime, job: Task): Promise<Worker> {
  const kept = warm.get(runtime);
  warm.delete(runtime);
  if (kept?.isOpen) return kept;
  const files = (await runtime.files?.(job)) ?? {};
  job.progress(`Starting ${runtime.title}…`);
  const worker: Worker = new Sandbox(runtime.script);
  worker.send({ kind: "start", files });
  const answer = await worker.receive(Infinity, job.signal);
  if (answer?.kind === "ready") return worker;
  worker.close();
  const cause = answer?.kind === "refused" ? answer.fault.message : "";
  const needs = runtime.browsers ? `It needs ${runtime.browsers}, or a later version. ` : "";
  throw new CannotRun(`${runtime.title} could not start in this browser. ${needs}${cause}`);
}

function describe({ message, line }: Fault): string {
  return `${line ? `Line ${line}: ` : ""}${message.slice(0, 300).replace(/[^.?]$/, "$&.")}`;
}

/** Starts a worker when it needs one, which is at first and after the code had to be stopped. */
class InterpretedProgram implements Program, Workshop {
  #worker?: Worker;
  #source: string;
  skipped?: Fault;

  constructor(
    private readonly runtime: Runtime,
    private readonly job: Task,
    private readonly noted = "",
  ) {
    this.#source = job.source;
  }

  async #loaded(): Promise<Worker> {
    if (this.#worker?.isOpen) return this.#worker;
    const worker = await this.#running();
    this.job.progress(RUNNING);
    return this.#load(worker);
  }

  async #running(): Promise<Worker> {
    if (!this.#worker?.isOpen) this.#worker = await startWorker(this.runtime, this.job);
    return this.#worker;
  }

  async #load(worker: Worker, slowness?: number): Promise<Worker> {
    const limit = loadLimit(this.#source) * (slowness ?? 1);
    worker.send({ kind: "load", source: this.#source, signature: this.job.signature, limit });
    const answer = await this.#receive(worker, limit);
    if (slowness === undefined && (!answer || answer.kind === "timeout")) {
      const measured = await measureSlowness(this.job.signal);
      if (measured > 1.5) return this.#load(await this.#running(), measured);
    }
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
    if (!answer || ("crashed" in answer && answer.crashed)) worker.close();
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
    worker.send({ kind: "record", source: this.noted, input, limit });
    return this.#reply(worker, limit);
  }

  async screen(texts: string[], screening: Screening): Promise<number[]> {
    const counts: number[] = [];
    while (counts.length < texts.length) {
      const worker = await this.#loaded();
      worker.send({ kind: "screen", texts: texts.slice(counts.length), screening });
      while (counts.length < texts.length && worker.isOpen) {
        const answer = await this.#receive(worker, Math.max(1000, screening.limit));
        counts.push(answer?.kind === "count" ? answer.count : 0);
      }
    }
    return counts;
  }

  async open(source: string): Promise<Program> {
    this.#source = source;
    await this.#load(await this.#running());
    return this;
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
      const program = new InterpretedProgram(runtime, job, job.judge.noted());
      try {
        return mentionSkipped(await examine(job, program), program.skipped);
      } finally {
        program.release();
      }
    },
    async play(job) {
      const program = new InterpretedProgram(runtime, job, job.programs.noted);
      try {
        return await playOn(job, program);
      } finally {
        program.release();
      }
    },
    async repair(job) {
      const program = new InterpretedProgram(runtime, { ...job, progress: () => {} });
      try {
        return await searchRepair(job, program);
      } finally {
        program.release();
      }
    },
  };
}
