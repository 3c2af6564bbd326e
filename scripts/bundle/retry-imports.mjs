// Replaces each `import()` in a split bundle with `importModule`, which can be called again after a failure.
// Only the bundler knows the names of the files, so this cannot be written in the source.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { bundleToText } from "./esbuild.mjs";

/** @typedef {import("esbuild").Metafile["outputs"]} Outputs */

/** @type {(outputs: Outputs, file: string, kind: import("esbuild").ImportKind) => string[]} */
const importsOf = (outputs, file, kind) =>
  (outputs[file]?.imports ?? []).filter((it) => it.kind === kind && !it.external).map((it) => it.path);

/**
 * The files that the browser loads along with `file`.
 * @type {(outputs: Outputs, file: string) => Set<string>}
 */
function loadedWith(outputs, file) {
  const files = new Set([file]);
  for (const each of files) for (const next of importsOf(outputs, each, "import-statement")) files.add(next);
  files.delete(file);
  return files;
}

/**
 * Writes the files of a bundle that was built from `entry`. Gives the names of the other scripts that it needs at the start.
 * @type {(bundle: import("esbuild").BuildResult<{ metafile: true, write: false }>, entry: string) => Promise<string[]>}
 */
export async function writeWithRetries({ metafile: { outputs }, outputFiles }, entry) {
  const helper = await bundleToText("www/pages/import-module.ts", { globalName: "retrying" });
  const page = Object.keys(outputs).find((file) => outputs[file]?.entryPoint === entry) ?? "";
  const atStart = loadedWith(outputs, page);
  for (const file of Object.keys(outputs)) {
    const built = outputFiles.find(({ path }) => path === resolve(file));
    if (!built) continue;
    const later = new Set(importsOf(outputs, file, "dynamic-import"));
    let text = built.text;
    for (const module of later) {
      const shared = [...loadedWith(outputs, module)].filter((it) => !atStart.has(it));
      const [name, ...others] = [module, ...shared].map((it) => `"./${basename(it)}"`);
      text = text.replaceAll(`import(${name})`, `retrying.importModule(import.meta.url,${name},[${others}])`);
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, later.size > 0 ? helper + text : built.contents);
  }
  return [...atStart].map((file) => basename(file));
}
