/** The part of the verdict that leads to the faulty line: first the line, then the part, then the change. */

import { html, nothing } from "lit-html";
import type { ChangedLine, Repair } from "../../../pkg/judge.js";
import { earn } from "../../element/marks.js";
import type { Fault } from "../editor/editor.js";
import { quotedFault } from "../editor/quoted-line.js";
import { SEARCHING } from "../examine.js";
import { applyRepair } from "./actions.js";
import type { Level, Search } from "./search.js";
import type { Tab } from "./state.js";

/** The lines that are proved to be at fault, as far as the learner has asked to see them. */
export function faultsOf({ runs: { search } }: Tab): Fault[] {
  if (!search?.repair || !search.shows("line")) return [];
  return search.repair.lines.map(({ line, before: [start, middle] }) => ({
    line,
    part: search.shows("part") ? { from: start.length, to: start.length + middle.length } : undefined,
  }));
}

function pointer({ lines }: Repair): unknown {
  const numbers = lines.map(({ line }) => line).join(" and ");
  return lines.length === 1
    ? html`<b>Look at line ${numbers}.</b> One change there makes your code pass every case.`
    : html`<b>Look at lines ${numbers}.</b> A change on each of them makes your code pass every case.`;
}

/** It goes in the verdict's live region. */
export function repairSummary(tab: Tab): unknown {
  const { search, last } = tab.runs;
  if (search?.state !== "ended" || !last) return nothing;
  if (!search.repair)
    return last.verdict.isKnownMistake
      ? nothing
      : html`<p class="quiet">No small change was found that makes it pass.</p>`;
  if (!search.shows("line")) return html`<p>A small change makes your code pass every case.</p>`;
  return html`<p class="pointer">${pointer(search.repair)}</p>
    ${search.shows("change") ? change(search.repair) : faultsOf(tab).map((fault) => quotedFault(last.source, fault))}`;
}

function difference({ line, before, after }: ChangedLine): unknown {
  // The indentation is shown only if it is what changes.
  const start = (text: string): string => (before[0] === after[0] ? text.trimStart() : text);
  const middle = after[1].replace(/\n[ \t]*/g, "\n");
  return html`<p class="old"><small>${line} −</small><code>${start(before[0])}<del>${before[1]}</del>${before[2]}</code></p>
    <p class="new"><small>${line} +</small><code>${start(after[0])}<ins>${middle}</ins>${after[2]}</code></p>`;
}

const change = ({ lines, why }: Repair): unknown =>
  html`<div class="difference" role="group" aria-label="The change">${lines.map(difference)}</div>
    <p>${why}</p>`;

function progress({ session }: Tab, search: Search): unknown {
  const stop = (): void => {
    search.stop();
    session.render();
  };
  return html`<div class="row searching">
    <label class="grow quiet">${SEARCHING}<progress value=${search.share || nothing}></progress></label>
    <button @click=${stop}>Stop</button>
  </div>`;
}

export function repairActions(tab: Tab): unknown {
  const { session, study, runs } = tab;
  const { search } = runs;
  if (search?.state === "searching") return progress(tab, search);
  const repair = search?.repair;
  if (!repair) return nothing;
  const reveal = (level: Level): void => {
    if (search.shows(level)) return;
    search.level = level;
    study.countRepairHint();
    if (level === "change") earn(session, session.problemId, "shown");
    session.render();
  };
  const part = html`<button aria-disabled=${search.shows("part")} @click=${() => reveal("part")}>Which part?</button>`;
  // The last button stays in place as its label changes, so that it keeps the focus.
  const [label, next] = search.shows("change")
    ? ["Apply", () => applyRepair(tab, repair)]
    : search.shows("line")
      ? ["Show the change", () => reveal("change")]
      : ["Which line?", () => reveal("line")];
  // A double tap on one label must not also press the next.
  const press = (event: MouseEvent): unknown => event.detail > 1 || next();
  return html`<div class="row">
    ${search.shows("line") && !search.shows("change") ? part : nothing}
    <button class=${search.shows("change") ? "primary" : ""} @click=${press}>${label}</button>
    ${study.isCold && !search.shows("change") ? html`<span class="quiet">Each counts as a hint.</span>` : nothing}
  </div>`;
}
