/** `index.html`: the element, with a link to the lesson and Share. */

import { html, nothing } from "lit-html";
import { hostings } from "../element/hosting.js";
import "../element/index.js";
import { lazy } from "../element/panels/lazy.js";
import { saveCsv } from "../element/panels/paste.js";
import { menu, notice } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import { followAddress } from "./address.js";

const share = lazy(async () => (await import("../share/panel.js")).sharePanel);

function header(session: Session): unknown {
  return html`<a class="tab" href="lesson.html">Lesson</a>${menu(session, "share", "Share", () => share(session), "end")}`;
}

function banner(session: Session): unknown {
  if (session.root.host.getAttribute("grid") !== "too-large" || session.refusal) return nothing;
  return notice(
    "This dungeon is too large for a link, so a reload will not bring it back.",
    html`<button @click=${() => saveCsv(session)}>Save it as a file</button>`,
  );
}

const element = document.querySelector("dungeon-game");
if (element) {
  hostings.set(element, { isPage: true, hasTabs: true, header, banner, lesson: "lesson.html" });
  followAddress(element);
}
