import { html, nothing } from "lit-html";
import { gridChoice } from "../input/loading.js";
import { entryOf, setEntry } from "../input/typing.js";
import type { Session } from "../session.js";
import { gridPicker } from "./grid-picker.js";
import { iconButton, notice } from "./widgets.js";

/** What went wrong, what was assumed, and what is taking time. */
export function notices(session: Session): unknown {
  const { notice: latest, view, hosting } = session;
  const dismiss = iconButton(session, "close", "Dismiss", () => session.notify(""));
  const discard = iconButton(session, "close", "Discard what was typed", () => setEntry(session, "idle"));
  const retry = html`<button data-next-focus @click=${() => session.act((core) => core.retry())}>Solve it</button>`;
  const errors = [
    notice(attributeRefusal(session), nothing, "error"),
    notice(view.stopped, view.cancelled ? retry : nothing, "error"),
    notice(entryOf(session).refusal, discard, "error"),
    notice(latest?.isError && latest.text, dismiss, "error"),
  ];
  const choice = gridChoice(session);
  const picker = choice && gridPicker(choice.sizes, choice.index, choice.pick);
  const hasOneAlgorithm = view.mode === "compare" && view.fitting.length === 1;
  return html`<div class="notices ${session.menu ? "floating" : ""}">
    <div role="alert">${errors}</div>
    <div role="status">${notice(!latest?.isError && latest?.text, [picker, dismiss])}${notice(hasOneAlgorithm && "Only one algorithm fits these rules, so both sides are the same.")}${hosting?.banner?.(session)}</div>
  </div>`;
}

/** Why a link or an attribute was refused, and that the board therefore shows something else. */
function attributeRefusal(session: Session): string | undefined {
  const { refusal, view } = session;
  if (session.refuses("grid")) {
    return `${refusal} The board shows ${view.example ? `“${view.example}”` : "the previous grid"} instead.`;
  }
  if (!session.refuses("settings")) return refusal;
  return `${refusal} The board uses the ${view.attributes.length > 0 ? "previous" : "default"} settings instead.`;
}
