/** Runs the learner's compiled program in the sandbox, and answers each input as soon as it is done. */

import type { Screening } from "../../../../pkg/judge.js";
import { countRight } from "../../sandbox/screening.js";
import { onConnect } from "../../sandbox/worker.js";
import { type Call, Instance } from "./instance.js";

export type ToProgram =
  { wasm: Blob } | { inputs: string[]; fresh: boolean; records: boolean } | { copy: number; screening: Screening };
export type FromProgram = Call | "ready" | "broken" | { count: number };

let module: WebAssembly.Module;
/** The instance whose global variables last from one input to the next, as on LeetCode. */
let lasting: Instance | undefined;

function screen(copy: number, screening: Screening): number {
  let instance: Instance | undefined;
  return countRight(screening, (input, fuel) => {
    instance ??= new Instance(module);
    const result = instance.callCopy(copy, input, fuel);
    if (result.kind === "value") return result.value;
    instance = undefined;
    return undefined;
  });
}

onConnect<ToProgram, FromProgram>(async (request, send) => {
  if ("wasm" in request) {
    try {
      module = await WebAssembly.compile(await request.wasm.arrayBuffer());
    } catch {
      return send("broken");
    }
    return send("ready");
  }
  if ("copy" in request) return send({ count: screen(request.copy, request.screening) });
  for (const input of request.inputs) {
    lasting ??= new Instance(module);
    const call = (request.fresh ? new Instance(module) : lasting).call(input, request.records, request.fresh);
    send(call);
    if (call.result.kind === "value") continue;
    lasting = undefined;
    return;
  }
});
