import { RUNNERS } from "../commands.js";
import { fill, type Runner, type RunnerRequest, sharedValues } from "../runner.js";
import template from "./check.cpp";
import heap from "./heap.hpp";
import isolation from "./isolation.hpp";
import { callOf, learnerPart } from "./learner.js";
import packing from "./packing.hpp";
import prelude from "./prelude.hpp";
import recorder from "./recorder.hpp";

export function writeRunner(request: RunnerRequest): Runner {
  const { text: learner, sites } = learnerPart(request.plan.code, request.plan.noted, callOf(request.signature));
  const shared = sharedValues(request, "\n    ");
  const text = fill(template, {
    ...shared,
    COMMAND: RUNNERS.cpp.command,
    PRELUDE: prelude,
    RECORDER: recorder,
    HEAP: heap,
    ISOLATION: fill(isolation, shared),
    PACKING: packing,
    LINES: sites.map((site) => site.line).join(", "),
    LEARNER: learner,
  });
  return { name: RUNNERS.cpp.name, text, sites };
}
