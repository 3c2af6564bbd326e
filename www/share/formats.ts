/** The kinds of file that a figure can be saved as. */

import type { Figure } from "../../pkg/dungeon-game.js";
import { isSiteChanged } from "../element/site-changed.js";
import type { Task } from "./task.js";

/** The milliseconds for which the last frame stays longer, before an animation starts again. */
const FINAL_PAUSE = 2000;
/** The share of the work that goes to finding the tallest frame. */
const MEASURING = 0.1;

interface Timing {
  firstStep: number;
  /** In milliseconds. */
  stepTime: number;
}

export interface Format {
  label: string;
  extension: string;
  type: string;
  write(figure: Figure, task: Task, timing: Timing): Promise<BlobPart>;
}

/** Gives each frame with its milliseconds, once all frames have the same size. */
async function* framesOf(figure: Figure, task: Task, stepTime: number): AsyncGenerator<[number, number]> {
  const count = figure.frames();
  for (let frame = 0; frame < count; frame++) {
    await task.report((MEASURING * frame) / count);
    figure.makeRoomFor(frame);
  }
  for (let frame = 0; frame < count; frame++) {
    await task.report(MEASURING + ((1 - MEASURING) * frame) / count);
    yield [frame, stepTime + (frame === count - 1 ? FINAL_PAUSE : 0)];
  }
}

/** Gives a function that paints a frame, always on the same canvas. */
function painterOf(figure: Figure): (frame: number) => CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return (frame) => {
    figure.paint(frame, canvas);
    return context;
  };
}

async function toPng({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This browser cannot make a picture of this size. Choose a smaller width.");
  return png;
}

function downloadFailed(error: unknown): never {
  if (isSiteChanged(error)) throw error;
  throw new Error("The encoder could not be downloaded. Check your connection, and try again.");
}

async function gif(figure: Figure, task: Task, { stepTime }: Timing): Promise<BlobPart> {
  const { GifWriter } = await import("./gif.js").catch(downloadFailed);
  await task.report(0);
  const [writer, paint] = [new GifWriter(task.signal), painterOf(figure)];
  for await (const [frame, milliseconds] of framesOf(figure, task, stepTime)) {
    const context = paint(frame);
    await writer.add(context.getImageData(0, 0, context.canvas.width, context.canvas.height), milliseconds);
  }
  return writer.finish();
}

async function animatedSvg(figure: Figure, task: Task, { stepTime }: Timing): Promise<BlobPart> {
  for await (const [frame, milliseconds] of framesOf(figure, task, stepTime)) figure.addSvgFrame(frame, milliseconds);
  return figure.animatedSvg();
}

async function zip(figure: Figure, task: Task, { firstStep }: Timing): Promise<BlobPart> {
  const { ZipWriter } = await import("./zip.js").catch(downloadFailed);
  const [writer, paint] = [new ZipWriter(), painterOf(figure)];
  // With leading zeros, the order of the names is the order of the steps.
  const digits = String(firstStep + figure.frames() - 1).length;
  for await (const [frame] of framesOf(figure, task, 0)) {
    await writer.add(`step-${String(firstStep + frame).padStart(digits, "0")}.png`, await toPng(paint(frame)));
  }
  return writer.finish();
}

const SVG = { extension: "svg", type: "image/svg+xml" };

export const PICTURES: Record<string, Format> = {
  png: { label: "PNG", extension: "png", type: "image/png", write: (figure) => toPng(painterOf(figure)(0)) },
  svg: { label: "SVG", ...SVG, write: async (figure) => figure.svg(0) },
};

export const ANIMATIONS: Record<string, Format> = {
  gif: { label: "GIF", extension: "gif", type: "image/gif", write: gif },
  svg: { label: "Animated SVG", ...SVG, write: animatedSvg },
  zip: { label: "PNGs in a zip", extension: "zip", type: "application/zip", write: zip },
};
