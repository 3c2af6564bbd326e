/** `index.html`: the element, with a link to the lesson and Share. */

import { html, nothing } from "lit-html";
import { hostings } from "../element/hosting.js";
import "../element/index.js";
import { lazy } from "../element/panels/lazy.js";
import { saveCsv } from "../element/panels/paste.js";
import { menu, notice } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import { followAddress } from "./address.js";
import type { LargeGrid } from "./large-grid.js";
import { lastView } from "./last-view.js";

const share = lazy(async () => (await import("../share/panel.js")).sharePanel);

function header(session: Session): unknown {
  return html`<a class="tab" href="lesson.html">Lesson</a>${menu(session, "share", "Share", () => share(session), "end")}`;
}

const STORAGE_NOTES = {
  saving: "Saving it in this browser…",
  kept: "It is kept only in this browser.",
  refused: "This browser cannot keep it, so a reload will lose it.",
};

function banner(session: Session, { status }: LargeGrid): unknown {
  if (session.root.host.getAttribute("grid") !== "too-large" || session.refusal) return nothing;
  return notice(
    `This dungeon is too large for a link. ${STORAGE_NOTES[status]}`,
    html`<button @click=${() => saveCsv(session)}>Save it as a file</button>`,
  );
}

const element = document.querySelector("dungeon-game");
if (element) {
  const { largeGrid, keepLargeGrid, fragment } = followAddress(element);
  hostings.set(element, {
    isPage: true,
    hasTabs: true,
    header,
    lesson: "lesson.html",
    banner: (session) => banner(session, largeGrid),
    keepLargeGrid,
  });
  addEventListener("pagehide", () => lastView.write(fragment() ?? ""));
}
