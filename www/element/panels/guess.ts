/** The reader's guess: a field before the run, and the reply once the run has found the answer. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Session } from "../session.js";
import { onEnter, textOf } from "./widgets.js";

/** A guess is asked for only where the run can be played to its answer. */
export function guessField(session: Session): unknown {
  const { guess } = session.view;
  if (!guess || !session.shows("answer") || !session.shows("play")) return nothing;
  const play = (): unknown => guess.refusal || session.act((core) => core.play());

  return html`<label class="guess">Your guess
    <input type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off" maxlength="24" .value=${live(guess.text)}
      aria-invalid=${guess.refusal !== undefined} aria-describedby="guess-refusal" @keydown=${onEnter(play)}
      @input=${(event: Event) => session.act((core) => core.guess(textOf(event)))} />
  </label>`;
}

export const guessRefusal = ({ view }: Session): unknown =>
  html`<p id="guess-refusal" class="quiet error" aria-live="polite">${view.guess?.refusal ?? nothing}</p>`;

/** For the answer's card. */
export function guessReply({ view }: Session): unknown {
  const { guess, step } = view;
  if (guess?.reply) return html`<p class="reply guessed ${guess.reply.right ? "right" : ""}">${guess.reply.text}</p>`;
  if (!guess?.text.trim() || step === 0) return nothing;
  const text = guess.refusal ? `Your guess cannot be checked. ${guess.refusal}` : `Your guess: ${guess.text}`;
  return html`<p class="quiet guessed">${text}</p>`;
}

/** Whether this is the step that answers the guess. */
export const isAnsweringGuess = ({ view }: Session): boolean =>
  view.guess?.reply !== undefined && view.step === view.chapters[0]?.len;

/** On a phone the answer's card may be out of sight, so the step's card has the reply in brief. */
export function guessBadge({ view }: Session): unknown {
  const reply = view.guess?.reply;
  return reply ? html`<span class="badge guess-badge ${reply.right ? "right" : ""}">${reply.brief}</span>` : nothing;
}
