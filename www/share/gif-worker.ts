/**
 * The worker of `gif.ts`. It answers each frame with nothing, and `null` with the finished file.
 * A frame holds only the pixels that it changes, and has a palette of its own for them.
 */

import { GIFEncoder, nearestColorIndex, quantize, type Rgb } from "gifenc";
import type { GifFrame } from "./gif.js";

/** The place in each palette of the pixels that stay as they were. */
const UNCHANGED = 0;
/** The commonest colours are kept exact, so that no trace shows where a text was painted over. */
const EXACT_COLORS = 63;
const OTHER_COLORS = 64;
/** The GIF disposal method that leaves a frame in place under the next. */
const KEEP = 1;

const encoder = GIFEncoder();
let previous: Uint32Array | undefined;

const toRgb = (pixel: number): Rgb => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** A palette for some pixels, and the place in it of each of their colours. */
function paletteOf(pixels: number[]): { palette: Rgb[]; places: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colors = [...counts].sort((a, b) => b[1] - a[1]).map(([color]) => color);
  const others = Uint32Array.from(colors.slice(EXACT_COLORS));
  const palette = colors.slice(0, EXACT_COLORS).map(toRgb);
  if (others.length > 0) palette.push(...quantize(new Uint8Array(others.buffer), OTHER_COLORS));
  const places = new Map(colors.map((color) => [color, 1 + nearestColorIndex(palette, toRgb(color))]));
  return { palette: [[0, 0, 0], ...palette], places };
}

function add({ image, milliseconds }: GifFrame): void {
  const pixels = new Uint32Array(image.data.buffer);
  const changed: number[] = [];
  for (let index = 0; index < pixels.length; index++) {
    if (!previous || pixels[index] !== previous[index]) changed.push(index);
  }
  const { palette, places } = paletteOf(changed.map((index) => pixels[index] as number));
  const indexed = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (const index of changed) indexed[index] = places.get(pixels[index] as number) as number;
  const options = { palette, delay: milliseconds, transparent: !!previous, transparentIndex: UNCHANGED, dispose: KEEP };
  encoder.writeFrame(indexed, image.width, image.height, options);
  previous = pixels;
}

self.onmessage = ({ data: frame }: MessageEvent<GifFrame | null>) => {
  if (frame) add(frame);
  else encoder.finish();
  self.postMessage(frame ? undefined : encoder.bytes());
};
