/** A runner: one source file that checks the learner's code with their own compiler, and prints a line for the page. */

import type { Signature } from "../../../pkg/dungeon-game.js";
import { checksum } from "./packing.js";
import type { PackedPlan } from "./plan.js";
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

/** The start of the printed line. It ties the line to the code and to the cases. */
export const headingOf = ({ source, plan }: RunnerRequest): string[] => [
  VERSION,
  checksum(source.trimEnd()),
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
