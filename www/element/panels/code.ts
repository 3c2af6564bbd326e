import { html, nothing } from "lit-html";
import type { ListingView } from "../../../pkg/dungeon-game.js";
import { copy } from "../save.js";
import type { Session } from "../session.js";
import { paneOf } from "./explanation.js";
import { highlight } from "./highlight.js";
import { followLitLines } from "./lit-line.js";
import { choose, option, select } from "./widgets.js";

const panel = (): { key?: string; listing?: ListingView } => ({});

/** Whether the user has opened the code. Present has a choice of its own, so that it begins without the code. */
const usualChoice = (): { open?: boolean } => ({});
const choiceInPresent = (): { open?: boolean } => ({ open: false });

/** Until the user chooses, the code waits for the first step. */
const opensByItself = (session: Session): boolean =>
  !session.shows("explanation") || (session.view.step > 0 && !session.hosting?.foldsCode?.());

export function code(session: Session): unknown {
  const pane = paneOf(session, 0);
  if (!pane || !session.shows("code")) return nothing;
  const state = session.state(panel);
  // The listing depends on the grid, the settings and the run.
  const { revision, settings, algorithms, stepCount } = session.view;
  const key = JSON.stringify([revision, settings, algorithms, stepCount]);
  if (state.key !== key) Object.assign(state, { key, listing: session.core.listing() });
  if (!state.listing) return nothing;
  const { language, languages, lines } = state.listing;
  const choice = session.state(session.isPresenting ? choiceInPresent : usualChoice);
  const isOpen = choice.open ?? opensByItself(session);
  const toggle = (): void => {
    choice.open = !isOpen;
    session.render();
  };
  const lit = isOpen ? pane.line : undefined;
  followLitLines(session, `${key} ${lit} ${session.view.step}`);

  const onCopy = (event: Event): Promise<void> =>
    copy(session, event.currentTarget as HTMLElement, lines.map((line) => `${line.code}\n`).join(""));
  const tools = html`${select(
    "Language",
    languages.map(([id, name]) => option(id, name, language)),
    (id) => choose(session, "language", id),
    "bare",
  )}
    <button class="link" @click=${onCopy}>Copy</button>`;
  const listing = html`<pre tabindex="0" role="group" aria-label="Listing"><code>${lines.map(({ code, marker }) => html`<span class=${marker === lit ? "lit" : ""}>${highlight(code, language)}\n</span>`)}</code></pre>`;
  return html`<section class="card code ${isOpen ? "open" : ""}" part="card code">
    <div class="heading"><button class="disclose" aria-expanded=${isOpen} @click=${toggle}>Code</button>${isOpen ? tools : nothing}</div>
    ${isOpen ? listing : nothing}
  </section>`;
}
