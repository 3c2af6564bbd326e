import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { DungeonGame } from "../element/index.js";
import { saveCsv } from "../element/panels/paste.js";
import { button, checkbox, option, select } from "../element/panels/widgets.js";
import { copy, download } from "../element/save.js";
import type { Session } from "../element/session.js";
import { type Attributes, attributesOf } from "../pages/address.js";
import { savePng, saveSvg } from "./figures.js";
import { handoutPanel } from "./handout.js";
import { embedLink, iframeSnippet, offlineFile, pageLink, scriptSnippet } from "./snippets.js";

/** What an embed shows, and the height that suits that. */
const LAYOUTS: Record<string, { show?: string; height: number }> = {
  Everything: { height: 680 },
  "Board, explanation and controls": { show: "explanation,answer,play,timeline,zoom", height: 620 },
  "Board and controls": { show: "play,timeline,zoom", height: 520 },
  "Board alone": { show: "board", height: 430 },
};

const choices = (): { layout: string; readonly: boolean; autoplay: boolean } => ({
  layout: "Everything",
  readonly: false,
  autoplay: false,
});

function copyable(session: Session, label: string, text: string): unknown {
  const onCopy = (event: Event): Promise<void> => copy(session, event.currentTarget as HTMLElement, text);
  return html`<div class="row">
    <label class="inline grow wide">${label}<textarea rows=${text.split("\n").length} wrap="off" readonly .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
    <button aria-label="Copy ${label}" @click=${onCopy}>Copy</button>
  </div>`;
}

function embedding(session: Session, attributes: Attributes): unknown {
  const chosen = session.state(choices);
  const set = (change: Partial<typeof chosen>): void => {
    Object.assign(chosen, change);
    session.render();
  };
  const height = LAYOUTS[chosen.layout]?.height ?? 680;
  const src = embedLink(attributes);
  // A new frame for each address, since changing a frame's address would add to the browser's history.
  return html`<div class="section">
    <div class="row">
      <b class="grow row-label">Embed</b>
      ${checkbox("Lock editing", chosen.readonly, (readonly) => set({ readonly }))}
      ${checkbox("Autoplay", chosen.autoplay, (autoplay) => set({ autoplay }))}
      ${select(
        "What it shows",
        Object.keys(LAYOUTS).map((name) => option(name, name, chosen.layout)),
        (layout) => set({ layout }),
      )}
    </div>
    <div class="live" .style=${`--height: ${height}px`}>${keyed(src, html`<iframe title="Preview" inert src=${src}></iframe>`)}</div>
    ${copyable(session, "Iframe", iframeSnippet(attributes, height))} ${copyable(session, "Script", scriptSnippet(attributes))}
  </div>`;
}

export function sharePanel(session: Session): unknown {
  // What is shared is one step, so the timeline must hold still.
  if (session.view.playing) queueMicrotask(() => session.act((core) => core.pause()));
  const { layout, readonly, autoplay } = session.state(choices);
  const here = new Map(attributesOf(session.root.host as DungeonGame));
  const embedded = new Map(here);
  const show = LAYOUTS[layout]?.show;
  if (show) embedded.set("show", show);
  if (readonly) embedded.set("readonly", "");
  if (autoplay) embedded.set("autoplay", "");
  const linkable = here.get("grid") !== "too-large";

  const saveOffline = async (): Promise<void> => {
    const whole = linkable ? embedded : new Map(embedded).set("grid", session.core.export("array"));
    try {
      download("dungeon-game.html", await offlineFile([...whole]), "text/html");
      session.finish();
    } catch (error) {
      session.finish(`The file could not be made. ${(error as Error).message}`);
    }
  };
  const tooLarge = html`<div class="row"><p class="grow">This dungeon is too large for a link.</p>${button(session, "Save it as CSV", () => saveCsv(session))}</div>`;
  return html`<div class="section">${linkable ? copyable(session, "Link", pageLink([...here])) : tooLarge}</div>
    <div class="section">
      <div class="row" role="group" aria-label="Download">
        <b class="grow row-label">Download</b>
        <button @click=${saveOffline}>Offline page</button>
        ${button(session, "PNG", () => savePng(session))} ${button(session, "SVG", () => saveSvg(session))}
      </div>
    </div>
    ${handoutPanel(session)}
    ${linkable ? embedding(session, [...embedded]) : nothing}`;
}
