/** Finds the code and the cases that a runner was made for, from the checksums in its line. */

import { attempt } from "../../element/session.js";
import { newJudge, tidy } from "../check.js";
import { checksum } from "./packing.js";
import { codeChecksum, fieldsOf, planFor } from "./runner.js";

type Compiled = "cpp" | "java";

export interface Choices {
  problem: string;
  sources: Record<Compiled, string>;
  /** The single inputs that it may have been made for. */
  inputs: (string | undefined)[];
}

/** No `language` means that it is for other code. No `input` means all the cases, or none that is known. */
export function findOrigin(output: string, choices: Choices): { language?: Compiled; input?: string } {
  const [, code, cases] = fieldsOf(output) ?? [];
  const languages: Compiled[] = ["cpp", "java"];
  return {
    language: languages.find((language) => codeChecksum(tidy(choices.sources[language])) === code),
    input: choices.inputs.find((input) => input && casesChecksum(choices.problem, input) === cases),
  };
}

/** `undefined` for an input that the judge refuses. */
function casesChecksum(problem: string, input: string): string | undefined {
  let sum: string | undefined;
  attempt(() => {
    const judge = newJudge({ language: "java", problem, input });
    sum = checksum(planFor(judge).text);
    judge.free();
  });
  return sum;
}
