/** `index.html`: the element, with a link to the lesson and Share. */

import { html, nothing } from "lit-html";
import { hostings } from "../element/hosting.js";
import "../element/index.js";
import { lazy } from "../element/panels/lazy.js";
import { saveCsv } from "../element/panels/paste.js";
import { menu, notice } from "../element/panels/widgets.js";
import type { Session } from "../element/session.js";
import { browserStore } from "../element/storage.js";
import { type Address, followAddress } from "./address.js";
import { lastView } from "./last-view.js";
import { fetchOtherPartsWhenIdle } from "./when-idle.js";

const share = lazy(async () => (await import("../share/panel.js")).sharePanel);

function header(session: Session): unknown {
  return html`<a class="tab" href="lesson.html">Lesson</a>${menu(session, "share", "Share", () => share(session), "end")}`;
}

const STORAGE_NOTES = {
  saving: "Saving it in this browser…",
  kept: "It is kept only in this browser.",
  refused: "This browser cannot keep it, so a reload will lose it.",
};

/** With this many other large grids in the browser, the page offers to delete them. The largest takes 16 MB. */
const MANY = 8;

function otherGridsNotice(session: Session, address: Address): unknown {
  const { status, others } = address.largeGrid;
  if (others.length < (status === "refused" ? 1 : MANY)) return nothing;
  const onClick = async (): Promise<void> => {
    if (!confirm("Delete the other large dungeons in this browser? Their links will no longer open.")) return;
    await address.deleteOtherGrids();
    session.render();
  };
  return notice(
    `Other large dungeons in this browser: ${others.length}.`,
    html`<button @click=${onClick}>Delete them</button>`,
  );
}

function banner(session: Session, address: Address): unknown {
  if (session.root.host.getAttribute("grid") !== "too-large" || session.refusal) return nothing;
  const tooLarge = notice(
    `This dungeon is too large for a link. ${STORAGE_NOTES[address.largeGrid.status]}`,
    html`<button @click=${() => saveCsv(session)}>Save it as a file</button>`,
  );
  return [tooLarge, otherGridsNotice(session, address)];
}

const element = document.querySelector("dungeon-game");
if (element) {
  const address = followAddress(element, browserStore("inputs", "sessionStorage"));
  const { keepLargeGrid, restoreInputs, fragment } = address;
  hostings.set(element, {
    isPage: true,
    panels: ["tabs", "problems"],
    header,
    lesson: "lesson.html",
    banner: (session) => banner(session, address),
    keepLargeGrid,
    restoreInputs,
  });
  addEventListener("pagehide", () => lastView.write(fragment() ?? ""));
  fetchOtherPartsWhenIdle(element);
}
