// Trunk's post-build hook: turns the wasm and `www/` into everything in `dist/`.
// Run by hand, it bundles `www/` again with the last wasm built.
import { buildLibrary } from "./bundle/library.mjs";
import { writeNotices } from "./bundle/notices.mjs";
import { addRuntimes } from "./bundle/runtimes.mjs";
import { buildSingleFiles } from "./bundle/single-files.mjs";
import { buildSite } from "./bundle/site.mjs";
import { takeWasm } from "./bundle/wasm.mjs";

await takeWasm();
const [site, singleFiles, library] = await Promise.all([
  buildSite(),
  buildSingleFiles(),
  buildLibrary(),
  addRuntimes(),
]);
await writeNotices([...site, ...singleFiles, library]);
