// Decodes saved animations, and compares their frames. A picture is `{ width, height, data }`, with RGBA bytes.
import { GifReader } from "omggif";

/** The milliseconds of each frame, and what a viewer shows after each frame that lasts at least `least`. */
export function decodeGif(bytes, least = 0) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const screen = new Uint8Array(4 * width * height);
  const [frames, times] = [[], []];
  for (let index = 0; index < reader.numFrames(); index++) {
    const { delay, disposal } = reader.frameInfo(index);
    if (disposal > 1) throw new Error("This decoder knows only frames that stay in place.");
    reader.decodeAndBlitFrameRGBA(index, screen);
    times.push(10 * delay);
    if (10 * delay >= least) frames.push({ width, height, data: screen.slice() });
  }
  return { frames, times, loops: reader.loopCount() === 0 };
}

/** A PNG, as the browser decodes it. */
export async function decodePng(page, bytes) {
  const { width, height, url } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([context.getImageData(0, 0, width, height).data]));
    await new Promise((loaded) => reader.addEventListener("load", loaded));
    return { width, height, url: reader.result };
  }, Buffer.from(bytes).toString("base64"));
  return { width, height, data: Buffer.from(url.split(",")[1], "base64") };
}

/** The number of pixels of `part` that differ by more than `tolerance` from `whole`, with `part` placed at x and y. */
export function differences(whole, part, { x = 0, y = 0, tolerance = 40 } = {}) {
  let count = 0;
  for (let row = 0; row < part.height; row++) {
    for (let col = 0; col < part.width; col++) {
      const [a, b] = [4 * ((y + row) * whole.width + x + col), 4 * (row * part.width + col)];
      const isNear = (channel) => Math.abs(whole.data[a + channel] - part.data[b + channel]) <= tolerance;
      if (!(isNear(0) && isNear(1) && isNear(2) && isNear(3))) count++;
    }
  }
  return count;
}

/** The index of the picture that is most like `wanted`. */
export function nearest(pictures, wanted) {
  const counts = pictures.map((it) => differences(it, wanted, { tolerance: 12 }));
  return counts.indexOf(Math.min(...counts));
}
