import { html } from "lit-html";
import type { Session } from "../session.js";
import { button, checkbox, choose, iconButton } from "./widgets.js";

export function sizePage(session: Session): unknown {
  const { rows, cols, cursor } = session.view;
  const lines = (noun: "row" | "column", count: number, current: number): unknown => {
    const reshape = (add: boolean, atCursor: boolean) => (): void =>
      session.core.reshape(noun === "row", add, atCursor);
    return html`<div class="section">
      <div class="row">
        <b class="grow">${noun === "row" ? "Rows" : "Columns"}</b>
        ${iconButton(session, "minus", `Remove the last ${noun}`, reshape(false, false), count > 1)}
        <span class="count">${count}</span>
        ${iconButton(session, "plus", `Add a ${noun}`, reshape(true, false))}
      </div>
      <div class="row">
        ${button(session, `Insert before ${noun} ${current}`, reshape(true, true), "link")}
        ${count > 1 ? button(session, `Delete ${noun} ${current}`, reshape(false, true), "link") : ""}
      </div>
    </div>`;
  };
  const showsBorder = session.view.settings.border;
  return html`${lines("row", rows, cursor.at.row)}${lines("column", cols, cursor.at.col)}
    <div class="section">${checkbox("Show the values outside the grid", showsBorder, (on) => choose(session, "border", on ? "" : undefined))}</div>`;
}
