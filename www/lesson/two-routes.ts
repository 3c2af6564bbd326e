/** The central figure: the reader keeps one of two routes, and then changes the last demon. */

import { html, render } from "lit-html";
import { type BetterRoute, compareTwoRoutes, twoRoutesSvg } from "../../pkg/dungeon-game.js";
import { guard } from "../api/traps.js";
import type { DungeonGame } from "../element/index.js";
import { COLORS, readColors } from "../element/screen.js";
import { showAnswer } from "./answers.js";
import { find } from "./dom.js";
import { format } from "./facts.js";

const VERDICTS: Record<BetterRoute, string> = { a: "A is better", b: "B is better", neither: "Equal" };

/** The last room's value, when its demon takes this much. */
const roomOf = (damage: number): number => 0 - damage;
const compare = (damage: number): ReturnType<typeof compareTwoRoutes> => guard(() => compareTwoRoutes(roomOf(damage)));

/** The colours of the other boards, with those of the two headings for the routes. */
function colors(game: DungeonGame, headings: Element): Uint32Array {
  const all = readColors(find(game.shadowRoot ?? game, ".probes"));
  const [a = 0, b = 0] = readColors(headings);
  all[COLORS.indexOf("accent")] = a;
  all[COLORS.indexOf("chosen")] = b;
  return all;
}

function result(damage: number): unknown {
  const { finish, better } = compare(damage);
  const cause = damage > 0 ? html`The last demon takes <b>${damage}</b>.` : "The last room is empty.";
  const verdict = better === "neither" ? "They are equal" : VERDICTS[better];
  return html`${cause} To finish, <b class="a">A</b> must start with <b>${finish[0]}</b>, and <b class="b">B</b> with
    <b>${finish[1]}</b>. <strong class=${better}>${verdict}.</strong>`;
}

/** The slider's track, in one part for each run of values with the same better route. */
function zones(mostDamage: number): unknown {
  const winners = Array.from({ length: mostDamage + 1 }, (_, damage) => compare(damage).better);
  return [...new Set(winners)].map(
    (better) =>
      html`<span class=${better} .style=${`flex: ${winners.filter((it) => it === better).length}`}>${VERDICTS[better]}</span>`,
  );
}

function connectChoices(topic: HTMLElement, figure: HTMLElement): void {
  const choices = [...figure.querySelectorAll<HTMLElement>("[aria-pressed]")];
  for (const button of figure.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      for (const choice of choices) choice.setAttribute("aria-pressed", String(choice === button));
      showAnswer(topic);
      find(figure, ".kept").textContent = button.dataset.reason ?? "";
      for (const part of [".outcome", ".boards", ".demon-slider"]) {
        find(figure, part).scrollIntoView({ block: "nearest" });
      }
    });
  }
}

export async function connectTwoRoutes(): Promise<void> {
  const topic = find(document, "#forward");
  const figure = find(topic, ".two-routes");
  const [boards, slider] = [find(figure, ".boards"), find<HTMLInputElement>(figure, "input")];
  // This element is never hidden, so its colours can always be read.
  const game = find<DungeonGame>(document, "#rules dungeon-game");
  connectChoices(topic, figure);
  try {
    await game.ready;
  } catch (error) {
    boards.textContent = (error as Error).message;
    return;
  }

  const paint = (): void => {
    const palette = colors(game, find(figure, ".headings"));
    const { clientWidth, clientHeight } = boards;
    boards.innerHTML = guard(() => twoRoutesSvg(roomOf(slider.valueAsNumber), palette, clientWidth, clientHeight));
  };
  const describe = (): void => {
    const damage = slider.valueAsNumber;
    render(result(damage), find(figure, ".result"));
    find(figure, ".last-room").textContent = format(roomOf(damage));
    slider.setAttribute("aria-valuetext", `It takes ${damage}`);
  };

  const { start, health } = compare(slider.valueAsNumber);
  figure.querySelectorAll(".so-far").forEach((line, route) => {
    render(html`Starts with <b>${start[route]}</b>, and has <b>${health[route]}</b> here.`, line as HTMLElement);
  });
  render(zones(Number(slider.max)), find(figure, ".zones"));
  describe();
  slider.addEventListener("input", describe);
  slider.addEventListener("input", paint);
  new ResizeObserver(paint).observe(boards);
  // The probes' colours have a transition, so a change of theme fires this event.
  game.shadowRoot?.addEventListener("transitionend", paint);
}
