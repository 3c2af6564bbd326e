/** One problem in the list. */

import { html, svg } from "lit-html";
import type { Achievement, PathCard } from "../../pkg/judge.js";
import type { Session } from "../element/session.js";
import { openProblem } from "./next.js";

/** The rows or the columns to draw: those with a read, and at least `least` around the cell. */
function lines(offsets: number[], least: number): number[] {
  let low = Math.min(0, ...offsets);
  let high = Math.max(0, ...offsets);
  while (high - low + 1 < least) {
    if (-low <= high) low--;
    else high++;
  }
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

/** A cell, and the cells that it reads. */
function picture({ reads }: PathCard): unknown {
  const isOneRow = reads.every(([down]) => down === 0);
  const rows = lines(
    reads.map(([down]) => down),
    isOneRow ? 1 : 3,
  );
  const cols = lines(
    reads.map(([, right]) => right),
    isOneRow ? 5 : 3,
  );
  const cell = (row: number, col: number): unknown => {
    const isRead = reads.some(([down, right]) => down === row && right === col);
    const kind = row === 0 && col === 0 ? "own" : isRead ? "read" : "";
    return svg`<rect class=${kind} x=${col + 0.07} y=${row + 0.07} width="0.86" height="0.86" rx="0.2"/>`;
  };
  return html`<svg class="reads" viewBox="${cols[0]} ${rows[0]} ${cols.length} ${rows.length}" aria-hidden="true">${rows.flatMap((row) => cols.map((col) => cell(row, col)))}</svg>`;
}

const mark = (label: string, isEarned: boolean): unknown =>
  html`<span class=${isEarned ? "earned" : ""}><span aria-hidden="true">${isEarned ? "✓" : "○"}</span><span class="unseen">${isEarned ? "" : "Not"}</span> ${label}</span> `;

export function problemCard(session: Session, card: PathCard, marks: Achievement[], isNext: boolean): unknown {
  const isHelped = marks.includes("helped") && !marks.includes("passed");
  return html`<li><button class="card" aria-current=${isNext} @click=${() => openProblem(session, { id: card.id, goal: "watched" })}>
    ${picture(card)}
    <span class="title"><b>${card.title}</b> <small>${card.leetcode}</small></span>
    <span class="quiet">${card.idea}</span>
    <span class="marks">
      ${mark("Watched", marks.includes("watched"))}${mark("Filled", marks.includes("filled"))}
      ${mark(isHelped ? "Passed with Show the change" : "Passed", isHelped || marks.includes("passed"))}
    </span>
  </button></li>`;
}
