/** The layout of My code. The editor and the verdict are in `www/code`, which is loaded on demand. */

import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { board } from "./board.js";
import { codeStep, tableCaption } from "./code-step.js";
import { explanation } from "./explanation.js";
import { lazy } from "./lazy.js";
import { notices } from "./notices.js";
import { toolbar } from "./toolbar.js";

const workbench = lazy(async () => (await import("../../code/tab/workbench.js")).workbench);

/** The tools for the grid are shown once the learner asks for a grid of their own. */
export const gridTools = (): { shown: boolean } => ({ shown: false });

export function myCode(session: Session): unknown {
  return html`<div class="body my-code">
    <div class="workbench"><div class="cards">${workbench(session)}</div></div>
    <div class="main">
      ${session.state(gridTools).shown || session.menu === "paste" ? toolbar(session) : nothing} ${notices(session)}
      ${tableCaption(session)} ${board(session, 0)} ${session.view.code ? codeStep(session) : explanation(session, 0)}
    </div>
  </div>`;
}
