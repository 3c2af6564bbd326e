import { RUNNERS } from "../commands.js";
import { REFERENCES } from "../references.js";
import { fill, type Runner, type RunnerRequest, sharedValues } from "../runner.js";
import template from "./check.cpp";
import isolation from "./isolation.hpp";
import { learnerPart } from "./learner.js";
import prelude from "./prelude.hpp";
import recorder from "./recorder.hpp";

export function writeRunner(request: RunnerRequest): Runner {
  const { text: learner, sites } = learnerPart(request.source, request.signature);
  const reference = REFERENCES[request.signature.function]?.cpp ?? "return NAN;";
  const text = fill(template, {
    ...sharedValues(request, "\n    "),
    COMMAND: RUNNERS.cpp.command,
    PRELUDE: prelude,
    RECORDER: recorder,
    ISOLATION: isolation,
    LINES: sites.map((site) => site.line).join(", "),
    REFERENCE: reference.trim().replaceAll("\n", "\n  "),
    LEARNER: learner,
  });
  return { name: RUNNERS.cpp.name, text, sites };
}
