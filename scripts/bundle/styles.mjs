// Bundles a stylesheet, and rewrites what the oldest supported browsers cannot read, such as `light-dark()`.
import { bundle } from "lightningcss";

/** @type {(major: number, minor?: number) => number} */
const version = (major, minor = 0) => (major << 16) | (minor << 8);

/** The same as in `www/api/support.ts`. */
const targets = { chrome: version(96), firefox: version(89), safari: version(16, 4), ios_saf: version(16, 4) };

/** @type {(filename: string) => string} */
export const bundleCss = (filename) => bundle({ filename, targets, minify: true }).code.toString();
