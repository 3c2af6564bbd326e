/** The board for a screen reader: the rooms in view, as a grid that is not seen. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { SpokenGrid } from "../../../pkg/dungeon-game.js";
import { enterRoom } from "../input/gestures.js";
import type { Session } from "../session.js";

/** The id of a board's first grid. */
export const gridId = (pane: number): string => `grid-${pane}`;

export function spokenGrids(session: Session, pane: number): unknown {
  const grids = (): unknown[] =>
    session.core
      .spokenGrids(pane)
      .map((spoken, index) => grid(session, spoken, index === 0 ? gridId(pane) : undefined));
  // Each change of the core makes a new view.
  return html`<div class="unseen spoken">${guard([session.view], grids)}</div>`;
}

function grid(session: Session, spoken: SpokenGrid, id?: string): unknown {
  const { label, rowCount, colCount, first, rows, isInput } = spoken;
  const { cursor, working } = session.view;
  const cell = (text: string, row: number, col: number): unknown => {
    const isCursor = isInput && row === cursor.at.row && col === cursor.at.col;
    return html`<div role="gridcell" aria-colindex=${col + 1} aria-selected=${isCursor ? "true" : nothing}>${text}</div>`;
  };
  const line = (texts: string[], row: number): unknown =>
    html`<div role="row" aria-rowindex=${row + 1}>${texts.map((text, index) => cell(text, row, first.col + index))}</div>`;
  return html`<div role="grid" id=${id ?? nothing} aria-label=${label} aria-rowcount=${rowCount} aria-colcount=${colCount}
    aria-busy=${working !== undefined} @click=${(event: Event) => isInput && onActivate(session, event)}>
    ${rows.map((texts, index) => line(texts, first.row + index))}
  </div>`;
}

/** A screen reader's click on a cell does what a click on its room does. */
function onActivate(session: Session, { target }: Event): void {
  const cell = (target as Element).closest("[role=gridcell]");
  if (!cell) return;
  const row = Number(cell.parentElement?.getAttribute("aria-rowindex")) - 1;
  const col = Number(cell.getAttribute("aria-colindex")) - 1;
  enterRoom(session, (core) => {
    core.selectRoom(row, col);
    return true;
  });
}
