/** The Problems tab. */

import { html, nothing } from "lit-html";
import { type NextStep, nextStep, type PathCard, pathCards } from "../../pkg/judge.js";
import { allEarned } from "../element/marks.js";
import { download } from "../element/save.js";
import { savedWorkOf } from "../element/saved-work.js";
import type { Session } from "../element/session.js";
import { problemCard } from "./card.js";
import { openProblem } from "./next.js";
import { loadWork, saveWork } from "./work-file.js";

let cards: PathCard[] | undefined;

/** How the last Load my work ended. */
const loading = (): { text?: string; isError?: boolean } => ({});

function continueCard(session: Session, next?: NextStep): unknown {
  if (!next)
    return html`<section class="card continue"><p class="lead"><b>You have passed every problem.</b></p></section>`;
  return html`<section class="card continue">
    <div class="grow"><p class="lead"><b>Next: ${next.title}</b></p><p>${next.text}</p></div>
    <button class="primary" @click=${() => openProblem(session, next)}>Continue</button>
  </section>`;
}

async function load(session: Session, file?: File): Promise<void> {
  if (!file) return;
  Object.assign(session.state(loading), await loadWork(session, file));
  session.render();
}

function myWork(session: Session): unknown {
  const { text, isError } = session.state(loading);
  const picker = (): HTMLInputElement | null => session.root.querySelector(".my-work input");
  const onPick = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    await load(session, input.files?.[0]);
    // The same file may be chosen again.
    input.value = "";
  };
  const isUnsaved = savedWorkOf(session).failure !== undefined;
  return html`<section class="my-work">
    <div class="row">
      <p class="grow ${isUnsaved ? "error" : "quiet"}">${isUnsaved ? "This browser cannot save all your work. Download it before you leave." : "Your marks and your code are kept only in this browser."}</p>
      <button @click=${() => download("dungeon-game-work.json", saveWork(session), "application/json")}>Download my work</button>
      <button @click=${() => picker()?.click()}>Load my work</button>
      <input type="file" accept=".json,application/json" hidden @change=${onPick} />
    </div>
    <p role="status" class=${isError ? "error" : ""}>${text ?? nothing}</p>
  </section>`;
}

export function problemsTab(session: Session): unknown {
  cards ??= pathCards();
  const all = cards;
  const earned = allEarned(session);
  const next = nextStep(earned);
  const item = (card: PathCard): unknown => {
    const marks = earned.filter(({ problem }) => problem === card.id).map(({ mark }) => mark);
    return problemCard(session, card, marks, card.id === next?.id);
  };
  const group = (title: string): unknown =>
    html`<h2>${title}</h2><ol>${all.filter((card) => card.group === title).map(item)}</ol>`;
  return html`<div class="problems" @drop=${(event: DragEvent) => load(session, event.dataTransfer?.files[0])}>
    ${continueCard(session, next)} ${[...new Set(all.map((card) => card.group))].map(group)} ${myWork(session)}
  </div>`;
}
