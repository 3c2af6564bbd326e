/** Does what the judge asks of a program, until the judge has a result. */

import type { Finding, JudgeReply, JudgeRequest, Repair } from "../../pkg/judge.js";
import { nextTurn } from "../element/next-turn.js";
import {
  CannotRun,
  type Job,
  type PlayJob,
  type Program,
  type RepairJob,
  type Replies,
  type Workshop,
} from "./adapter.js";
import { measureSlowness } from "./sandbox/slowness.js";

export const RUNNING = "Running your code…";
export const SEARCHING = "Looking for a small change that makes it pass…";

const NO_REPLY: JudgeReply = { outcomes: [] };

/** Passes requests on to a program. After the first timeout, its limits grow if this machine is slow. */
class Caller {
  #slowness?: number;

  constructor(private readonly signal: AbortSignal) {}

  async call(program: Program, request: Extract<JudgeRequest, { kind: "run" | "record" }>): Promise<JudgeReply> {
    const limit = request.limit * (this.#slowness ?? 1);
    const reply =
      request.kind === "run"
        ? { outcomes: await program.run(request.inputs, request.fresh, limit) }
        : await program.record(request.input, limit);
    if (reply.outcomes.at(-1)?.result.kind === "timeout") this.#slowness ??= await measureSlowness(this.signal);
    return reply;
  }
}

export async function examine({ judge, progress, signal }: Job, program: Program): Promise<Finding> {
  const caller = new Caller(signal);
  let reply = NO_REPLY;
  for (;;) {
    const request = judge.advance(reply);
    if (request.kind === "done") return request.finding;
    if (request.kind === "run" || request.kind === "record") {
      if (reply !== NO_REPLY) progress(RUNNING, judge.progress());
      reply = await caller.call(program, request);
    } else await nextTurn();
  }
}

/** Milliseconds for the one call of a play, before the machine's speed is taken into account. */
const PLAY_LIMIT = 5000;

export async function playOn({ programs: { input }, signal }: PlayJob, program: Program): Promise<Replies> {
  const caller = new Caller(signal);
  const plain = await caller.call(program, { kind: "run", inputs: [input], fresh: true, limit: PLAY_LIMIT });
  const isLate = plain.outcomes[0]?.result.kind === "timeout";
  return {
    plain,
    recorded: isLate ? NO_REPLY : await caller.call(program, { kind: "record", input, limit: 2 * PLAY_LIMIT }),
  };
}

/** An edited text that cannot be loaded is one that fails. */
const FAILING: Program = { run: async () => [], record: async () => NO_REPLY };

function failing(error: unknown): Program {
  if (error instanceof CannotRun) return FAILING;
  throw error;
}

export async function searchRepair(job: RepairJob, workshop: Workshop): Promise<Repair | undefined> {
  const { judge, progress, signal } = job;
  const caller = new Caller(signal);
  let program = FAILING;
  let reply = NO_REPLY;
  while (!job.isOver()) {
    const request = judge.advanceRepair(reply);
    if (request.kind === "done") return judge.repair();
    progress(SEARCHING, judge.progress());
    reply = NO_REPLY;
    if (request.kind === "screen")
      reply = { ...NO_REPLY, counts: await workshop.screen(request.texts, request.screening) };
    else if (request.kind === "open") program = await workshop.open(request.source).catch(failing);
    else if (request.kind === "pause") await nextTurn();
    else reply = await caller.call(program, request);
  }
  return undefined;
}
