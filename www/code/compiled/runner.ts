/** A runner: one source file that checks the learner's code with their own compiler, and prints a line for the page. */

import type { Judge, Signature } from "../../../pkg/judge.js";
import { checksum } from "./packing.js";
import { type PackedPlan, packPlan } from "./plan.js";
import { REFERENCES } from "./references.js";
import type { Site } from "./syntax.js";

export const VERSION = "DG1";

export interface RunnerRequest {
  source: string;
  signature: Signature;
  plan: PackedPlan;
  /** Whether to look for a smaller input that fails. */
  shrink: boolean;
}

export interface Runner {
  name: string;
  text: string;
  /** What the numbers in its recordings refer to. */
  sites: Site[];
}

export const planFor = (judge: Judge): PackedPlan =>
  packPlan(judge.plan(), (input) => judge.answer(input), judge.signature().function in REFERENCES);

export const codeChecksum = (source: string): string => checksum(source.trimEnd());

/** The fields of the last result line in `output`. A terminal may have broken the line into several. */
export function fieldsOf(output: string): string[] | undefined {
  const start = [...output.matchAll(/DG\d+:/g)].at(-1)?.index;
  return start === undefined ? undefined : output.slice(start).replace(/\s/g, "").split(":", 5);
}

/** The start of the printed line. It ties the line to the code and to the cases. */
export const headingOf = ({ source, plan }: RunnerRequest): string[] => [
  VERSION,
  codeChecksum(source),
  checksum(plan.text),
];

/** Replaces each `@NAME@` of a template. The text that is put in is not searched again. */
export const fill = (template: string, values: Record<string, string | number | boolean>): string =>
  template.replace(/@([A-Z_]+)@/g, (_, name: string) => String(values[name]));

/** The values that the C++ and Java templates share. `separator` goes between the plan's string literals. */
export function sharedValues(request: RunnerRequest, separator: string): Record<string, string | boolean> {
  const literals = request.plan.text.match(/.{1,110}/g)?.map((part) => `"${part}"`);
  return { HEADING: `${headingOf(request).join(":")}:`, SHRINK: request.shrink, PLAN: literals?.join(separator) ?? "" };
}
