/** The layout of My code. The editor and the verdict are in `www/code`, which is loaded on demand. */

import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { withJudge } from "../with-judge.js";
import { board } from "./board.js";
import { codeStep, tableCaption } from "./code-step.js";
import { explanation } from "./explanation.js";
import { lazy } from "./lazy.js";
import { gridTools, isAnyProblem, isWaiting } from "./my-code-state.js";
import { notices } from "./notices.js";
import { toolbar } from "./toolbar.js";
import { withCallTree } from "./ways.js";

let hasWorkbench = false;

const workbench = lazy(async () => {
  const { workbench } = await withJudge(import("../../code/tab/workbench.js"));
  hasWorkbench = true;
  return workbench;
});

const STATEMENT = html`<section class="card explanation" part="card explanation">
  <p class="heading">LeetCode 174</p>
  <p>
    A knight starts in the top left room, and moves right or down to the princess in the bottom right. Each room adds
    its number to his health, and he dies if that falls below 1. <b>Return his minimum starting health.</b>
  </p>
</section>`;

const NO_TABLE_YET = html`<p class="quiet no-table">The tables and the calls of your code will play here.</p>`;

function main(session: Session): unknown {
  if (isAnyProblem(session) && !session.view.code) return NO_TABLE_YET;
  const hasTools = !isAnyProblem(session) && (session.state(gridTools).shown || session.menu === "paste");
  return html`${hasTools ? toolbar(session) : nothing} ${notices(session)} ${tableCaption(session)}
    ${withCallTree(board(session, 0), session.view.code?.calls)}
    ${underBoard(session)}`;
}

function underBoard(session: Session): unknown {
  if (isWaiting(session)) return session.view.problem || !session.shows("explanation") ? nothing : STATEMENT;
  return session.view.code ? codeStep(session) : explanation(session, 0);
}

export function myCode(session: Session): unknown {
  // Only the workbench knows whether the learner is solving it cold, and so must not see a run.
  const state = isWaiting(session) ? "waiting" : hasWorkbench ? "" : "unready";
  return html`<div class="body my-code ${state}">
    <div class="workbench"><div class="cards">${workbench(session)}</div></div>
    <div class="main">${main(session)}</div>
  </div>`;
}
