// Fills `dist/runtimes/`, with one folder for each runtime. `www/code/runtimes.ts` downloads them.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { out } from "./esbuild.mjs";
import { bundleScript } from "./script-text.mjs";
import { downloadWheels, WHEEL_FILES } from "./wheels.mjs";

/**
 * @typedef {object} Runtime
 * @property {string} entry The source of its script. `NAME.ts` becomes `NAME.js`.
 * @property {import("esbuild").BuildOptions} [options]
 * @property {string[]} files The other files that it needs.
 * @property {boolean} [isPacked] Whether those are stored compressed, so that the download is small on any host.
 */

const CACHE = "node_modules/.cache/packed";
const CLANG = "node_modules/@yowasp/clang/gen";

/** @type {Record<string, Runtime>} */
export const RUNTIMES = {
  python: {
    entry: "www/code/python/pyodide.ts",
    options: { external: ["node:*", "ws"], define: { "import.meta.url": "location.href" } },
    files: [
      ...["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `node_modules/pyodide/${name}`),
      ...WHEEL_FILES,
    ],
  },
  // For the builds of one file. The others have it among their own files.
  typescript: { entry: "www/code/typescript/translate.ts", files: [] },
  cpp: {
    entry: "www/code/compiled/clang/clang.ts",
    options: { external: ["node:*"], define: { "import.meta.url": '"file:///"' } },
    files: fs
      .readdirSync(CLANG)
      .filter((name) => !name.endsWith(".js"))
      .map((name) => `${CLANG}/${name}`),
    isPacked: true,
  },
};

/**
 * Compresses a file, and gives the path of the result. This is the only slow step, so only this is cached. The key is
 * the file's content, which is all that the result depends on.
 * @type {(file: string) => Promise<string>}
 */
async function packed(file) {
  const bytes = fs.readFileSync(file);
  const result = join(CACHE, createHash("sha256").update(bytes).digest("hex"));
  if (fs.existsSync(result)) return result;
  fs.mkdirSync(CACHE, { recursive: true });
  fs.writeFileSync(`${result}.part`, await promisify(gzip)(bytes));
  fs.renameSync(`${result}.part`, result);
  return result;
}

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

/** @type {(folder: string, runtime: Runtime) => Promise<void>} */
async function writeRuntime(folder, { entry, options, files, isPacked }) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(join(folder, `${basename(entry, ".ts")}.js`), await bundleScript(entry, options));
  for (const file of files) {
    // Some hosts unpack a file named `.gz`.
    if (isPacked) fs.copyFileSync(await packed(file), join(folder, `${basename(file)}.gzip`));
    else fs.copyFileSync(file, join(folder, basename(file)));
  }
  addVersion(folder);
  const sizes = fs.readdirSync(folder).map((file) => [file, fs.statSync(join(folder, file)).size]);
  fs.writeFileSync(join(folder, "files.json"), JSON.stringify(Object.fromEntries(sizes)));
}

/** @type {() => Promise<void>} */
export async function addRuntimes() {
  await downloadWheels();
  fs.rmSync(join(out, "runtimes"), { recursive: true, force: true });
  await Promise.all(
    Object.entries(RUNTIMES).map(([name, runtime]) => writeRuntime(join(out, "runtimes", name), runtime)),
  );
}
