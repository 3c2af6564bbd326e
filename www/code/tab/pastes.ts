/** What is pasted for My code: a solution, a runner's output, or a result from LeetCode. */

import { runnerOrigin } from "#compiled";
import { pastedCode, takeRunnerOutput } from "../../element/input/pasted-code.js";
import { takeResult } from "../../element/input/pasted-result.js";
import { isAnyProblem } from "../../element/panels/my-code-state.js";
import { CannotRun } from "../adapter.js";
import { inputOnBoard } from "../check.js";
import { run } from "./actions.js";
import type { Tab } from "./state.js";

const OTHER_CODE =
  "This is a runner’s output, but not for the C++ or Java code that you have for this problem. Open the code that it is for, and paste it again.";

/** Takes what was pasted elsewhere on the page. */
export function takeWaitingPaste(tab: Tab): void {
  const pasted = tab.session.state(pastedCode);
  const { text, output } = pasted;
  pasted.text = undefined;
  pasted.output = undefined;
  if (text) tab.source.adopt(text);
  if (output) queueMicrotask(() => readOutput(tab, output));
}

/** Says whether the paste has been dealt with. `rest` is the code outside the selection. */
export function pasteInEditor({ session, source }: Tab, text: string, rest: string): boolean {
  if (takeRunnerOutput(session, text) || (!isAnyProblem(session) && takeResult(session, text, true))) return true;
  if (!source.isReplacedBy(text, rest)) return false;
  source.adopt(text);
  session.render();
  return true;
}

/** The page may have been reloaded since the runner was made, so the output itself must say what it is about. */
async function readOutput(tab: Tab, output: string): Promise<void> {
  const { session, source, runs } = tab;
  if (isAnyProblem(session)) return run(tab, { output });
  const choices = {
    problem: session.problemId,
    sources: { cpp: source.textIn("cpp"), java: source.textIn("java") },
    inputs: [runs.last?.options.input, inputOnBoard(session)],
  };
  try {
    const { language, input, shrink } = (await runnerOrigin()).findOrigin(output, choices);
    if (language) source.language = language;
    // With the wrong C++ or Java code open, the check says so, and offers the runner for it.
    if (source.language === "cpp" || source.language === "java") await run(tab, { input, shrink, output });
    else session.finish(OTHER_CODE);
  } catch (error) {
    if (error instanceof CannotRun) session.finish(error.message);
    else runs.showFailure(error);
  }
}
