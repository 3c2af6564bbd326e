// Lets each `import()` of a split bundle be tried again after a failure, through `www/pages/import-module.ts`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { transform } from "esbuild";
import MagicString from "magic-string";

/** @typedef {import("esbuild").Metafile["outputs"]} Outputs */

const HELPER = resolve("www/pages/import-module.ts");

/**
 * Each `import()` of a fixed path in a module.
 * @type {(code: string) => { path: string, start: number, end: number }[]}
 */
function dynamicImports(code) {
  /** @type {ReturnType<typeof dynamicImports>} */
  const found = [];
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ImportExpression({ source, start, end }) {
      if (source.type === "Literal") found.push({ path: String(source.value), start, end });
    },
  });
  return found;
}

/**
 * Loads `import("./a.js")` as `importModule("www/a.ts", () => import("./a.js"))`. The bundler then splits it as usual.
 * @type {import("esbuild").Plugin}
 */
export const retryImports = {
  name: "retry-imports",
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path: importer }) => {
      const source = readFileSync(importer, "utf8");
      if (importer === HELPER || !source.includes("import(")) return undefined;
      const tsconfigRaw = readFileSync("www/tsconfig.json", "utf8");
      const { code } = await transform(source, { loader: "ts", sourcefile: importer, tsconfigRaw });
      const module = new MagicString(code);
      for (const { path, start, end } of dynamicImports(code)) {
        const target = await plugin.resolve(path, { kind: "dynamic-import", importer, resolveDir: dirname(importer) });
        const name = relative(".", target.path).split(sep).join("/");
        module.prependRight(start, `importModule(${JSON.stringify(name)}, () => `).appendLeft(end, ")");
      }
      if (module.hasChanged()) module.append(`import { importModule } from ${JSON.stringify(HELPER)};`);
      return { contents: module.toString(), loader: "js" };
    });
  },
};

/**
 * The files that the browser loads along with `file`.
 * @type {(outputs: Outputs, file: string) => Set<string>}
 */
function loadedWith(outputs, file) {
  const files = new Set([file]);
  for (const each of files) {
    for (const { path, kind, external } of outputs[each]?.imports ?? []) {
      if (kind === "import-statement" && !external) files.add(path);
    }
  }
  files.delete(file);
  return files;
}

/**
 * The statement that names the files of each module that is loaded on demand. They are known only after bundling.
 * @type {(outputs: Outputs, page: string) => string}
 */
function listOfParts(outputs, page) {
  const atStart = loadedWith(outputs, page);
  /** @type {Record<string, string[]>} */
  const parts = {};
  for (const [file, { entryPoint }] of Object.entries(outputs)) {
    if (!entryPoint || file === page) continue;
    const shared = [...loadedWith(outputs, file)].filter((other) => !atStart.has(other));
    parts[entryPoint] = [file, ...shared].map((path) => basename(path));
  }
  return `globalThis.DUNGEON_GAME_PARTS=${JSON.stringify(parts)};\n`;
}

/**
 * Writes the files of a bundle that was built from `entry`. The list of parts goes in the page's own script, so that a
 * cache cannot mix two versions of them. Gives the names of the other scripts that the page needs at the start.
 * @type {(bundle: import("esbuild").BuildResult<{ metafile: true, write: false }>, entry: string) => string[]}
 */
export function writeWithParts({ metafile: { outputs }, outputFiles }, entry) {
  const page = Object.keys(outputs).find((file) => outputs[file]?.entryPoint === entry) ?? "";
  for (const file of outputFiles) {
    mkdirSync(dirname(file.path), { recursive: true });
    writeFileSync(file.path, file.path === resolve(page) ? listOfParts(outputs, page) + file.text : file.contents);
  }
  return [...loadedWith(outputs, page)].map((file) => basename(file));
}
