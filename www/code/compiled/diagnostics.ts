/** Finds the first error in what g++, Clang or javac printed. */

export interface Diagnostic {
  /** The learner's line, if the error is in their code. */
  line?: number;
  /** A sentence for the learner. */
  message: string;
  /** Their code compiled, and only its recording copy did not. */
  isInCopy: boolean;
}

const ERROR = /^(.*?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$/m;
/** An error inside a library's template names the learner's line in a note. */
const OWN_LINE = /your-code\.cpp:(\d+):/;

export function firstError(output: string, source: string): Diagnostic | undefined {
  const [, file = "", number, message] = ERROR.exec(output) ?? [];
  if (message === undefined) return undefined;
  const line = Number(/(\.java|your-code\.cpp)$/.test(file) ? number : OWN_LINE.exec(output)?.[1]);
  // A bracket that is never closed is noticed after the end of their code.
  const lastLine = source.trimEnd().split("\n").length;
  const isInCopy = !line && output.includes("the recording copy") && !output.includes("the call of your function");
  if (!line) return { message: `It does not compile: ${message.trim()}.`, isInCopy };
  const within = Math.min(line, lastLine);
  const isTooNew = /\bthis\s+auto\b/.test(source.split("\n")[within - 1] ?? "") && /this/.test(message);
  const advice = isTooNew ? " “this auto” is C++23, which needs g++ 14 or Clang 18." : "";
  return { line: within, message: `Line ${within} does not compile: ${message.trim()}.${advice}`, isInCopy };
}
