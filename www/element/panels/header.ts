import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { actWithNote, choose } from "./widgets.js";

const TABS = { watch: "Watch", compare: "Compare", practice: "Practice", check: "My code" };

export function header(session: Session): unknown {
  if (session.isPresenting && session.hosting?.isPage) return html`<h1 class="unseen">Dungeon Game</h1>`;
  if (!session.shows("tabs")) return nothing;
  const current = session.view.mode;
  // On our own pages, Compare may bring a grid on which the mistake is wrong. A host's grid stays.
  const open = (mode: string): boolean =>
    mode === "compare" && session.canEdit && session.hosting?.isPage
      ? actWithNote(session, (core) => core.openCompare())
      : choose(session, "mode", mode);
  const tab = ([mode, label]: [string, string]): unknown =>
    html`<button class="tab" aria-pressed=${mode === current} @click=${() => open(mode)}>${label}</button>`;
  return html`<div class="header" part="tabs">
    ${session.hosting?.isPage ? html`<h1>Dungeon Game</h1>` : nothing}
    ${Object.entries(TABS).map(tab)} ${session.hosting?.header?.(session)}
  </div>`;
}
