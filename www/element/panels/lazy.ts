import { html } from "lit-html";
import type { Session } from "../session.js";

type Panel<Args extends unknown[]> = (session: Session, ...args: Args) => unknown;

/** A panel that is downloaded when it is first shown. It says that it is loading, and can be tried again. */
export function lazy<Args extends unknown[]>(load: () => Promise<Panel<Args>>): Panel<Args> {
  let panel: Panel<Args> | undefined;
  const progress = (): { isLoading: boolean; hasFailed: boolean } => ({ isLoading: false, hasFailed: false });

  async function start(session: Session): Promise<void> {
    const state = session.state(progress);
    state.isLoading = true;
    panel = await load().catch(() => panel);
    Object.assign(state, { isLoading: false, hasFailed: !panel });
    // The button is about to go, and the keyboard must stay near its place.
    const place = session.root.activeElement?.closest(".lazy")?.parentElement;
    session.render();
    if (panel) place?.querySelector<HTMLElement>("button, a, input, select, textarea")?.focus();
  }

  return (session, ...args) => {
    if (panel) return panel(session, ...args);
    const { isLoading, hasFailed } = session.state(progress);
    if (!hasFailed) {
      if (!isLoading) start(session);
      return html`<p class="quiet" role="status">Loading…</p>`;
    }
    const retry = (): void => {
      if (isLoading) return;
      start(session);
      session.render();
    };
    return html`<div class="lazy">
      <p class="error" role="alert">This part could not be downloaded. Check your connection.</p>
      <button aria-disabled=${isLoading} @click=${retry}>${isLoading ? "Loading…" : "Try again"}</button>
    </div>`;
  };
}
