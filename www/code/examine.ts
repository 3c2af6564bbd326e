import type { Finding, JudgeReply } from "../../pkg/judge.js";
import type { Job, Program } from "./adapter.js";

export const RUNNING = "Running your code…";

/** Does what the judge asks of a program, until the judge has a finding. */
export async function examine({ judge, progress }: Job, program: Program): Promise<Finding> {
  let reply: JudgeReply | undefined;
  for (;;) {
    const request = judge.advance(reply);
    if (request.kind === "done") return request.finding;
    if (reply) progress(RUNNING, request.progress);
    reply =
      request.kind === "run"
        ? { outcomes: await program.run(request.inputs, request.fresh, request.limit) }
        : await program.record(request.input, request.limit);
  }
}
