// What a link to the site shows in a chat or a feed: `preview.png`, and the tags that name it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { out } from "./esbuild.mjs";
import { editPage } from "./pages.mjs";
import { setPreviewTags } from "./preview-tags.mjs";

/** @type {(name: string) => Buffer} */
const readFromPackage = (name) => readFileSync(new URL(import.meta.resolve(name)));

/**
 * The fonts come from a package, so the picture is the same on every machine.
 * @type {(svg: string) => Promise<Uint8Array>}
 */
async function toPng(svg) {
  await initWasm(readFromPackage("@resvg/resvg-wasm/index_bg.wasm"));
  const fontBuffers = [400, 700].map((weight) =>
    readFromPackage(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`),
  );
  return new Resvg(svg, { font: { fontBuffers } }).render().asPng();
}

/**
 * Writes the picture, and puts the tags in each page.
 * @type {(svg: string) => Promise<void>}
 */
export async function addLinkPreviews(svg) {
  writeFileSync(join(out, "preview.png"), await toPng(svg));
  for (const file of ["index.html", "lesson.html"]) {
    editPage(file, (select) => setPreviewTags(select, file, process.env.SITE_URL));
  }
}
