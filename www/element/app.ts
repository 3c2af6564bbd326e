import { html, nothing } from "lit-html";
import { announcement } from "./panels/announcement.js";
import { answer } from "./panels/answer.js";
import { board } from "./panels/board.js";
import { code } from "./panels/code.js";
import { controls } from "./panels/controls.js";
import { explanation, paneOf } from "./panels/explanation.js";
import { header } from "./panels/header.js";
import { lazy } from "./panels/lazy.js";
import { myCode } from "./panels/my-code.js";
import { notices } from "./panels/notices.js";
import { exercisePicker, practice } from "./panels/practice.js";
import { isAsking, problemCard } from "./panels/problem.js";
import { algorithmPicker, toolbar } from "./panels/toolbar.js";
import { waySwitch, withCallTree } from "./panels/ways.js";
import { why } from "./panels/why.js";
import { COLORS } from "./screen.js";
import type { Session } from "./session.js";
import { withJudge } from "./with-judge.js";

const problemsTab = lazy(async () => (await withJudge(import("../path/tab.js"))).problemsTab);

/** The whole element. */
export function app(session: Session): unknown {
  const { mode, boardSize } = session.view;
  const probes = COLORS.map((name) => html`<i .style=${`--probe: var(--${name})`}></i>`);
  return html`<div class="app ${session.isPresenting ? "presenting" : ""}" part="app" tabindex="-1" .style=${`--aspect: ${boardSize.rows / boardSize.cols}`}>
    ${header(session)} ${session.hosting?.top?.(session)}
    ${mode === "check" ? myCode(session) : mode === "problems" ? path(session) : body(session)}
    ${mode === "problems" ? nothing : controls(session)}
    <div class="unseen" role="status">${announcement(session)}</div>
    <div class="probes unseen">${probes}</div>
    <div class="probes for-print unseen">${probes}</div>
  </div>`;
}

const path = (session: Session): unknown =>
  html`<div class="body path">${notices(session)}${problemsTab(session)}</div>`;

function body(session: Session): unknown {
  const { mode } = session.view;
  const cards = side(session).filter((card) => card !== nothing);
  const calls = session.shows("explanation") ? paneOf(session, 0)?.calls : undefined;
  return html`<div class="body ${mode === "practice" ? "in-practice" : ""} ${cards.length > 0 ? "with-side" : ""}">
    <div class="main">
      ${toolbar(session)} ${waySwitch(session)} ${notices(session)}
      ${mode === "compare" ? pair(session) : withCallTree(board(session, 0), calls)}
    </div>
    ${cards.length > 0 ? html`<div class="side"><div class="cards">${cards}</div></div>` : nothing}
  </div>`;
}

function side(session: Session): unknown[] {
  switch (session.view.mode) {
    case "watch":
      return [
        problemCard(session),
        ...(isAsking(session) ? [] : [explanation(session, 0), code(session)]),
        answer(session, 0),
        why(session),
      ];
    case "practice":
      return [exercisePicker(session), practice(session)];
    default:
      return [];
  }
}

/** In a small window, a board that shows two routes takes the place of both. */
function pair(session: Session): unknown {
  const hasFork = session.view.panes.filter(({ forked }) => forked).length === 1;
  return html`<div class="pair ${hasFork ? "with-fork" : ""}">${[0, 1].map((pane) => column(session, pane))}</div>`;
}

/** In a short window the cards scroll, so the keyboard must be able to reach them. */
function column(session: Session, pane: number): unknown {
  return html`<div class="column ${session.view.panes[pane]?.forked ? "forked" : ""}">
    ${algorithmPicker(session, pane)} ${board(session, pane)}
    <div class="cards" role="group" tabindex="0" aria-label="${pane === 0 ? "Left" : "Right"} side">
      ${explanation(session, pane)} ${answer(session, pane)}
    </div>
  </div>`;
}
