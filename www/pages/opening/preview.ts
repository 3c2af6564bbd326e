/** The picture that a link to the site shows in a chat or a feed: what this is, beside a step of the real board. */

import { Visualizer } from "../../../pkg/dungeon-game.js";
import { COLORS } from "../../element/screen.js";
import { type DefaultColors, palette } from "./palette.js";

/** As the tags in `scripts/bundle/preview-tags.mjs` say. */
const PREVIEW_SIZE = { width: 1200, height: 630 };
/** The middle room is being filled, so the picture shows the method and keeps the answer back. */
const STEP = 5;
const BOARD_SIDE = 570;

function board(colors: Uint32Array): string {
  const core = new Visualizer();
  core.open(null);
  while (core.work());
  core.setLook(colors, true);
  core.resize(BOARD_SIDE, BOARD_SIDE);
  core.seek(STEP);
  return core.boardSvg(0);
}

export function previewSvg(defaults: DefaultColors): string {
  const { width, height } = PREVIEW_SIZE;
  const colors = palette(defaults, "light");
  const hex = (name: string): string => `#${colors[COLORS.indexOf(name)]?.toString(16).padStart(6, "0")}`;
  const line = (y: number, size: number, weight: number, color: string, words: string): string =>
    `<text x="64" y="${y}" font-size="${size}" font-weight="${weight}" fill="${hex(color)}">${words}</text>`;
  const margin = (height - BOARD_SIDE) / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Inter">
    <rect width="${width}" height="${height}" fill="${hex("paper")}"/>
    ${line(205, 32, 700, "accent", "LeetCode 174")}
    ${line(282, 64, 700, "ink", "Dungeon Game")}
    ${line(360, 32, 400, "ink", "Watch dynamic programming")}
    ${line(404, 32, 400, "ink", "fill the table backward.")}
    ${line(468, 32, 400, "muted", "Then paste your own solution.")}
    <g transform="translate(${width - BOARD_SIDE - margin} ${margin})">${board(colors)}</g>
  </svg>`;
}
