// The builds that need no other file: the one-tag script, `embed.html` and the SCORM package.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleToText, out, withWasm } from "./esbuild.mjs";
import { packScorm } from "./scorm.mjs";

/** A browser that cannot even read the script can still run this. */
const IF_TOO_OLD = `<script>if(!window.customElements||!customElements.get("dungeon-game"))
document.body.textContent="The Dungeon Game did not start. It needs Chrome 96, Firefox 89 or Safari 16.4, or a later version."</script>`;

/** @type {(entry: string, template: string) => Promise<string>} */
async function pageWithScript(entry, template) {
  const script = await bundleToText(entry, withWasm("inlined"));
  return readFileSync(template, "utf8").replace("<!-- script -->", () => `<script>${script}</script>${IF_TOO_OLD}`);
}

/** @type {() => Promise<void>} */
export async function buildSingleFiles() {
  const [script, embed, course] = await Promise.all([
    // A classic script is read in its page's charset, and esbuild escapes to ASCII everywhere but in tagged templates.
    bundleToText("www/element/index.ts", { ...withWasm("inlined"), supported: { "template-literal": false } }),
    pageWithScript("www/pages/embed.ts", "www/pages/embed.html"),
    pageWithScript("www/scorm/sco.ts", "www/scorm/sco.html"),
  ]);
  writeFileSync(join(out, "dungeon-game.js"), script);
  writeFileSync(join(out, "embed.html"), embed);
  writeFileSync(join(out, "dungeon-game-scorm.zip"), packScorm(course));
}
