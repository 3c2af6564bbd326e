/** The menu of algorithms: a few to begin with, and the rest under "More". */

import { html, nothing } from "lit-html";
import type { Algorithm } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { choose, closeMenu, menu } from "./widgets.js";

const LEADING = ["table", "memo", "recursion", "forward-least-start"];
const NOTES = { correct: "", mistake: " (mistake)", contrast: " (another question)" };

const nameOf = ({ title, kind }: Algorithm): string => `${title}${NOTES[kind]}`;

/** `offered` are the algorithms that fit the rules. */
export function algorithmMenu(session: Session, pane: number, offered: Algorithm[]): unknown {
  const [setting, purpose] =
    pane === 0 ? (["algorithm", "Algorithm"] as const) : (["versus", "Compared with"] as const);
  const current = offered.find(({ id }) => id === session.view.algorithms[pane]);
  const item = (algorithm: Algorithm): unknown => {
    const pick = (): void => {
      closeMenu(session);
      choose(session, setting, algorithm.id);
    };
    return html`<button class="item" value=${algorithm.id} aria-pressed=${algorithm === current} @click=${pick}>${nameOf(algorithm)}</button>`;
  };
  const content = (): unknown => {
    const isShort = offered.length <= LEADING.length;
    const leading = offered.filter(({ id }) => isShort || LEADING.includes(id));
    const more = offered.filter((algorithm) => !leading.includes(algorithm));
    const isInMore = more.some((algorithm) => algorithm === current);
    return html`${leading.map(item)}
    ${more.length > 0 ? html`<details ?open=${isInMore}><summary>More</summary>${more.map(item)}</details>` : nothing}`;
  };
  const label = html`<span class="unseen">${purpose}: </span>${current && nameOf(current)}`;
  return menu(session, setting, label, content, `picker drops ${pane === 0 ? "" : "end"}`);
}
