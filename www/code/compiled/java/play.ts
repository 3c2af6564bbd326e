/** Plays Java through a runner: writes the file, and reads what it printed. */

import type { Outcome } from "../../../../pkg/judge.js";
import { CannotRun, type PlayJob, type Replies } from "../../adapter.js";
import { RUNNERS } from "../commands.js";
import { firstError } from "../diagnostics.js";
import { eventsOf } from "../events.js";
import { checksum, type Unpacker } from "../packing.js";
import { RefusedLine, readLine, readOutcome } from "../report.js";
import { codeChecksum, fill, type Runner, VERSION } from "../runner.js";
import caller from "./Caller.java";
import template from "./Play.java";
import { asAscii, commonParts } from "./runner.js";

/** About 8,000 events. A longer line is hard to copy from a terminal. */
const MOST_RECORDED = 40_000;
const USE_RUNNER =
  "This page has no Java compiler. This file holds your code and your input, and records the run with a real compiler.";

function writeRunner({ programs, signature }: PlayJob, heading: string[]): Runner {
  const { plain: code, noted, declarations } = programs;
  const extra = fill(caller, {
    DECLARATIONS: declarations.join("\n    "),
    ARGUMENTS: declarations.map((_, index) => `dgArgument${index}`).join(", "),
    CLASS: signature.owners.map(({ name }) => name).join(".") || "Solution",
    METHOD: signature.function,
  });
  const called = { CLASS: "DgCaller", METHOD: "play", RETURNS: "int", NAMES: "", KINDS: "", PASSED: "", PARTS: "" };
  const { values, sites } = commonParts({ code, noted }, signature, { ...called, SECONDS: 5, MOST_RECORDED }, extra);
  return {
    name: RUNNERS.java.name,
    text: asAscii(fill(template, { ...values, HEADING: `${heading.join(":")}:` })),
    sites,
  };
}

function readResult(line: Unpacker): Outcome {
  const outcome = readOutcome(line);
  const text = line.text();
  return outcome.result.kind === "value" ? { ...outcome, result: { kind: "other", type: "json", text } } : outcome;
}

/** Throws `CannotRun`, with the runner unless the job has what that printed. */
export function playThroughRunner(job: PlayJob): Replies {
  const heading = [VERSION, codeChecksum(job.source), checksum(job.programs.input)];
  const { sites, ...runner } = writeRunner(job, heading);
  if (job.output === undefined) throw new CannotRun(USE_RUNNER, { runner });
  try {
    return readLine(job.output, heading, (line) => {
      const plain = { outcomes: [readResult(line)] };
      const outcomes = line.list(() => readResult(line));
      const recorded = line.numbers();
      return {
        plain,
        recorded: { outcomes, events: eventsOf(recorded, sites), truncated: recorded.length >= MOST_RECORDED },
      };
    });
  } catch (refusal) {
    if (!(refusal instanceof RefusedLine)) throw refusal;
    const error = refusal.reason === "missing" ? firstError(job.output, job.source) : undefined;
    throw error ? new CannotRun(error.message, { line: error.line }) : new CannotRun(refusal.message, { runner });
  }
}
