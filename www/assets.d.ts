// What the bundler makes of these files.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.hpp" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*?script" {
  export const text: string;
  export const hash: string;
}

// These packages have no types of their own.
declare module "lodash";
declare module "pyodide/pyodide.asm.mjs";

/** A file's name or its gzipped bytes, as the build chooses. */
declare module "*.wasm" {
  const asset: unknown;
  export default asset;
}
