import type { Job, Program } from "./adapter.js";
import type { Finding, Reply } from "./protocol.js";

/** Does what the judge asks of a program, until the judge has a finding. */
export async function examine({ judge, progress }: Job, program: Program): Promise<Finding> {
  let reply: Reply | undefined;
  for (;;) {
    const request = judge.advance(reply);
    if (request.kind === "done") return request.finding;
    if (reply) progress("Running your code…", request.progress);
    reply =
      request.kind === "run"
        ? { outcomes: await program.run(request.inputs, request.fresh, request.limit) }
        : await program.record(request.input, request.limit);
  }
}
