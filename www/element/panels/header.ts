import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { choose } from "./widgets.js";

const TABS = { watch: "Watch", compare: "Compare", practice: "Practice", check: "My code" };

export function header(session: Session): unknown {
  if (!session.shows("tabs")) return nothing;
  const current = session.view.mode;
  const tab = ([mode, label]: [string, string]): unknown =>
    html`<button class="tab" aria-pressed=${mode === current} @click=${() => choose(session, "mode", mode)}>${label}</button>`;
  return html`<div class="header" part="tabs">
    ${session.hosting?.isPage ? html`<h1>Dungeon Game</h1>` : nothing}
    ${Object.entries(TABS).map(tab)} ${session.hosting?.header?.(session)}
  </div>`;
}
