/** Importing this registers `<dungeon-game>`. On a server it does nothing. */

import { DungeonGame } from "./dungeon-game.js";
import { supplyMissingMethods } from "./polyfills.js";

export type { Score } from "../../pkg/dungeon-game.js";
export type { CheckOptions, CheckResult, PlayOptions, PlayResult } from "../code/result.js";
export type { DungeonGameEvents } from "./dungeon-game.js";
export { DungeonGame };

// Sites with instant navigation run their scripts again on every page.
if (globalThis.customElements && !customElements.get("dungeon-game")) {
  supplyMissingMethods();
  customElements.define("dungeon-game", DungeonGame);
}

declare global {
  interface HTMLElementTagNameMap {
    "dungeon-game": DungeonGame;
  }
}
