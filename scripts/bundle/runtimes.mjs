// Fills `dist/runtimes/`, with one folder for each runtime. `www/code/runtimes.ts` downloads them.
// A runtime is prepared once, in a cache, and each build only links its files. So a rebuild takes no longer.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { out } from "./esbuild.mjs";
import { bundleScript } from "./script-text.mjs";

/**
 * @typedef {object} Runtime
 * @property {string[]} sources The files that it is made from. It is prepared again when one of them changes.
 * @property {(folder: string) => Promise<void>} prepare Writes its files into an empty folder.
 */

const CACHE = "node_modules/.cache/runtimes";

/** @type {Runtime} */
const python = {
  sources: ["node_modules/pyodide/package.json", "www/code/python/pyodide.ts"],
  async prepare(folder) {
    const script = await bundleScript("www/code/python/pyodide.ts", {
      external: ["node:*", "ws"],
      define: { "import.meta.url": "location.href" },
    });
    fs.writeFileSync(join(folder, "pyodide.js"), script);
    for (const name of ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"])
      fs.copyFileSync(join("node_modules/pyodide", name), join(folder, name));
  },
};

/**
 * For the builds of one file. The others have it among their own files.
 * @type {Runtime}
 */
const typescript = {
  sources: ["node_modules/sucrase/package.json", "www/code/typescript/translate.ts"],
  async prepare(folder) {
    fs.writeFileSync(join(folder, "translate.js"), await bundleScript("www/code/typescript/translate.ts"));
  },
};

/**
 * Clang's files are stored compressed, so the download is small on any host. Some hosts unpack a file named `.gz`.
 * @type {Runtime}
 */
const cpp = {
  sources: ["node_modules/@yowasp/clang/package.json", "www/code/compiled/clang/clang.ts"],
  async prepare(folder) {
    const options = { external: ["node:*"], define: { "import.meta.url": '"file:///"' } };
    fs.writeFileSync(join(folder, "clang.js"), await bundleScript("www/code/compiled/clang/clang.ts", options));
    const from = "node_modules/@yowasp/clang/gen";
    /** @type {(name: string) => Promise<void>} */
    const pack = async (name) =>
      fs.writeFileSync(join(folder, `${name}.gzip`), await promisify(gzip)(fs.readFileSync(join(from, name))));
    const names = fs.readdirSync(from).filter((name) => !name.endsWith(".js"));
    await Promise.all(names.map(pack));
  },
};

/** @type {Record<string, Runtime>} */
export const RUNTIMES = { python, typescript, cpp };

/**
 * Adds a file that is named after a hash of the others. So the list of files changes whenever one of them does, and a
 * browser can tell that its copy is out of date.
 * @type {(folder: string) => void}
 */
function addVersion(folder) {
  const hash = createHash("sha256");
  for (const file of fs.readdirSync(folder).sort()) hash.update(fs.readFileSync(join(folder, file)));
  const version = hash.digest("hex").slice(0, 16);
  fs.writeFileSync(join(folder, `version-${version}.txt`), version);
}

/**
 * Gives the folder in the cache that holds a runtime. `files.json` is written last, so it marks a complete one.
 * @type {(name: string, runtime: Runtime) => Promise<string>}
 */
async function prepared(name, { sources, prepare }) {
  const hash = createHash("sha256").update(String(prepare)).update(String(addVersion));
  for (const source of sources) hash.update(fs.readFileSync(source));
  const folder = join(CACHE, name, hash.digest("hex").slice(0, 16));
  if (fs.existsSync(join(folder, "files.json"))) return folder;
  fs.rmSync(join(CACHE, name), { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  await prepare(folder);
  addVersion(folder);
  const sizes = fs.readdirSync(folder).map((file) => [file, fs.statSync(join(folder, file)).size]);
  fs.writeFileSync(join(folder, "files.json"), JSON.stringify(Object.fromEntries(sizes)));
  return folder;
}

/** @type {(from: string, to: string) => void} */
function link(from, to) {
  try {
    fs.linkSync(from, to);
  } catch {
    // The cache is on another disk, or this disk has no hard links.
    fs.copyFileSync(from, to);
  }
}

/** @type {() => Promise<void>} */
export async function addRuntimes() {
  fs.rmSync(join(out, "runtimes"), { recursive: true, force: true });
  for (const [name, runtime] of Object.entries(RUNTIMES)) {
    const [from, to] = [await prepared(name, runtime), join(out, "runtimes", name)];
    fs.mkdirSync(to, { recursive: true });
    for (const file of fs.readdirSync(from)) link(join(from, file), join(to, file));
  }
}
