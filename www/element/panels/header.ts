import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { choose } from "./widgets.js";

const TABS = { watch: "Watch", practice: "Practice", check: "My code", problems: "Problems" };

export function header(session: Session): unknown {
  if (session.isPresenting && session.hosting?.isPage) return html`<h1 class="unseen">Dungeon Game</h1>`;
  if (!session.shows("tabs")) return nothing;
  const current = session.view.mode === "compare" ? "watch" : session.view.mode;
  const isOffered = ([mode]: [string, string]): boolean =>
    mode !== "problems" || mode === current || session.shows("problems");
  const tab = ([mode, label]: [string, string]): unknown =>
    html`<button class="tab" aria-pressed=${mode === current} @click=${() => choose(session, "mode", mode)}>${label}</button>`;
  return html`<div class="header" part="tabs">
    ${session.hosting?.isPage ? html`<h1>Dungeon Game</h1>` : nothing}
    ${Object.entries(TABS).filter(isOffered).map(tab)} ${session.hosting?.header?.(session)}
  </div>`;
}
