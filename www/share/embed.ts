/** The Embed job of Share: snippets for another page, and a page that works offline. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Session } from "../element/session.js";
import type { Attributes } from "../pages/address.js";
import { Choices, copyable } from "./fields.js";
import { currentView, fitsInLink } from "./link.js";
import { embedLink, iframeSnippet, offlineFile, scriptSnippet } from "./snippets.js";
import { saveButton } from "./task.js";

/** What an embed shows, and the height that suits that. */
const LAYOUTS = {
  Everything: { show: "", height: 680 },
  "Board, explanation and controls": { show: "explanation,answer,play,timeline,zoom", height: 620 },
  "Board and controls": { show: "play,timeline,zoom", height: 520 },
  "Board alone": { show: "board", height: 430 },
};
const THEMES = { light: "Light", dark: "Dark", auto: "As the reader’s system" };

interface State {
  layout: keyof typeof LAYOUTS;
  theme: string;
  readonly: boolean;
  autoplay: boolean;
}

/** Most pages that hold an embed stay light on a dark system. */
const initial = (): State => ({ layout: "Everything", theme: "light", readonly: false, autoplay: false });

function snippets(session: Session, attributes: Attributes, height: number): unknown {
  const src = embedLink(attributes);
  // A new frame for each address, since changing a frame's address would add to the browser's history.
  return html`${copyable(session, "Iframe", "Copy iframe", iframeSnippet(attributes, height))}
    ${copyable(session, "Script", "Copy script", scriptSnippet(attributes))}
    <div class="live" .style=${`--height: ${height}px`}>${keyed(src, html`<iframe title="Preview" inert src=${src}></iframe>`)}</div>`;
}

export function embedPanel(session: Session): unknown {
  const choices = new Choices(session, initial);
  const { layout, theme, readonly, autoplay } = choices.state;
  const { show, height } = LAYOUTS[layout];
  const view = currentView(session).set("theme", theme);
  if (show) view.set("show", show);
  if (readonly) view.set("readonly", "");
  if (autoplay) view.set("autoplay", "");

  const offline = async (): Promise<File> => {
    const whole = fitsInLink(view) ? view : new Map(view).set("grid", session.core.export("array"));
    return new File([await offlineFile([...whole])], "dungeon-game.html", { type: "text/html" });
  };
  const layouts = Object.fromEntries(Object.keys(LAYOUTS).map((name) => [name, name]));
  return html`<div class="section">
      <div class="choices">${choices.menu("What it shows", "layout", layouts)} ${choices.menu("Colours", "theme", THEMES)}</div>
      <div class="row">${choices.checkbox("Lock editing", "readonly")} ${choices.checkbox("Autoplay", "autoplay")}</div>
      ${fitsInLink(view) ? snippets(session, [...view], height) : html`<p>This dungeon is too large for a snippet.</p>`}
    </div>
    <div class="section">
      <div class="row"><p class="grow quiet">One file that needs no network.</p>${saveButton(session, "Offline page", offline)}</div>
    </div>`;
}
