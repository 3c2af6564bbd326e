/** Finds the code and the cases that a runner was made for, from the checksums in its line. */

import { attempt } from "../../element/session.js";
import { newJudge, tidy } from "../check.js";
import { checksum } from "./packing.js";
import { codeChecksum, fieldsOf } from "./runner.js";

type Compiled = "cpp" | "java";

export interface Choices {
  problem: string;
  sources: Record<Compiled, string>;
  /** The single inputs that it may have been made for. */
  inputs: (string | undefined)[];
}

/** What a check was asked. No `input` means all the cases. */
interface Question {
  input?: string;
  shrink?: boolean;
}

/** No `language` means that it is for other code. No `input` means all the cases, or none that is known. */
export function findOrigin(output: string, choices: Choices): Question & { language?: Compiled } {
  const [, code, cases] = fieldsOf(output) ?? [];
  const languages: Compiled[] = ["cpp", "java"];
  const questions = choices.inputs.flatMap((input) => (input ? [{ input }, { input, shrink: true }] : []));
  const language = languages.find((language) => codeChecksum(tidy(choices.sources[language])) === code);
  if (!language) return {};
  return { language, ...questions.find((question) => casesChecksum(choices, language, question) === cases) };
}

/** `undefined` for an input that the judge refuses. */
function casesChecksum({ problem, sources }: Choices, language: Compiled, question: Question): string | undefined {
  let sum: string | undefined;
  attempt(() => {
    const judge = newJudge({ language, problem, ...question });
    if (!judge.read(tidy(sources[language]))) sum = checksum(judge.plan().packed);
    judge.free();
  });
  return sum;
}
