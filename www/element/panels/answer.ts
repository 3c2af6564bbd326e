import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { PaneView, Tradeoff } from "../../../pkg/dungeon-game.js";
import { jump } from "../input/keys.js";
import type { Session } from "../session.js";
import { paneOf, staleness } from "./explanation.js";
import { guessReply } from "./guess.js";
import { mistakeLink, relatedLink } from "./problem.js";
import { button, choose, iconButton, textOf } from "./widgets.js";

export function answer(session: Session, index: number): unknown {
  const pane = paneOf(session, index);
  if (!pane || !session.shows("answer")) return nothing;
  const { report, mode } = session.view;
  const comparing = mode === "compare";
  return html`<section class="card answer ${staleness(session)}" part="card answer">
    <div class="result">
      <p><span class="quiet">${pane.resultLabel}</span><strong class=${pane.result && pane.verdict?.wrong ? "wrong" : ""}>${pane.result ?? "?"}</strong></p>
      ${pane.result ? nothing : jumpToAnswer(session)}
      ${counters(session, pane)}
    </div>
    ${guessReply(session)}
    ${report && index === session.view.reportPane ? html`<p class="report">${report}</p>` : nothing}
    ${verdict(session, pane, index)}
    ${pane.kind === "contrast" ? relatedLink(session, index) : mistakeLink(session)}
    ${pane.tradeoff.length > 0 ? tradeoff(session, pane.tradeoff) : nothing}
    ${pane.chart && !comparing ? html`<small>${pane.chart}</small><canvas class="chart" data-pane=${index} role="img" aria-label=${pane.chart}></canvas>` : nothing}
    ${pane.start && session.shows("rules") ? startSlider(session, ...pane.start) : nothing}
  </section>`;
}

/** One choice for both sides of Compare, since their counters are read together. */
const counterChoice = (): { open: boolean } => ({ open: false });

function counters(session: Session, pane: PaneView): unknown {
  if (pane.counters.length === 0) return nothing;
  const choice = session.state(counterChoice);
  const toggle = (): void => {
    choice.open = !choice.open;
    session.render();
  };
  const rows = pane.counters.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`);
  return html`<div class="counters">
    <button class="disclose" aria-expanded=${choice.open} @click=${toggle}>Counters</button>
    ${choice.open ? html`<dl>${rows}</dl>` : nothing}
  </div>`;
}

function jumpToAnswer(session: Session): unknown {
  if (!session.shows("play") && !session.shows("timeline")) return nothing;
  return button(session, "Jump to the answer", (core) => jump(core, session.view.chapters[0]?.len ?? 0), "link jump");
}

function verdict(session: Session, { verdict }: PaneView, index: number): unknown {
  if (!verdict) return nothing;
  const { wrong, text, step } = verdict;
  const id = session.view.algorithms[index] ?? "";
  // One button for both, so that it keeps the focus when breaking the mistake turns it into the other.
  const breakIt = (): boolean => session.act((core) => (session.view.problem ? core.showMistake() : core.breakIt(id)));
  const onClick = (): unknown => (step === undefined ? breakIt() : showWhere(session, index));
  const canShrink = wrong && session.view.shrinkable && session.canEdit && !session.view.problem;
  return html`<div class="row verdict">
    <p class=${wrong ? "error grow" : "grow"}>${text}</p>
    ${step !== undefined || (!wrong && session.canEdit) ? html`<button data-next-focus @click=${onClick}>${wrong ? "Show where" : "Break it"}</button>` : nothing}
    ${canShrink ? button(session, "Shrink this grid", (core) => core.shrinkFor(id)) : nothing}
  </div>`;
}

/** On a phone the button is below its board, which may be out of sight. */
export function showWhere(session: Session, pane: number): void {
  session.act((core) => core.showWhere(pane));
  session.root.querySelector(`.board canvas[data-pane="${pane}"]`)?.scrollIntoView({ block: "nearest" });
}

function tradeoff(session: Session, points: Tradeoff[]): unknown {
  const allowed = session.view.settings.potions ?? 0;
  const chosen = points.findLast(({ potions }) => potions <= allowed);
  const bar = (point: Tradeoff): unknown =>
    html`<button aria-pressed=${point === chosen} aria-label="${point.potions} drinks: start with ${point.health}"
      .style=${`--share: ${point.health / (points[0]?.health ?? 1)}`} @click=${() => choose(session, "potions", String(point.potions))}>
      <b>${point.health}</b><i></i><small>${point.potions}</small>
    </button>`;
  return html`<small>Minimum starting health for each number of drinks. Pick one to walk it.</small><div class="bars">${points.map(bar)}</div>`;
}

function startSlider(session: Session, start: number, most: number): unknown {
  const isTried = session.view.settings.start !== undefined;
  return html`<div class="start">
    <span class="quiet">Try a start</span>
    <input type="range" aria-label="Try a start" min="1" max=${most} .value=${live(String(start))} @input=${(event: Event) => choose(session, "start", BigInt(Number(textOf(event))).toString())} />
    <b>${start}</b>
    ${iconButton(session, "close", "Clear the tried start", (core) => core.choose("start"), isTried)}
  </div>`;
}
