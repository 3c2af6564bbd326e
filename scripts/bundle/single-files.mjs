// The builds that need no other file: the one-tag script, `embed.html` and the SCORM package.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { asComment, noticesText } from "../licences/notices.mjs";
import { out, withWasm } from "./esbuild.mjs";
import { worksIn } from "./notices.mjs";
import { packScorm } from "./scorm.mjs";

/** A browser that cannot even read the script can still run this. */
const IF_TOO_OLD = `<script data-dungeon-game>if(!window.customElements||!customElements.get("dungeon-game"))
document.body.textContent="The Dungeon Game did not start. It needs Chrome 96, Firefox 89 or Safari 16.4, or a later version."</script>`;

/**
 * A script with the wasm inside it. It ends with its notices, so they go wherever it is copied.
 * @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<{ script: string, notices: string, metafile: import("esbuild").Metafile }>}
 */
async function buildScript(entry, options) {
  const settings = { ...withWasm("inlined"), ...options, entryPoints: [entry] };
  const { outputFiles, metafile } = await build({ ...settings, write: false, metafile: true });
  const notices = noticesText({ "In this program:": await worksIn([metafile]) });
  return { script: outputFiles[0]?.text + asComment(notices), notices, metafile };
}

/**
 * The offline file takes the scripts that have `data-dungeon-game`, and no others.
 * @type {(template: string, script: string) => string}
 */
function pageWithScript(template, script) {
  const scripts = `<script data-dungeon-game>${script}</script>${IF_TOO_OLD}`;
  return readFileSync(template, "utf8").replace("<!-- script -->", () => scripts);
}

/** @type {() => Promise<import("esbuild").Metafile[]>} */
export async function buildSingleFiles() {
  const [element, embed, course] = await Promise.all([
    // A classic script is read in its page's charset, and esbuild escapes to ASCII everywhere but in tagged templates.
    buildScript("www/element/index.ts", { supported: { "template-literal": false } }),
    buildScript("www/pages/embed.ts"),
    buildScript("www/scorm/sco.ts"),
  ]);
  const coursePage = pageWithScript("www/scorm/sco.html", course.script);
  writeFileSync(join(out, "dungeon-game.js"), element.script);
  writeFileSync(join(out, "embed.html"), pageWithScript("www/pages/embed.html", embed.script));
  writeFileSync(join(out, "dungeon-game-scorm.zip"), packScorm(coursePage, course.notices));
  return [element.metafile, embed.metafile, course.metafile];
}
