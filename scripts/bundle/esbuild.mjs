// The bundler's settings, which every part of `dist/` shares.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { SOURCE_LOADERS, scriptAsText } from "./script-text.mjs";
import { bundleCss } from "./styles.mjs";

/** The folder to write to. Trunk moves its staging folder to `dist/` when the hook has succeeded. */
export const out = process.env.TRUNK_STAGING_DIR ?? "dist";

/**
 * The syntax is older than any supported browser, so that a browser which is too old can still run the script and say so.
 * @type {import("esbuild").BuildOptions}
 */
export const common = { bundle: true, minify: true, target: "es2020", outdir: out, logLevel: "error" };

/**
 * The bundle of one entry point, as text.
 * @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>}
 */
export async function bundleToText(entry, options) {
  const { outputFiles = [] } = await build({ ...common, ...options, entryPoints: [entry], write: false });
  return outputFiles[0]?.text ?? "";
}

/**
 * A stylesheet imported by a script is a string. A shadow root can adopt that under a strict CSP.
 * @type {import("esbuild").Plugin}
 */
const cssAsText = {
  name: "css-as-text",
  setup: (plugin) => plugin.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: bundleCss(path), loader: "text" })),
};

/** @type {Uint8Array | undefined} */
let packedWasm;

/** @type {import("esbuild").Plugin} */
const wasmAsGzippedBytes = {
  name: "wasm-as-gzipped-bytes",
  setup: (plugin) =>
    plugin.onLoad({ filter: /whole_bg\.wasm$/ }, ({ path }) => {
      packedWasm ??= gzipSync(readFileSync(path), { level: 9 });
      return { contents: packedWasm, loader: "binary" };
    }),
};

/**
 * A script that carries its wasm has one module in place of the site's two, so that no code is in it twice.
 * @type {import("esbuild").Plugin}
 */
const oneModule = {
  name: "one-module",
  setup: (plugin) =>
    plugin.onResolve({ filter: /\/pkg\/(dungeon-game|judge)\.js$/ }, () => ({ path: resolve("pkg/whole.js") })),
};

/** The plugins of every script. */
const plugins = [cssAsText, scriptAsText];

/**
 * The settings for a script whose wasm is either fetched from beside it or inlined in it.
 * @type {(wasm: "fetched" | "inlined") => import("esbuild").BuildOptions}
 */
export const withWasm = (wasm) => ({
  ...common,
  conditions: [wasm],
  loader: { ".wasm": "file", ".html": "text", ...SOURCE_LOADERS },
  assetNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  plugins: wasm === "inlined" ? [...plugins, oneModule, wasmAsGzippedBytes] : plugins,
});
