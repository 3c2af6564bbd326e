import { html, nothing } from "lit-html";
import { type Algorithm, algorithms } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { algorithmMenu } from "./algorithm-menu.js";
import { examplesMenu } from "./examples.js";
import { hasRules, openPage, optionsMenu } from "./options.js";
import { problemFields, problemPicker } from "./problem.js";
import { button, iconButton } from "./widgets.js";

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
  if ([...choices, options].every((choice) => choice === nothing)) return nothing;
  const history = html`${iconButton(session, "undo", "Undo", (core) => core.undo(), canUndo)}
  ${iconButton(session, "redo", "Redo", (core) => core.redo(), canRedo)}`;
  return html`<div class="toolbar" part="toolbar">
    ${choices}
    <div class="editing">${edits && (canUndo || canRedo) ? history : nothing} ${options}</div>
  </div>`;
}
