/**
 * Keeps the text of a topic true for the grid in its `<dungeon-game>`. The markup names entries of `FACTS`:
 *
 * - `data-fact="best"` is filled with that fact. `data-fact="answerOf:no-clamp"` passes an argument.
 * - `data-when="best !differs"` is a sentence, shown while `best` exists and `differs` does not hold,
 *   and while every fact inside it can be worked out.
 * - `<input data-sets="cap">` sets that attribute of the element.
 */

import { writeAttribute } from "../element/attributes.js";
import { hostings } from "../element/hosting.js";
import type { DungeonGame } from "../element/index.js";
import { attempt } from "../element/session.js";
import { memoryStore } from "../element/storage.js";
import { FACTS, type Figure, format, roomCount, type Value } from "./facts.js";

/** The page waits while a fact is worked out, so a large pasted grid gets none. */
const MOST_ROOMS = 900;

/** `undefined` if the solver refuses, which is not the same as there being no route. */
export function evaluate(term: string, figure: Figure): Value | undefined {
  const [name = "", argument = ""] = term.split(":");
  const fact = FACTS[name];
  if (!fact) throw new Error(`The lesson has no fact “${name}”.`);
  let value: Value | undefined;
  if (roomCount(figure) <= MOST_ROOMS) {
    attempt(() => {
      value = fact(figure, argument);
    });
  }
  return value;
}

function fill(root: Element, figure: Figure): void {
  const known = new Map<string, Value | undefined>();
  const valueFor = (term: string): Value | undefined => {
    if (!known.has(term)) known.set(term, evaluate(term, figure));
    return known.get(term);
  };
  const holds = (condition: string): boolean => {
    const value = valueFor(condition.replace(/^!/, ""));
    return value !== undefined && (value === null || value === false) === condition.startsWith("!");
  };
  const factsIn = (parent: Element): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>("[data-fact]")];
  for (const blank of factsIn(root)) blank.textContent = format(valueFor(blank.dataset.fact ?? "") ?? "");
  for (const sentence of root.querySelectorAll<HTMLElement>("[data-when]")) {
    const conditions = sentence.dataset.when?.match(/\S+/g) ?? [];
    const isTrue = conditions.every(holds) && factsIn(sentence).every((blank) => blank.textContent);
    sentence.classList.toggle("true", isTrue);
  }
}

/** A button that shows after an edit, and brings back the lesson's own grid. */
function resetButton(root: HTMLElement, game: DungeonGame, update: () => void): HTMLElement {
  const original = ["grid", "step"].map((name) => [name, game.getAttribute(name)] as const);
  const reset = Object.assign(document.createElement("button"), { textContent: "Reset the dungeon", hidden: true });
  game.addEventListener("edit", () => {
    reset.hidden = false;
  });
  reset.addEventListener("click", () => {
    for (const [name, text] of original) writeAttribute(game, name, text);
    // The button is about to be hidden, so the focus must move first.
    root.tabIndex = -1;
    root.focus({ preventScroll: true });
    reset.hidden = true;
    update();
  });
  return reset;
}

export async function connectFigure(topic: HTMLElement, game: DungeonGame): Promise<void> {
  // Walking a dungeon here must not count toward the score in Practice.
  hostings.set(game, { isPage: false, progress: memoryStore() });
  const sliders = topic.querySelectorAll<HTMLInputElement>("[data-sets]");
  const update = (): void => {
    // Another grid clears the element's start, but here the slider owns it.
    for (const slider of sliders) {
      const name = slider.dataset.sets ?? "";
      if (game.getAttribute(name) !== slider.value) game.setAttribute(name, slider.value);
    }
    const { grid } = game;
    if (grid) fill(topic, { grid, game });
  };

  game.addEventListener("edit", update);
  const figure = game.closest("figure");
  figure?.querySelector("figcaption")?.append(resetButton(figure, game, update));
  for (const slider of sliders) slider.addEventListener("input", update);

  // An element that cannot start shows its own error.
  await game.ready.catch(() => {});
  update();
}
