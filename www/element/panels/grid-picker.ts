import { nothing } from "lit-html";
import type { Size } from "../../../pkg/dungeon-game.js";
import { option, select } from "./widgets.js";

/** A menu of the grids in one text, or nothing if it has only one. */
export function gridPicker(sizes: Size[], chosen: number, pick: (index: number) => unknown): unknown {
  if (sizes.length < 2) return nothing;
  const options = sizes.map(({ rows, cols }, index) =>
    option(String(index), `Grid ${index + 1} of ${sizes.length}: ${rows} × ${cols}`, String(chosen)),
  );
  return select("Which grid", options, (index) => pick(Number(index)));
}
