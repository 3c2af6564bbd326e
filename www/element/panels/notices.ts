import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { button, iconButton, notice } from "./widgets.js";

/** What went wrong, what was assumed, and what is taking time. */
export function notices(session: Session): unknown {
  const { notice: latest, refusal, view, hosting } = session;
  const dismiss = iconButton(session, "close", "Dismiss", () => session.notify(""));
  const retry = view.cancelled ? button(session, "Solve it", (core) => core.retry()) : nothing;
  const hasNoRival = view.mode === "compare" && view.fitting.length === 1;
  return html`<div class="notices ${session.menu ? "floating" : ""}">
    <div role="alert">${notice(refusal, nothing, "error")}${notice(view.stopped, retry, "error")}${notice(latest?.isError && latest.text, dismiss, "error")}</div>
    <div role="status">${notice(!latest?.isError && latest?.text, dismiss)}${notice(hasNoRival && "Only one algorithm fits these rules, so both sides are the same.")}${hosting?.banner?.(session)}</div>
  </div>`;
}
