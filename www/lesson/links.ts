/** Makes the lesson's links to the main page lead back to the grid and the settings that the user left there. */

import { Visualizer } from "../../pkg/dungeon-game.js";
import { init, isLoaded } from "../api/load.js";
import { attempt } from "../element/session.js";
import { SETTINGS } from "../element/settings.js";
import { type Attributes, toFragment } from "../pages/address.js";
import { lastView } from "../pages/last-view.js";

const isSetting = ([name]: Attributes[number]): boolean => Object.hasOwn(SETTINGS, name);

/** The settings after these choices, as the page's own tabs would make them. Until the core loads, the choices alone. */
function afterChoosing(settings: Attributes, choices: Attributes): Attributes {
  if (!isLoaded()) return choices;
  const core = new Visualizer();
  const refusal = attempt(() => {
    core.configure(
      settings.map(([name]) => name),
      settings.map(([, text]) => text),
    );
    for (const choice of choices) core.choose(...choice);
  });
  const { attributes } = core.view();
  core.free();
  return refusal ? choices : attributes;
}

function fragmentFor(choices: Attributes, left: URLSearchParams): string {
  const mode = new Map(choices).get("mode") ?? "watch";
  // A step belongs to one mode's timeline.
  const keepsStep = mode === (left.get("mode") ?? "watch");
  const others = [...left].filter((it) => !isSetting(it) && (keepsStep || !["step", "where"].includes(it[0])));
  return toFragment([
    ...others,
    ...afterChoosing([...left].filter(isSetting), [...new Map(choices).set("mode", mode)]),
  ]);
}

export function connectLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="index.html"]')) {
    const choices = [...new URLSearchParams(link.hash.slice(1))];
    // A link that asks for more than a tab has its own subject.
    if (choices.some(([name]) => name !== "mode" && name !== "exercise")) continue;
    const update = (): void => {
      const left = lastView.read();
      if (left) link.hash = fragmentFor(choices, new URLSearchParams(left));
    };
    update();
    addEventListener("pageshow", update);
    init().then(update, () => {});
  }
}
