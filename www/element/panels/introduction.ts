/** What the step's card says before the first step: what this is, the question, and the ways in. */

import { html, nothing } from "lit-html";
import type { Session } from "../session.js";
import { guessField, guessRefusal } from "./guess.js";
import { choose } from "./widgets.js";

export const PROBLEM = html`<p class="subject">LeetCode 174 · Dynamic programming</p>
  <p class="lead">
    A knight moves right or down to reach the princess. Each room adds to his health or takes from it, and he dies at 0.
    <b>What is the minimum health that he can start with?</b>
  </p>`;

export function invitation(session: Session): unknown {
  const field = guessField(session);
  const toMyCode = session.shows("tabs")
    ? html`<button class="link" @click=${() => choose(session, "mode", "check")}>Paste your own solution</button>`
    : nothing;
  const hints = [
    field !== nothing && "Guess, then press Play.",
    session.canEdit && "To change a room, pick it and type.",
  ];
  const hint = hints.filter(Boolean).join(" ");
  return html`${field === nothing && toMyCode === nothing ? nothing : html`<div class="row ways-in">${field}${toMyCode}</div>`}
  ${field === nothing ? nothing : guessRefusal(session)}
  ${hint ? html`<p class="quiet invitation">${hint}</p>` : nothing}`;
}
