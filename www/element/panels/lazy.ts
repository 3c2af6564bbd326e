import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { isSiteChanged, SITE_CHANGED } from "../site-changed.js";

type Panel<Args extends unknown[]> = (session: Session, ...args: Args) => unknown;

const NOT_DOWNLOADED = "This part could not be downloaded. Check your connection.";

export const reloadButton = (): unknown =>
  html`<button class="primary" @click=${() => location.reload()}>Reload</button>`;

/** A panel that is downloaded when it is first shown. It says that it is loading, and can be tried again. */
export function lazy<Args extends unknown[]>(load: () => Promise<Panel<Args>>): Panel<Args> {
  let panel: Panel<Args> | undefined;
  const progress = (): { isLoading: boolean; failure?: string } => ({ isLoading: false });

  async function start(session: Session): Promise<void> {
    const state = session.state(progress);
    state.isLoading = true;
    try {
      panel = await load();
    } catch (error) {
      state.failure = isSiteChanged(error) ? SITE_CHANGED : NOT_DOWNLOADED;
    }
    state.isLoading = false;
    // The button is about to go, and the keyboard must stay near its place.
    const place = session.root.activeElement?.closest(".lazy")?.parentElement;
    session.render();
    if (panel) place?.querySelector<HTMLElement>("button, a, input, select, textarea")?.focus();
  }

  return (session, ...args) => {
    if (panel) return panel(session, ...args);
    const { isLoading, failure } = session.state(progress);
    if (!failure) {
      if (!isLoading) start(session);
      return html`<p class="quiet" role="status">Loading…</p>`;
    }
    const retry = (): void => {
      if (isLoading) return;
      start(session);
      session.render();
    };
    return html`<div class="lazy">
      <p class="error" role="alert">${failure}</p>
      <button aria-disabled=${isLoading} @click=${retry}>${isLoading ? "Loading…" : "Try again"}</button>
      ${failure === SITE_CHANGED ? reloadButton() : nothing}
    </div>`;
  };
}
