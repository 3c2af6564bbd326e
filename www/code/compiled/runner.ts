/** A runner: one source file that checks the learner's code with their own compiler, and prints a line for the page. */

import type { Plan, Signature } from "../../../pkg/judge.js";
import { checksum } from "./packing.js";
import type { Site } from "./syntax.js";

export const VERSION = "DG2";

export interface RunnerRequest {
  source: string;
  signature: Signature;
  plan: Plan;
}

export interface Runner {
  name: string;
  text: string;
  /** What the numbers in its recordings refer to. */
  sites: Site[];
}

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
  checksum(plan.packed),
];

/** Replaces each `@NAME@` of a template. The text that is put in is not searched again. */
export const fill = (template: string, values: Record<string, string | number>): string =>
  template.replace(/@([A-Z_]+)@/g, (_, name: string) => String(values[name]));

const quoted = (texts: string[], separator = ", "): string => texts.map((text) => `"${text}"`).join(separator);

/** The values that the C++ and Java templates share. `separator` goes between the plan's string literals. */
export function sharedValues(request: RunnerRequest, separator: string): Record<string, string | number> {
  const { signature, plan } = request;
  return {
    HEADING: `${headingOf(request).join(":")}:`,
    NAMES: quoted(signature.parameters.map(({ name }) => name)),
    KINDS: quoted(signature.parameters.map(({ type }) => type)),
    RETURNS: signature.returns,
    PLAN: quoted(plan.packed.match(/.{1,110}/g) ?? [], separator),
    SCALE: plan.scale,
    TOLERANCE: plan.tolerance,
    SECONDS: plan.seconds,
    MOST_IN_RECORDING: plan.mostInRecording,
    MOST_IN_PARTS: plan.mostInParts,
    CORNER: plan.corner,
  };
}
