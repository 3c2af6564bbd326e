import { html, nothing } from "lit-html";
import { type Algorithm, algorithms } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { algorithmMenu } from "./algorithm-menu.js";
import { examplesMenu } from "./examples.js";
import { hasRules, openPage, optionsMenu } from "./options.js";
import { problemFields, problemPicker } from "./problem.js";
import { actWithNote, button, choose, icon, iconButton } from "./widgets.js";

let registry: Algorithm[] | undefined;

export function allAlgorithms(): Algorithm[] {
  registry ??= algorithms();
  return registry;
}

export function algorithmPicker(session: Session, pane: number): unknown {
  const { algorithms: shown, fitting, mode } = session.view;
  if (!session.shows("algorithm") || shown.length === 0) {
    return mode === "compare" ? html`<p class="title">${session.view.panes[pane]?.title}</p>` : nothing;
  }
  const offered = allAlgorithms().filter(({ id }) => fitting.includes(id));
  return algorithmMenu(session, pane, offered);
}

/** Names the rules that are on. They change the answer, so they do not stay hidden in the menu. */
function activeRules(session: Session): unknown {
  const summary = session.view.rules.flatMap((rule) => rule.summary ?? []);
  if (summary.length === 0) return nothing;
  const text = `Rules: ${summary.join(", ")}`;
  if (session.isPresenting && session.view.mode !== "practice") return html`<p class="quiet">${text}</p>`;
  if (!hasRules(session)) return nothing;
  return html`<button class="active-rules" @click=${() => openPage(session, "rules")}>${text}</button>`;
}

/** Compare is a part of Watch. It changes the mode, so it comes and goes with the tabs. */
function compareSwitch(session: Session): unknown {
  const { mode } = session.view;
  if (!session.shows("tabs") || (mode !== "watch" && mode !== "compare")) return nothing;
  const toggle = (): boolean => {
    if (mode === "compare") return choose(session, "mode", "watch");
    // On our own pages, Compare may bring a grid on which the mistake is wrong. A host's grid stays.
    const mayBringGrid = session.canEdit && session.hosting?.isPage;
    return mayBringGrid ? actWithNote(session, (core) => core.openCompare()) : choose(session, "mode", "compare");
  };
  return html`<button class="compare" aria-pressed=${mode === "compare"} @click=${toggle}>${icon("compare")}<span>Compare</span></button>`;
}

export function toolbar(session: Session): unknown {
  const { mode, problem, canUndo, canRedo } = session.view;
  const edits = session.canEdit && session.shows("edit");
  const stopDrawing = (): void => {
    session.drawsWalls = false;
  };
  const choices = [
    session.canEdit && session.shows("examples") ? (problem ? problemPicker : examplesMenu)(session) : nothing,
    problem && edits ? problemFields(session, problem) : nothing,
    mode === "watch" ? algorithmPicker(session, 0) : nothing,
    activeRules(session),
    session.drawsWalls ? button(session, "Stop drawing walls", stopDrawing, "primary") : nothing,
  ];
  const options = optionsMenu(session);
  const compare = compareSwitch(session);
  if ([...choices, compare, options].every((choice) => choice === nothing)) return nothing;
  const history = html`${iconButton(session, "undo", "Undo", (core) => core.undo(), canUndo)}
  ${iconButton(session, "redo", "Redo", (core) => core.redo(), canRedo)}`;
  return html`<div class="toolbar" part="toolbar">
    ${choices}
    <div class="editing">${edits && (canUndo || canRedo) ? history : nothing} ${compare} ${options}</div>
  </div>`;
}
