/** Runs the learner's compiled program in the sandbox, and answers each input as soon as it is done. */

import { onConnect } from "../../sandbox/worker.js";
import { type Call, Instance } from "./instance.js";

export type ToProgram = { wasm: Blob } | { inputs: string[]; fresh: boolean; records: boolean };
export type FromProgram = Call | "ready";

let module: WebAssembly.Module;
/** The instance whose global variables last from one input to the next, as on LeetCode. */
let lasting: Instance | undefined;

onConnect<ToProgram, FromProgram>(async (request, send) => {
  if ("wasm" in request) {
    module = await WebAssembly.compile(await request.wasm.arrayBuffer());
    return send("ready");
  }
  for (const input of request.inputs) {
    lasting ??= new Instance(module);
    const call = (request.fresh ? new Instance(module) : lasting).call(input, request.records, request.fresh);
    send(call);
    if (call.result.kind === "value") continue;
    lasting = undefined;
    return;
  }
});
