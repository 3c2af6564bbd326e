/** The board as a picture for slides. */

import { download } from "../element/save.js";
import type { Session } from "../element/session.js";

export function saveSvg({ core, view }: Session): void {
  download(`dungeon-step-${view.step}.svg`, core.svg(), "image/svg+xml");
}

export function savePng({ core, view }: Session): void {
  const canvas = document.createElement("canvas");
  core.paintFigure(canvas, 3);
  canvas.toBlob((png) => png && download(`dungeon-step-${view.step}.png`, png, "image/png"));
}
