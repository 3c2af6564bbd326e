/** The one menu that holds the rarer controls. Its first page leads to the others. */

import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { pastePage, watchPastePage } from "./paste.js";
import { rulesPage } from "./rules.js";
import { sizePage } from "./size.js";
import { choose, icon, option, select } from "./widgets.js";

const SPEEDS = ["0.25", "0.5", "1", "2", "4", "8"];

interface Page {
  /** The value of `session.menu` while it is open. */
  name: string;
  title: string;
  about: string;
  content: (session: Session) => unknown;
}

export const hasRules = (session: Session): boolean =>
  session.shows("rules") && !session.view.problem && ["watch", "compare"].includes(session.view.mode);

function pagesOf(session: Session): Page[] {
  const { problem, rows, cols } = session.view;
  const edits = session.canEdit && session.shows("edit");
  const pages: Page[] = [];
  if (edits) {
    const title = problem ? "Paste an input" : "Paste a grid";
    pages.push({ name: "paste", title, about: "From LeetCode, your code or a file", content: pastePage });
  }
  if (edits && !problem) {
    const title = `Size: ${rows} × ${cols}`;
    pages.push({ name: "size", title, about: "Add or remove rows and columns", content: sizePage });
  }
  if (hasRules(session)) {
    pages.push({ name: "rules", title: "Rules", about: "Walls, a health limit, potions and more", content: rulesPage });
  }
  return pages;
}

/** My code shows its toolbar only on request, so the speed cannot go there. */
export const hasOptionsMenu = (session: Session): boolean =>
  session.view.mode !== "check" && pagesOf(session).length > 0;

export function speedPicker(session: Session): unknown {
  const current = String(session.view.settings.speed ?? 1);
  const options = [...new Set([...SPEEDS, current])].map((speed) => option(speed, `${speed}×`, current));
  return select("Speed", options, (speed) => choose(session, "speed", speed === "1" ? undefined : speed), "speed");
}

/** Opens a page, and moves the focus into it. */
export function openPage(session: Session, name: string): void {
  session.open(name);
  session.root.querySelector<HTMLElement>(".popup :is(button, input, textarea)")?.focus({ preventScroll: true });
}

function firstPage(session: Session, pages: Page[]): unknown {
  const item = ({ name, title, about }: Page): unknown =>
    html`<button class="item" aria-label=${title} @click=${() => openPage(session, name)}><b>${title}</b><span>${about}</span></button>`;
  const hasSpeed = session.shows("speed") && session.view.mode !== "practice" && hasOptionsMenu(session);
  return html`${pages.map(item)}
    ${hasSpeed ? html`<div class="section"><div class="row"><b class="grow">Speed</b>${speedPicker(session)}</div></div>` : nothing}`;
}

export function optionsMenu(session: Session): unknown {
  watchPastePage(session);
  const pages = pagesOf(session);
  if (pages.length === 0) return nothing;
  const page = pages.find(({ name }) => name === session.menu);
  const isOpen = page !== undefined || session.menu === "options";
  return html`<div class="menu options end ${page?.name ?? "first-page"}">
    <button aria-expanded=${isOpen} @click=${() => session.open(isOpen ? undefined : "options")}>${icon("options")}<span>Options</span></button>
    ${isOpen ? html`<div class="popup">${page ? page.content(session) : firstPage(session, pages)}</div>` : nothing}
  </div>`;
}
