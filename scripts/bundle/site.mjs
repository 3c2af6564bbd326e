// The pages that are served together, and share one wasm file: `index.html` and `lesson.html`.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { out, withWasm } from "./esbuild.mjs";
import { completeIndexPage } from "./index-page.mjs";
import { addLinkPreviews } from "./link-preview.mjs";
import { retryImports, writeWithParts } from "./retry-imports.mjs";
import { bundleCss } from "./styles.mjs";

/**
 * A page's script, with each `import()` in a file of its own. `needed` names those that it needs at the start.
 * @type {(entry: string) => Promise<{ needed: string[], metafile: import("esbuild").Metafile }>}
 */
async function buildScript(entry) {
  const options = { ...withWasm("fetched"), entryPoints: [entry], splitting: true };
  const plugins = [...(options.plugins ?? []), retryImports];
  const bundle = await build({ ...options, plugins, format: "esm", metafile: true, write: false });
  return { needed: writeWithParts(bundle, entry), metafile: bundle.metafile };
}

/** @type {() => Promise<import("esbuild").Metafile[]>} */
export async function buildSite() {
  const page = await buildScript("www/pages/page.ts");
  const lesson = await buildScript("www/lesson/lesson.ts");
  writeFileSync(join(out, "page.css"), bundleCss("www/pages/page.css"));
  writeFileSync(join(out, "lesson.css"), bundleCss("www/lesson/lesson.css"));
  cpSync("www/lesson/lesson.html", join(out, "lesson.html"));
  await addLinkPreviews(await completeIndexPage(page.needed));
  return [page.metafile, lesson.metafile];
}
