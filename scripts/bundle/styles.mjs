// Bundles a stylesheet, and rewrites what the oldest supported browsers cannot read, such as `light-dark()`.
import { bundle, Features, transform } from "lightningcss";
import { addFallbacks } from "./css-fallbacks.mjs";

/** @type {(major: number, minor?: number) => number} */
const version = (major, minor = 0) => (major << 16) | (minor << 8);

/** The same as in `www/api/support.ts`. */
const targets = { chrome: version(96), firefox: version(89), safari: version(16, 4), ios_saf: version(16, 4) };

/** @type {Map<string, string>} */
const bundles = new Map();

/**
 * Bundles each file once, however many builds import it.
 * @type {(filename: string) => string}
 */
export function bundleCss(filename) {
  const known = bundles.get(filename);
  if (known !== undefined) return known;
  const { code } = bundle({ filename, targets, minify: true });
  // The first pass has rewritten the colour schemes, and a second would do so again.
  const options = { filename, code, targets, minify: true, exclude: Features.LightDark };
  const css = transform({ ...options, visitor: addFallbacks }).code.toString();
  bundles.set(filename, css);
  return css;
}

/** @type {(color: import("lightningcss").CssColor) => number} */
function rgbOf(color) {
  if (typeof color === "string" || color.type !== "rgb") throw new Error("A colour of the palette must be in sRGB.");
  return (color.r << 16) | (color.g << 8) | color.b;
}

/**
 * The default of each `var(--dg-NAME, light-dark(…))` in a stylesheet, by its name, as 0xRRGGBB.
 * @type {(filename: string) => Record<string, { light: number, dark: number }>}
 */
export function defaultColors(filename) {
  /** @type {ReturnType<typeof defaultColors>} */
  const colors = {};
  /** @type {(variable: import("lightningcss").Variable) => void} */
  function note({ name, fallback }) {
    const color = fallback?.find((token) => token.type === "color")?.value;
    if (typeof color !== "object" || color.type !== "light-dark" || !name.ident.startsWith("--dg-")) return;
    colors[name.ident.slice("--dg-".length)] = { light: rgbOf(color.light), dark: rgbOf(color.dark) };
  }
  bundle({ filename, visitor: { Variable: note } });
  return colors;
}
