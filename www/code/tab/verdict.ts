/** The card under the editor: how to begin, a check in progress, or its verdict. */

import { html, nothing } from "lit-html";
import { runnerSteps } from "#compiled";
import { problems } from "../../../pkg/dungeon-game.js";
import { reloadButton } from "../../element/panels/lazy.js";
import { gridTools, isAnyProblem } from "../../element/panels/my-code-state.js";
import { icon } from "../../element/panels/widgets.js";
import { SITE_CHANGED } from "../../element/site-changed.js";
import { nextProblem } from "../../path/next.js";
import { quotedLine } from "../editor/quoted-line.js";
import { editGrid, playAsAny, run, runAs, runOnBoard, startCold, trySample, undoRepair } from "./actions.js";
import { openTableForm } from "./any-language.js";
import { ANY_TITLE } from "./any-problem.js";
import { VERDICT_TITLES } from "./history.js";
import { faultsOf, repairActions, repairSummary } from "./repair.js";
import type { Finished, Running } from "./runs.js";
import { problemsIn } from "./solutions.js";
import type { Tab } from "./state.js";
import { checklist } from "./study-cards.js";

/** What the buttons call an input. Some related problems take no grid. */
const nounOf = ({ session }: Tab): string => (session.view.problem ? "input" : "grid");

const printedPane = (): { open: boolean } => ({ open: false });

const action = (label: string, onClick: () => unknown, style = ""): unknown =>
  html`<button class=${style} @click=${onClick}>${label}</button>`;

export function verdictCard(tab: Tab): unknown {
  const { running, last, change } = tab.runs;
  const state = last?.verdict.runner
    ? "runner"
    : last?.verdict.isUnchecked || (last?.verdict.isPlayed && last.verdict.verdict === "pass")
      ? "unchecked"
      : last?.verdict.verdict;
  // The live region stays in place, so that each new text in it is read out.
  return html`<section class="card finding ${change && !running ? "outdated" : ""}" data-state=${state ?? nothing} part="card practice" aria-label="Verdict">
    <div class="summary" aria-live="polite">${running ? status(running) : last ? summary(tab, last) : invitation(tab)}</div>
    ${running ? waiting(tab, running) : last ? details(tab, last) : openings(tab)}
    ${last && !running ? closeButton(tab) : nothing}
  </section>`;
}

const closeButton = ({ runs }: Tab): unknown =>
  html`<button class="icon" aria-label="Close the verdict" title="Close" @click=${() => runs.forget()}>${icon("close")}</button>`;

function invitation({ session, study }: Tab): unknown {
  const { problem } = session.view;
  if (isAnyProblem(session))
    return html`<p>Paste any function, give it an input as LeetCode prints it, and press Run. Its tables and calls are played. Nothing is judged.</p>`;
  if (problem)
    return html`<p><b>${problem.title}.</b> ${problem.statement}</p>
      <p class="quiet">Paste your solution and press Run. It runs in your browser.</p>`;
  return study.isCold
    ? html`<p>Write your solution, then press Run.</p>`
    : html`<p>Paste your solution and press Run. If it is wrong, you will see the room and the line where it fails.</p>
        <p class="quiet">It runs in your browser. Nothing is sent anywhere.</p>`;
}

function openings(tab: Tab): unknown {
  if (tab.study.isCold || isAnyProblem(tab.session)) return nothing;
  return html`<div class="row">
    ${action("Try a wrong sample", () => trySample(tab))} ${action("Solve it cold", () => startCold(tab))}
  </div>`;
}

const status = ({ question, text }: Running): unknown => html`<p>${question?.text ?? text}</p>`;

function waiting({ runs }: Tab, { question, share, text }: Running): unknown {
  if (question)
    return html`<div class="row">
      ${action(question.yes, () => question.answer(true), "primary")} ${action("Not now", () => question.answer(false))}
    </div>`;
  return html`<div class="row">
    <progress class="grow" aria-label=${text} value=${share ?? nothing}></progress>${action("Stop", () => runs.stop())}
  </div>`;
}

function titleOf({ verdict: { runner, isUnchecked, verdict }, problem }: Finished): string {
  if (runner) return "Run it on your computer";
  if (problem === "any") return verdict === "pass" ? "Played" : isUnchecked ? "Not played" : "Error";
  return isUnchecked ? "Not judged" : VERDICT_TITLES[verdict];
}

