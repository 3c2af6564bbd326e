import { html, nothing } from "lit-html";
import { type Algorithm, algorithms } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { examplesMenu } from "./examples.js";
import { pasteMenu } from "./paste.js";
import { problemFields, problemPicker } from "./problem.js";
import { rulesMenu } from "./rules.js";
import { sizeMenu } from "./size.js";
import { button, choose, iconButton, option, select } from "./widgets.js";

const GROUPS = { correct: "Correct", mistake: "Mistakes", contrast: "For contrast" };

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
  const group = ([kind, label]: [string, string]): unknown => {
    const offered = allAlgorithms().filter((it) => it.kind === kind && fitting.includes(it.id));
    const options = offered.map(({ id, title }) =>
      option(id, kind === "mistake" ? `${title} (mistake)` : title, shown[pane]),
    );
    return offered.length > 0 ? html`<optgroup label=${label}>${options}</optgroup>` : nothing;
  };
  const [name, label] = pane === 0 ? (["algorithm", "Algorithm"] as const) : (["versus", "Compared with"] as const);
  return select(label, Object.entries(GROUPS).map(group), (id) => choose(session, name, id), "algorithm");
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
    session.shows("rules") && !problem && (mode === "watch" || mode === "compare") ? rulesMenu(session) : nothing,
    session.drawsWalls ? button(session, "Stop drawing walls", stopDrawing, "primary") : nothing,
  ];
  if (!edits && choices.every((choice) => choice === nothing)) return nothing;
  const history = html`${iconButton(session, "undo", "Undo", (core) => core.undo(), canUndo)}
  ${iconButton(session, "redo", "Redo", (core) => core.redo(), canRedo)}`;
  return html`<div class="toolbar" part="toolbar">
    ${choices}
    ${edits ? html`<div class="editing">${canUndo || canRedo ? history : nothing} ${pasteMenu(session)} ${problem ? nothing : sizeMenu(session)}</div>` : nothing}
  </div>`;
}
