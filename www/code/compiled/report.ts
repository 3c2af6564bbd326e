/**
 * Reads the line that a runner printed.
 *
 * A runner ends by printing `DG2:CODE:CASES:DATA:SUM`. The page takes the last such line in what
 * is pasted, and ignores white space inside it. `DG2` is the version. `CODE` and `CASES` are the
 * checksums of the learner's code and of the packed cases, and `SUM` is that of everything before
 * its colon. So the line is not meant to be stored.
 *
 * A checksum starts at 0, becomes (sum × 131 + character) mod (2³¹ − 1) for each UTF-16 unit, and
 * is written as eight hexadecimal digits. It finds accidents. It does not prove that the line is
 * honest.
 *
 * `DATA` is packed. `crates/judge/src/runner/packing.rs` describes counts, lists, texts and the
 * plan.
 *
 * - A **number** is a count: 0 for no number, 1 before a decimal as a text, 2 for 2³¹ − 1, 3 + 2n
 *   for a whole n ≥ 0, and 2 − 2n for a whole n < 0.
 * - An **outcome** is a count, 0, and the number returned, with 1 for true and 0 for false. Or it
 *   is a count from 1 to 6 (timeout, index, recursion, overflow, memory, other), a line as a count
 *   (0 if unknown), and a message as a text. Both end with what was printed, as a text.
 * - A **recording** is a list of numbers, empty if there is none: the value returned, and then the
 *   events. An event is a site, then 4 × its number of values + its kind (read, write, call,
 *   return), then those values. A site is a place in the code. The page finds the same sites by
 *   rewriting the code again. Site −1 is a note: its place, its number of lengths, those lengths,
 *   and its values. Site −2 has the bytes of a text. From 777 × 10¹² on, the numbers stand for
 *   false, true, and the texts in their order.
 * - A **study** is the outcome of a fresh run, the answers from each room as a list of numbers,
 *   and a recording.
 *
 * The line holds no input. Its lists are in the order of the runner's plan, and one that was
 * skipped is empty. `DATA` holds, in order:
 *
 * 1. The count of cases that passed.
 * 2. A list of no failure or one: the outcome of the next case, its study, and a list of no study
 *    or one of its last 4 × 4 rooms, which is made after a timeout.
 * 3. The answers to the probes, as a list of numbers.
 * 4. A list of the studies of the examples, and one of the samples.
 * 5. A list of counts: the numbers of the edits that make up a repair.
 *
 * For any other problem, `CASES` is the checksum of the input. `DATA` holds the outcome with its
 * result as a JSON text, a list of none or one of the same for the recording copy, and the events
 * as a list of numbers.
 */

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
