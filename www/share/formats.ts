/** The kinds of file that a figure can be saved as. */

import type { Figure } from "../../pkg/dungeon-game.js";
import { isSiteChanged } from "../element/site-changed.js";
import type { Task } from "./task.js";

/** The share of the work that goes to finding the tallest step. */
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

/** Gives each step, once all have the same size. */
async function* stepsOf(figure: Figure, task: Task): AsyncGenerator<number> {
  const count = figure.steps();
  for (let step = 0; step < count; step++) {
    await task.report((MEASURING * step) / count);
    figure.makeRoomFor(step);
  }
  for (let step = 0; step < count; step++) {
    await task.report(MEASURING + ((1 - MEASURING) * step) / count);
    yield step;
  }
}

/** Gives each frame of the motion, by its number within the step that the figure has just made. */
async function* framesOf(figure: Figure, task: Task, stepTime: number): AsyncGenerator<number> {
  for await (const step of stepsOf(figure, task)) {
    const count = figure.makeFrames(step, stepTime);
    for (let frame = 0; frame < count; frame++) yield frame;
  }
}

const newContext = (): CanvasRenderingContext2D =>
  document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

async function toPng(figure: Figure, step: number, { canvas } = newContext()): Promise<Blob> {
  figure.paint(step, canvas);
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
  const [writer, context] = [new GifWriter(task.signal), newContext()];
  for await (const frame of framesOf(figure, task, stepTime)) {
    const milliseconds = figure.paintFrame(frame, context.canvas);
    await writer.add(context.getImageData(0, 0, context.canvas.width, context.canvas.height), milliseconds);
  }
  return writer.finish();
}

async function animatedSvg(figure: Figure, task: Task, { stepTime }: Timing): Promise<BlobPart> {
  for await (const frame of framesOf(figure, task, stepTime)) figure.addSvgFrame(frame);
  return figure.animatedSvg();
}

async function zip(figure: Figure, task: Task, { firstStep }: Timing): Promise<BlobPart> {
  const { ZipWriter } = await import("./zip.js").catch(downloadFailed);
  const [writer, context] = [new ZipWriter(), newContext()];
  // With leading zeros, the order of the names is the order of the steps.
  const digits = String(firstStep + figure.steps() - 1).length;
  for await (const step of stepsOf(figure, task)) {
    await writer.add(`step-${String(firstStep + step).padStart(digits, "0")}.png`, await toPng(figure, step, context));
  }
  return writer.finish();
}

const SVG = { extension: "svg", type: "image/svg+xml" };

export const PICTURES: Record<string, Format> = {
  png: { label: "PNG", extension: "png", type: "image/png", write: (figure) => toPng(figure, 0) },
  svg: { label: "SVG", ...SVG, write: async (figure) => figure.svg(0) },
};

export const ANIMATIONS: Record<string, Format> = {
  gif: { label: "GIF", extension: "gif", type: "image/gif", write: gif },
  svg: { label: "Animated SVG", ...SVG, write: animatedSvg },
  zip: { label: "PNGs in a zip", extension: "zip", type: "application/zip", write: zip },
};
