/** Reads the line that a runner printed. `docs/formats.md` describes it. */

import type { CallResult, Outcome, Report, Study } from "../../../pkg/judge.js";
import { ENDING, eventsOf, failureOf, orNull } from "./events.js";
import { checksum, Unpacker } from "./packing.js";
import { fieldsOf, headingOf, type RunnerRequest } from "./runner.js";
import type { Site } from "./syntax.js";

const REFUSALS = {
  missing: "This text has no result line. Paste the last line that the runner printed. It starts with “DG2:”.",
  version: "This line is from another version of the runner. Copy the runner again, and run it.",
  cut: "This line is cut short. Copy all of it, to the end.",
  changed: "This line is damaged: its checksum does not match. Copy it again.",
  code: "This line is from other code than the code in the editor. Copy the runner again, and run it.",
  cases: "This line is from a runner for other inputs. Copy the runner again, and run it.",
};

export class RefusedLine extends Error {
  constructor(readonly reason: keyof typeof REFUSALS) {
    super(REFUSALS[reason]);
  }
}

/** The packed part of the last result line in `output`. */
function packedPart(output: string, heading: string[]): string {
  const fields = fieldsOf(output);
  if (!fields) throw new RefusedLine("missing");
  const [version, code, cases, packed = "", sum = ""] = fields;
  const [ownVersion, ownCode, ownCases] = heading;
  if (version !== ownVersion) throw new RefusedLine("version");
  if (!/^[0-9a-f]{8}/.test(sum)) throw new RefusedLine("cut");
  if (!sum.startsWith(checksum(fields.slice(0, 4).join(":")))) throw new RefusedLine("changed");
  if (code !== ownCode) throw new RefusedLine("code");
  if (cases !== ownCases) throw new RefusedLine("cases");
  return packed;
}

function readResult(line: Unpacker): CallResult {
  const ending = line.count();
  if (ending === ENDING.value) return { kind: "value", value: line.number() };
  return failureOf(ending, line.count(), line.text());
}

export function readOutcome(line: Unpacker): Outcome {
  return { result: readResult(line), printed: line.text() };
}

function readStudy(line: Unpacker, sites: Site[]): Study {
  const outcome = readOutcome(line);
  const parts = line.numbers().map(orNull);
  const [value, ...recorded] = line.numbers();
  return { outcome, parts, copy: value === undefined ? undefined : { value, events: eventsOf(recorded, sites) } };
}

function readStudies(line: Unpacker, sites: Site[]): Study[] {
  return line.list(() => readStudy(line, sites));
}

function readFailure(line: Unpacker, sites: Site[]): Report["failure"] {
  return { first: readOutcome(line), alone: readStudy(line, sites), corner: readStudies(line, sites)[0] };
}

/** `output` is all that a runner printed, or only its last line. Throws `RefusedLine`. */
export function readLine<Content>(output: string, heading: string[], read: (line: Unpacker) => Content): Content {
  const line = new Unpacker(packedPart(output, heading));
  try {
    return read(line);
  } catch (error) {
    throw error instanceof RangeError ? new RefusedLine("changed") : error;
  }
}

export const readReport = (output: string, request: RunnerRequest, sites: Site[]): Report =>
  readLine(output, headingOf(request), (line) => ({
    passed: line.count(),
    failure: line.list(() => readFailure(line, sites))[0],
    probes: line.numbers().map(orNull),
    examples: readStudies(line, sites),
    samples: readStudies(line, sites),
    repair: line.list(() => line.count()),
  }));
