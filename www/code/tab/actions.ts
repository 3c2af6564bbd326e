/** What the buttons of My code do. */

import { cellOf } from "../../element/input/typing.js";
import { gridTools } from "../../element/panels/my-code.js";
import { WRONG_SAMPLES } from "../dungeon/samples.js";
import type { RunOptions } from "./runs.js";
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
  const { source, runs, study } = tab;
  if (source.languageOf(source.text) !== source.language) source.adopt(source.text);
  if (!(await runs.run(options)) || runs.change === "code") return;
  if (runs.last?.verdict.verdict === "pass" && !options?.input) study.stopClock();
  revealVerdict(tab);
}

export function runOnBoard(tab: Tab, shrink = false): Promise<void> {
  return run(tab, { input: tab.session.core.codeInput(), shrink });
}

export function runAs(tab: Tab, problem: string): Promise<void> {
  tab.source.moveTo(problem);
  return run(tab);
}

export function trySample(tab: Tab): Promise<void> {
  tab.source.borrow(WRONG_SAMPLES[tab.source.language]);
  return run(tab);
}

export function startCold({ session, source, runs, study }: Tab): void {
  runs.forget();
  source.borrow(source.starter);
  study.begin();
  session.render();
  session.root.querySelector<HTMLElement>(".editor :is(textarea, [contenteditable])")?.focus();
}

export function editGrid({ session }: Tab): void {
  session.state(gridTools).shown = true;
  session.render();
  cellOf(session)?.focus();
}
