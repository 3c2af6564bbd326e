/**
 * The opening board as SVG, which CSS puts where the canvas will draw it. The size of the window is not known at
 * build time. So the board is painted at a few sizes, and the nearest one is scaled to fit.
 */

import { Visualizer } from "../../../pkg/dungeon-game.js";
import { type DefaultColors, palette, SCHEMES, type Scheme } from "./palette.js";

/** The sides at which the board is painted, in pixels, each with the smallest board that uses it. */
const SIZES = [
  { side: 250, from: 0 },
  { side: 330, from: 300 },
  { side: 460, from: 380 },
  { side: 620, from: 540 },
  { side: 880, from: 740 },
];
/** Longer than any window. */
const UNLIMITED = 10_000;

/** Where the core puts the grid on a board of this size. The first two rooms give its corner and its scale. */
function gridBox(core: Visualizer, width: number, height: number): { x: number; y: number; w: number; h: number } {
  core.resize(width, height);
  const { cursor, rows, cols } = core.view();
  core.moveCursor(0, 1, false);
  const pitch = core.view().cursor.rect.x - cursor.rect.x;
  core.moveCursor(0, -1, false);
  const gap = (pitch - cursor.rect.width) / 2;
  return { x: cursor.rect.x - gap, y: cursor.rect.y - gap, w: pitch * cols, h: pitch * rows };
}

/** The rules that show one size, inside the margins that the core leaves at that size. */
function placement(core: Visualizer, { side, from }: (typeof SIZES)[number]): string {
  const [narrow, low] = [gridBox(core, side, UNLIMITED), gridBox(core, UNLIMITED, side)];
  const margins = [low.y, side - narrow.x - narrow.w, side - low.y - low.h, narrow.x].map((it) => `${it.toFixed(1)}px`);
  return `@container (min-width:${from}px) and (min-height:${from}px){
    div[class]{display:none} div.side-${side}{display:block;inset:${margins.join(" ")}}}`;
}

function picture(core: Visualizer, side: number, scheme: Scheme, colors: DefaultColors): Element {
  core.setLook(palette(colors, scheme), true);
  const { x, y, w, h } = gridBox(core, side, side);
  const svg = new DOMParser().parseFromString(core.boardSvg(0), "text/html").querySelector("svg");
  if (!svg) throw new Error("The core gave no picture of the board.");
  svg.setAttribute("class", scheme);
  svg.setAttribute("viewBox", `${x} ${y} ${w} ${h}`);
  return svg;
}

/** An element that covers the canvas. It has a shadow root of its own, to keep out the styles of the icons. */
export function stillBoard(colors: DefaultColors): Element {
  const core = new Visualizer();
  core.open(null);
  while (core.work());
  const largest = gridBox(core, UNLIMITED, UNLIMITED);
  const styles = `:host{position:absolute;inset:0;overflow:hidden;container-type:size}
    div{position:absolute}
    svg{position:absolute;inset:0;margin:auto;width:100%;height:100%;overflow:visible;
      max-width:${largest.w}px;max-height:${largest.h}px}
    @media (prefers-color-scheme:dark){.light{display:none}}
    @media not (prefers-color-scheme:dark){.dark{display:none}}
    ${SIZES.map((size) => placement(core, size)).join("")}`;
  const shadow = document.createElement("template");
  shadow.setAttribute("shadowrootmode", "open");
  shadow.content.append(Object.assign(document.createElement("style"), { textContent: styles }));
  for (const { side } of SIZES) {
    const pictures = Object.assign(document.createElement("div"), { className: `side-${side}` });
    pictures.append(...SCHEMES.map((scheme) => picture(core, side, scheme, colors)));
    shadow.content.append(pictures);
  }
  const cover = Object.assign(document.createElement("div"), { className: "still-board" });
  cover.setAttribute("aria-hidden", "true");
  cover.append(shadow);
  return cover;
}
