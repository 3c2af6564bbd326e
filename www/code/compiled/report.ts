/** Reads the line that a runner printed. `docs/formats.md` describes it. */

import type { Report, Returned } from "../../../pkg/judge.js";
import { ENDING, eventsOf, failureOf, orNull } from "./events.js";
import { checksum, Unpacker } from "./packing.js";
import { fieldsOf, headingOf, type RunnerRequest } from "./runner.js";
import type { Site } from "./syntax.js";

type Recording = NonNullable<Report["recordings"]>[number];
type Study = NonNullable<Report["example"]> & { recordings: Recording[] };

const REFUSALS = {
  missing: "This text has no result line. Paste the last line that the runner printed. It starts with “DG1:”.",
  version: "This line is from another version of the runner. Copy the runner again, and run it.",
  cut: "This line is cut short. Copy all of it, to the end.",
  changed: "This line is damaged: its checksum does not match. Copy it again.",
  code: "This line is from other code than the code in the editor. Copy the runner again, and run it.",
  cases: "This line is from a runner for other grids. Copy the runner again, and run it.",
};

export class RefusedLine extends Error {
  constructor(readonly reason: keyof typeof REFUSALS) {
    super(REFUSALS[reason]);
  }
}

/** The packed part of the last result line in `output`. */
function packedPart(output: string, request: RunnerRequest): string {
  const fields = fieldsOf(output);
  if (!fields) throw new RefusedLine("missing");
  const [version, code, cases, packed = "", sum = ""] = fields;
  const [ownVersion, ownCode, ownCases] = headingOf(request);
  if (version !== ownVersion) throw new RefusedLine("version");
  if (!/^[0-9a-f]{8}/.test(sum)) throw new RefusedLine("cut");
  if (!sum.startsWith(checksum(fields.slice(0, 4).join(":")))) throw new RefusedLine("changed");
  if (code !== ownCode) throw new RefusedLine("code");
  if (cases !== ownCases) throw new RefusedLine("cases");
  return packed;
}

function readResult(line: Unpacker): Returned {
  const ending = line.count();
  return ending === ENDING.value
    ? { kind: "value", value: line.number() }
    : failureOf(ending, line.count(), line.text());
}

function readRecording(line: Unpacker, input: string, sites: Site[]): Recording[] {
  const [value, ...recorded] = line.numbers();
  if (value === undefined) return [];
  return [{ input, outcome: { result: { kind: "value", value } }, events: eventsOf(recorded, sites) }];
}

/** A list that the runner did not make is empty. */
function readAnswers(line: Unpacker): (number | null)[] | undefined {
  const answers = line.numbers().map(orNull);
  return answers.length > 0 ? answers : undefined;
}

/** A fresh run on an input that fails, with what was learned of its table. */
function readStudy(line: Unpacker, input: string, sites: Site[]): Study {
  const outcome = { result: readResult(line), printed: line.text() };
  return { input, outcome, fromRooms: readAnswers(line), recordings: readRecording(line, input, sites) };
}

const readGrid = (line: Unpacker): string | undefined => {
  const grid = line.list(() => line.numbers());
  return grid.length > 0 ? JSON.stringify([grid]) : undefined;
};

function readFailure(line: Unpacker, firstInput: string, sites: Site[]): Omit<Report, "passed"> {
  const input = readGrid(line) ?? firstInput;
  const result = readResult(line);
  const { outcome: alone, fromRooms, recordings } = readStudy(line, input, sites);
  const probes = readAnswers(line);
  const exampleInput = readGrid(line);
  const example = exampleInput ? readStudy(line, exampleInput, sites) : undefined;
  const corner = readGrid(line);
  recordings.push(...(example?.recordings ?? []), ...(corner ? readRecording(line, corner, sites) : []));
  return { failure: { input, outcome: { ...alone, result }, alone }, probes, fromRooms, example, recordings };
}

/** `output` is all that the runner printed, or only its last line. Throws `RefusedLine`. */
export function readReport(output: string, request: RunnerRequest, sites: Site[]): Report {
  const line = new Unpacker(packedPart(output, request));
  try {
    const passed = line.count();
    const { cases, samples } = request.plan;
    const failed = cases[passed];
    const found = failed
      ? readFailure(line, failed.input, sites)
      : { recordings: readRecording(line, cases[0]?.input ?? "", sites) };
    const sampled = samples.flatMap((input) => readRecording(line, input, sites));
    return { passed, ...found, recordings: [...(found.recordings ?? []), ...sampled] };
  } catch (error) {
    throw error instanceof RangeError ? new RefusedLine("changed") : error;
  }
}
