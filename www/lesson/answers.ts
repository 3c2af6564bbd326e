/**
 * Shows what a topic holds back until its question is answered:
 *
 * - Its `.answer` elements, which are hidden.
 * - The panels in `data-show`, on a `<dungeon-game>` that is part of the question. That element can then be edited.
 */

import { browserStore } from "../element/storage.js";
import { find } from "./dom.js";

/** The ids of the answered topics, so that Back and a reload find the page as it was. */
const answered = browserStore("lesson", "sessionStorage");
const answeredIds = (): string[] => answered.read()?.match(/\S+/g) ?? [];

export function showAnswer(topic: HTMLElement): void {
  topic.classList.add("answered");
  for (const part of topic.querySelectorAll<HTMLElement>(".answer")) part.hidden = false;
  for (const game of topic.querySelectorAll<HTMLElement>("[data-show]")) {
    game.setAttribute("show", game.dataset.show ?? "");
    game.removeAttribute("readonly");
  }
  answered.write([...new Set(answeredIds()).add(topic.id)].join(" "));
}

export function connectAllAnswers(): void {
  const topics = [...document.querySelectorAll<HTMLElement>(".topic")];
  const saved = answeredIds();
  topics.filter(({ id }) => saved.includes(id)).forEach(showAnswer);
  find(document, "#show-answers").addEventListener("click", () => topics.forEach(showAnswer));
  find(document, "#start-again").addEventListener("click", () => {
    answered.write("");
    location.reload();
  });
}
