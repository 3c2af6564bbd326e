/** What the buttons of My code do. */

import { cellOf } from "../../element/input/typing.js";
import { gridTools } from "../../element/panels/my-code.js";
import { WRONG_SAMPLES } from "../dungeon/samples.js";
import type { RunOptions } from "./runs.js";
import type { Tab } from "./state.js";

/** On a phone the verdict and the board are below the editor, and may be out of sight. */
function revealVerdict({ session }: Tab): void {
  const [card, board] = [".finding", ".board"].map((selector) => session.root.querySelector(selector));
  if (!card || !board || board.getBoundingClientRect().top < card.getBoundingClientRect().bottom) return;
  const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  card.scrollIntoView({ block: "start", behavior: prefersStill ? "auto" : "smooth" });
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
