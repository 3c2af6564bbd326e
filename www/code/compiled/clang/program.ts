/** The learner's compiled program, as the judge asks for it. */

import type { CallResult, JudgeReply, Outcome, Screening } from "../../../../pkg/judge.js";
import { CannotRun, type Program } from "../../adapter.js";
import { Sandbox } from "../../sandbox/sandbox.js";
import { ENDING, eventsOf, failureOf } from "../events.js";
import type { Site } from "../syntax.js";
import type { Call } from "./instance.js";
import type { FromProgram, ToProgram } from "./program-worker.js";
import { text as workerScript } from "./program-worker.ts?script";

export class CompiledProgram implements Program {
  #sandbox?: Sandbox<ToProgram, FromProgram>;

  constructor(
    private readonly wasm: Blob,
    private readonly sites: Site[],
    private readonly signal: AbortSignal,
  ) {}

  async run(inputs: string[], fresh: boolean, limit: number): Promise<Outcome[]> {
    const calls = await this.#calls({ inputs, fresh, records: false }, limit);
    const outcomes = calls.map(({ result, printed }) => ({ result, printed }));
    const last = outcomes.at(-1);
    if (last) last.result = await this.#traced(last.result, inputs[outcomes.length - 1] ?? "", limit);
    return outcomes;
  }

  async record(input: string, limit: number): Promise<JudgeReply> {
    const { result, recorded, truncated } = await this.#record(input, limit);
    return { outcomes: [{ result }], events: eventsOf(recorded ?? [], this.sites), truncated: truncated || !recorded };
  }

  /** How many inputs the edited copy with this index gets right. */
  async screen(copy: number, screening: Screening): Promise<number> {
    const sandbox = this.#sandbox?.isOpen ? this.#sandbox : await this.#start();
    sandbox.send({ copy, screening });
    const reply = (await sandbox.receive(Math.max(1000, screening.limit), this.signal)) as
      | { count: number }
      | undefined;
    if (!reply) sandbox.close();
    return reply?.count ?? 0;
  }

  close(): void {
    this.#sandbox?.close();
  }

  /** A crash has no line. But if the recording copy crashes while it uses an index, that index is the cause. */
  async #traced(result: CallResult, input: string, limit: number): Promise<CallResult> {
    if (result.kind !== "error" || result.error !== "other" || result.line) return result;
    const { openIndex } = await this.#record(input, limit);
    const site = openIndex && this.sites[openIndex.site];
    return site ? failureOf(ENDING.index, site.line, `index ${openIndex.index} is out of range`) : result;
  }

  async #record(input: string, limit: number): Promise<Call> {
    const [call] = await this.#calls({ inputs: [input], fresh: true, records: true }, limit);
    return call as Call;
  }

  async #calls(request: ToProgram & { inputs: string[] }, limit: number): Promise<Call[]> {
    const sandbox = this.#sandbox?.isOpen ? this.#sandbox : await this.#start();
    sandbox.send(request);
    const calls: Call[] = [];
    while (calls.length < request.inputs.length) {
      const call = (await sandbox.receive(limit, this.signal)) as Call | undefined;
      if (!call) sandbox.close();
      calls.push(call ?? { result: { kind: "timeout" }, printed: "" });
      if (call?.result.kind !== "value") break;
    }
    return calls;
  }

  async #start(): Promise<Sandbox<ToProgram, FromProgram>> {
    this.#sandbox = new Sandbox(workerScript);
    this.#sandbox.send({ wasm: this.wasm });
    if ((await this.#sandbox.receive(Infinity, this.signal)) === "ready") return this.#sandbox;
    throw new CannotRun("The compiled program could not be started.");
  }
}
