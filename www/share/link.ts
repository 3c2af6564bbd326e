/** The Link job of Share. */

import { html } from "lit-html";
import type { DungeonGame } from "../element/index.js";
import { saveCsv } from "../element/panels/paste.js";
import { button } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import { attributesOf } from "../pages/address.js";
import { copyable } from "./fields.js";
import { pageLink } from "./snippets.js";

/** The attributes that give what is on screen. */
export const currentView = ({ root }: Session): Map<string, string> => new Map(attributesOf(root.host as DungeonGame));

export const fitsInLink = (view: Map<string, string>): boolean => view.get("grid") !== "too-large";

export function linkPanel(session: Session): unknown {
  const view = currentView(session);
  const content = fitsInLink(view)
    ? html`<p class="quiet">The link opens this grid, with these settings, at this step.</p>
        ${copyable(session, "Link", "Copy link", pageLink([...view]))}`
    : html`<div class="row"><p class="grow">This dungeon is too large for a link.</p>${button(session, "Save it as CSV", () => saveCsv(session))}</div>`;
  return html`<div class="section">${content}</div>`;
}
