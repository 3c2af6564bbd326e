import { html, nothing } from "lit-html";
import type { ListingView } from "../../../pkg/dungeon-game.js";
import { copy } from "../save.js";
import type { Session } from "../session.js";
import { withJudge } from "../with-judge.js";
import { paneOf } from "./explanation.js";
import { highlight } from "./highlight.js";
import { lazy } from "./lazy.js";
import { followLitLines } from "./lit-line.js";
import { relatedId } from "./problem.js";
import { choose, option, select } from "./widgets.js";

const panel = (): { key?: string; listing?: ListingView } => ({});

/** Whether the user has opened the code. Present has a choice of its own, so that it begins without the code. */
const usualChoice = (): { open?: boolean } => ({});
const choiceInPresent = (): { open?: boolean } => ({ open: false });

/** Until the user chooses, the code waits for the first step. */
const opensByItself = (session: Session): boolean =>
  !session.shows("explanation") || (session.view.step > 0 && !session.hosting?.foldsCode?.());

let study: typeof import("./study.js") | undefined;

/** The other problems' listings are not in the first download. */
const download = lazy(async () => {
  study = await withJudge(import("./study.js"));
  return () => nothing;
});

function listingOf(session: Session): ListingView | undefined {
  const state = session.state(panel);
  // The listing depends on the grid, the settings and the run.
  const { revision, settings, algorithms, stepCount } = session.view;
  const key = JSON.stringify([revision, settings, algorithms, stepCount, study !== undefined]);
  if (state.key !== key) {
    const problem = relatedId(session);
    state.key = key;
    state.listing = problem ? study?.listing(problem, settings.language) : session.core.listing();
  }
  return state.listing;
}

function tools(session: Session, { language, languages, lines }: ListingView): unknown {
  const onCopy = (event: Event): Promise<void> =>
    copy(session, event.currentTarget as HTMLElement, lines.map((line) => `${line.code}\n`).join(""));
  const options = languages.map(([id, name]) => option(id, name, language));
  return html`${select("Language", options, (id) => choose(session, "language", id), "bare")}
    <button class="link" @click=${onCopy}>Copy</button>`;
}

const text = ({ language, lines }: ListingView, lit?: string): unknown =>
  html`<pre tabindex="0" role="group" aria-label="Listing"><code>${lines.map(({ code, marker }) => html`<span class=${marker === lit ? "lit" : ""}>${highlight(code, language)}\n</span>`)}</code></pre>`;

export function code(session: Session): unknown {
  const pane = paneOf(session, 0);
  if (!pane || !session.shows("code")) return nothing;
  const listing = listingOf(session);
  // Another problem's listing is that of its table.
  if (session.view.problem ? pane.calls : !listing) return nothing;
  const choice = session.state(session.isPresenting ? choiceInPresent : usualChoice);
  const isOpen = choice.open ?? opensByItself(session);
  const toggle = (): void => {
    choice.open = !isOpen;
    session.render();
  };
  const lit = isOpen ? pane.line : undefined;
  followLitLines(session, `${session.state(panel).key} ${lit} ${session.view.step}`);
  return html`<section class="card code ${isOpen ? "open" : ""}" part="card code">
    <div class="heading"><button class="disclose" aria-expanded=${isOpen} @click=${toggle}>Code</button>${isOpen && listing ? tools(session, listing) : nothing}</div>
    ${!isOpen ? nothing : listing ? text(listing, lit) : download(session)}
  </section>`;
}
