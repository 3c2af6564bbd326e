/** What the buttons of My code do. */

import { type Repair, wrongSample } from "../../../pkg/judge.js";
import { cellOf } from "../../element/input/typing.js";
import { earn, timeOf } from "../../element/marks.js";
import { gridTools, isWaiting } from "../../element/panels/my-code-state.js";
import { clearBoard, inputOnBoard, tidy } from "../check.js";
import { WRONG_SAMPLES } from "../dungeon/samples.js";
import type { Entry } from "./history.js";
import type { RunOptions } from "./results.js";
import type { Tab } from "./state.js";

/** In a small window the verdict is out of sight below the editor. On a phone the board is below that. */
function revealVerdict({ session }: Tab): void {
  const [card, board] = [".finding", ".board"].map((selector) => session.root.querySelector(selector));
  if (!card || !board) return;
  const isAboveBoard = board.getBoundingClientRect().top >= card.getBoundingClientRect().bottom;
  const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  card.scrollIntoView({ block: isAboveBoard ? "start" : "nearest", behavior: prefersStill ? "auto" : "smooth" });
}

export async function run(tab: Tab, options?: RunOptions): Promise<void> {
  const { source, runs } = tab;
  if (source.languageOf(source.text) !== source.language) source.adopt(source.text);
  if (!(await runs.run(options)) || runs.change === "code") return;
  const { verdict, problem } = runs.last ?? {};
  if (verdict?.verdict === "pass" && !options?.input && problem && problem !== "any") notePass(tab, problem);
  revealVerdict(tab);
}

/** A change that was shown before an attempt to solve it cold does not count against that attempt. */
function notePass({ session, study }: Tab, problem: string): void {
  study.stopClock();
  earn(session, problem, timeOf(session, problem, "shown") > study.begun ? "helped" : "passed");
  session.render();
}

export function runOnBoard(tab: Tab, shrink = false): Promise<void> {
  return run(tab, { input: inputOnBoard(tab.session), shrink });
}

export function runAs(tab: Tab, problem: string): Promise<void> {
  tab.source.moveTo(problem);
  return run(tab);
}

/** The input is still missing, so the code is not run yet. */
export function playAsAny({ session, source }: Tab): void {
  source.moveTo("any");
  session.render();
  session.root.querySelector<HTMLElement>(".own-input textarea")?.focus();
}

export function applyRepair(tab: Tab, { lines }: Repair): Promise<void> {
  const before = tab.source.text;
  const texts = tidy(before).split("\n");
  for (const { line, text } of lines) texts[line - 1] = text;
  tab.runs.applied = { before, after: texts.join("\n") };
  tab.source.replace(tab.runs.applied.after);
  return run(tab);
}

export function undoRepair({ source, runs }: Tab): void {
  if (runs.applied) source.replace(runs.applied.before);
  runs.applied = undefined;
  runs.forget();
}

export function trySample(tab: Tab): Promise<void> {
  const { language } = tab.source;
  // JavaScript is also TypeScript.
  const sample = wrongSample(tab.session.problemId, language === "typescript" ? "javascript" : language);
  tab.source.replace(sample ?? WRONG_SAMPLES[language]);
  return run(tab);
}

export function startCold({ session, source, runs }: Tab): void {
  runs.forget();
  source.beginAttempt();
  clearBoard(session);
  session.root.querySelector<HTMLElement>(".editor :is(textarea, [contenteditable])")?.focus();
}

export function bringBack({ session, source }: Tab, entry: Entry): void {
  if (source.isBeforeAttempt(entry)) source.endAttempt();
  source.replace(entry.text);
  session.render();
}

/** In an attempt, the board shows only the learner's own table, or the mistake that their verdict names. */
export function hideSolution({ session, runs, study }: Tab): void {
  const { mode, code, panes, working } = session.view;
  if (mode !== "check" || !study.isCold || code || working !== undefined || isWaiting(session)) return;
  const isMistake = panes[0]?.kind === "mistake";
  if (isMistake && runs.last) return;
  session.act((core) => {
    if (isMistake) core.choose("algorithm");
    core.pause();
    core.seek(0);
  });
}

export function editGrid({ session }: Tab): void {
  session.state(gridTools).shown = true;
  session.render();
  cellOf(session)?.focus();
}
