// The pages that are served together, and share one wasm file: `index.html` and `lesson.html`.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { out, withWasm } from "./esbuild.mjs";
import { completeIndexPage } from "./index-page.mjs";
import { addLinkPreviews } from "./link-preview.mjs";
import { writeWithRetries } from "./retry-imports.mjs";
import { bundleCss } from "./styles.mjs";

/**
 * A page's script, with each `import()` in a file of its own. Gives the files that it needs at the start.
 * @type {(entry: string) => Promise<string[]>}
 */
async function buildScript(entry) {
  const options = { ...withWasm("fetched"), entryPoints: [entry], splitting: true };
  return writeWithRetries(await build({ ...options, format: "esm", metafile: true, write: false }), entry);
}

/** @type {() => Promise<void>} */
export async function buildSite() {
  const needed = await buildScript("www/pages/page.ts");
  await buildScript("www/lesson/lesson.ts");
  writeFileSync(join(out, "page.css"), bundleCss("www/pages/page.css"));
  writeFileSync(join(out, "lesson.css"), bundleCss("www/lesson/lesson.css"));
  cpSync("www/lesson/lesson.html", join(out, "lesson.html"));
  await addLinkPreviews(await completeIndexPage(needed));
}
