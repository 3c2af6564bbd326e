// The package has no types of its own. These are the parts that are used.
declare module "gifenc" {
  export type Rgb = [red: number, green: number, blue: number];

  interface FrameOptions {
    palette: Rgb[];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexed: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, colors: number): Rgb[];
  export function nearestColorIndex(palette: Rgb[], color: Rgb): number;
}
