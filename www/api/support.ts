/** The oldest browsers that can run the core. */

const TOO_OLD = "This browser is too old. Use Chrome 96, Firefox 89 or Safari 16.4, or a later version.";

/** The module `(func (param externref) (result v128) (i8x16.splat (i32.const 0)))`. */
const PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** Throws unless WebAssembly is there, with the two newest features that the core uses: SIMD and reference types. */
export function requireSupport(): void {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is turned off in this browser.");
  if (!WebAssembly.validate(Uint8Array.from(PROBE))) throw new Error(TOO_OLD);
}
