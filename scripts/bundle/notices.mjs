// Gathers the licences of what each part of `dist/` has bundled, and writes the notices.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { asFile, distinct, NOTICES, noticesText } from "../licences/notices.mjs";
import { bundledFiles, cratesOf, packagesOf, WORKS_LIST } from "../licences/works.mjs";
import { out } from "./esbuild.mjs";
import { RUNTIMES } from "./runtimes.mjs";
import { metafileOfScript } from "./script-text.mjs";
import { wheelsOf } from "./wheels.mjs";

/** @typedef {import("esbuild").Metafile} Metafile */
/** @typedef {import("../licences/works.mjs").Work} Work */

/** @type {Work[] | undefined} */
let crates;

/**
 * Includes the files of the scripts that were imported as text.
 * @type {(metafiles: Metafile[]) => Promise<string[]>}
 */
async function filesIn(metafiles) {
  const files = metafiles.flatMap(bundledFiles);
  const scripts = files.filter((file) => file.endsWith("?script")).map((file) => resolve(file.replace("?script", "")));
  return scripts.length > 0 ? [...files, ...(await filesIn(await Promise.all(scripts.map(metafileOfScript))))] : files;
}

/**
 * The works in these bundles, and in the wasm that comes with them.
 * @type {(metafiles: Metafile[]) => Promise<Work[]>}
 */
export async function worksIn(metafiles) {
  crates ??= cratesOf("crates/wasm");
  return [...packagesOf(await filesIn(metafiles)), ...crates];
}

/**
 * `runtimes/` has notices of its own too, since a host may copy that folder alone.
 * @type {(metafiles: Metafile[]) => Promise<void>}
 */
export async function writeNotices(metafiles) {
  /** @type {Record<string, Work[]>} */
  const runtimes = {};
  for (const [name, { entry, files }] of Object.entries(RUNTIMES)) {
    const bundled = bundledFiles(await metafileOfScript(entry));
    runtimes[`In runtimes/${name}/, which the npm package does not have:`] = [
      ...packagesOf([...files, ...bundled]),
      ...wheelsOf(files),
    ];
  }
  const all = { "In the pages, the scripts and the npm package:": await worksIn(metafiles), ...runtimes };
  writeFileSync(join(out, NOTICES), asFile(noticesText(all)));
  writeFileSync(join(out, "runtimes", NOTICES), asFile(noticesText(runtimes)));
  writeFileSync(WORKS_LIST, JSON.stringify(distinct(Object.values(all).flat())));
}