function summary(tab: Tab, finished: Finished): unknown {
  const { verdict, source, problem } = finished;
  const { change } = tab.runs;
  const outdated = change && `The ${change === "code" ? "code" : nounOf(tab)} has changed since this run.`;
  const line = verdict.blame?.line ?? verdict.line;
  const { title, leetcode } = problems().find(({ id }) => id === problem) ?? {};
  return html`<p class="heading"><b>${titleOf(finished)}</b><span class="about">${title ? `${title} (${leetcode})` : ANY_TITLE}</span></p>
    ${outdated ? html`<p>${outdated}</p>` : nothing}
    <p class="message">${verdict.message}</p>
    ${line && !change && faultsOf(tab).length === 0 ? quotedLine(source, line) : nothing}
    ${repairSummary(tab)}`;
}

function details(tab: Tab, { verdict, options }: Finished): unknown {
  const { session, runs } = tab;
  const { runner, language, printed, smallest } = verdict;
  if (verdict.message === SITE_CHANGED) return html`<div class="row">${reloadButton()}</div>`;
  const submit = (output: string): unknown => run(tab, { ...options, output });
  const undo = runs.applied?.after === tab.source.text ? action("Undo the change", () => undoRepair(tab)) : nothing;
  if (runner)
    return runs.change === "code" ? nothing : html`${runnerSteps(session, { runner, language, submit })}${undo}`;
  if (verdict.otherLanguage)
    return session.view.problem
      ? nothing
      : html`<div class="row">${action("Paste my table", () => openTableForm(session))}</div>`;
  const intended = session.shows("tabs") && session.canEdit && !runs.change ? tab.source.intendedProblems : [];
  if (verdict.verdict === "error" && intended.length > 0)
    return html`<div class="row">${intended.map(({ id, title }) => action(`Check it as “${title}”`, () => runAs(tab, id)))}</div>`;
  if (isAnyProblem(session)) return printed ? printedText(printed) : nothing;
  const isForeign =
    verdict.verdict === "error" && !verdict.input && !runs.change && problemsIn(tab.source.text).length === 0;
  if (isForeign && session.shows("tabs") && session.canEdit && !tab.study.isCold && !printed)
    return html`<div class="row">${action("Play it as another problem", () => playAsAny(tab))}</div>`;
  const pane = session.state(printedPane);
  const toggle = (): void => {
    pane.open = !pane.open;
    session.render();
  };
  const passed = verdict.verdict === "pass" && !options.input && runs.change !== "code";
  return html`${passed ? nextProblem(session) : nothing} ${repairActions(tab)}
    <div class="row others">
      ${undo}
      ${smallest && runs.change !== "code" ? action(`Smallest failing ${nounOf(tab)}`, () => run(tab, { input: smallest })) : nothing}
      ${gridActions(tab)}
      ${printed ? html`<button aria-expanded=${pane.open} @click=${toggle}>Output</button>` : nothing}
    </div>
    ${printed && pane.open ? printedText(printed) : nothing}
    ${passed && !session.view.problem ? checklist(tab) : nothing}`;
}

const printedText = (printed: string): unknown =>
  html`<pre class="printed" tabindex="0" role="group" aria-label="What your code printed">${printed}</pre>`;

function gridActions(tab: Tab): unknown {
  const { session, runs } = tab;
  const canRun = session.state(gridTools).shown || runs.last?.revision !== session.view.revision;
  const { verdict, options } = runs.last ?? {};
  const canShrink =
    verdict?.grid &&
    verdict.verdict !== "timeout" &&
    options?.input &&
    !options.shrink &&
    // A runner can shrink only a dungeon.
    !(options.output && session.view.problem) &&
    !runs.change &&
    session.view.shrinkable;
  return html`${session.canEdit ? action(`Try my own ${nounOf(tab)}`, () => editGrid(tab)) : nothing}
  ${canShrink ? action(`Shrink this ${nounOf(tab)}`, () => runOnBoard(tab, true)) : nothing}
  ${canRun ? action(`Run on this ${nounOf(tab)}`, () => runOnBoard(tab), "primary") : nothing}`;
}
