// `dist/lib`: the npm package's modules, for the user's own bundler or for Node.
import { join } from "node:path";
import { build } from "esbuild";
import { out, withWasm } from "./esbuild.mjs";

/** @type {() => Promise<import("esbuild").Metafile>} */
export async function buildLibrary() {
  const { metafile } = await build({
    ...withWasm("inlined"),
    entryPoints: { index: "www/api/index.ts", element: "www/element/index.ts" },
    outdir: join(out, "lib"),
    format: "esm",
    splitting: true,
    conditions: ["inlined", "split"],
    external: ["lit-html"],
    metafile: true,
  });
  return metafile;
}
