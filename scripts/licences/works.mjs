// Finds the work of others in what the build makes: packages from esbuild's metafiles, and crates from Cargo.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { COMPILED_PACKAGES, RUST_LIBRARY } from "./compiled-in.mjs";

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {string} [version]
 * @property {string} licence An SPDX expression, or empty if it declares none.
 * @property {string} source Where its source code is.
 * @property {string[]} texts Its licences and notices.
 */

/** @typedef {{ id: string, name: string, version: string, license: string | null, manifest_path: string }} Crate */

/** Where the build lists all that it has bundled, for `check.mjs`. */
export const WORKS_LIST = "pkg/bundled-works.json";

const TARGET = "wasm32-unknown-unknown";

/**
 * Where there is a choice that includes MIT, we take it, and leave out the texts of the other choices.
 * @type {(folder: string, licence: string) => string[]}
 */
function textsIn(folder, licence) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile());
  const names = files.map((file) => file.name).filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name));
  const choices = licence.split(" AND ")[0] ?? "";
  const takesMit = /\bMIT\b/.test(choices) && / OR /.test(choices) && names.some((name) => /MIT/.test(name));
  const taken = takesMit ? names.filter((name) => !/-(APACHE|ZLIB|0BSD)/.test(name)) : names;
  return taken.sort().map((name) => readFileSync(join(folder, name), "utf8"));
}

/** @type {(folder: string) => Work[]} */
function worksInPackage(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = typeof license === "string" ? license : "";
  const compiled = COMPILED_PACKAGES[name];
  const source = compiled?.source ?? `https://www.npmjs.com/package/${name}/v/${version}`;
  const texts = compiled?.texts ?? textsIn(folder, licence);
  return [{ name, version, licence, source, texts }, ...(compiled?.parts ?? [])];
}

/**
 * The files that have code in a bundle. One that was read but shaken out has none.
 * @type {(metafile: import("esbuild").Metafile) => string[]}
 */
export function bundledFiles({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.filter(([, input]) => input.bytesInOutput > 0).map(([file]) => file);
}

/**
 * The packages that these files belong to, with what is compiled into them.
 * @type {(files: string[]) => Work[]}
 */
export function packagesOf(files) {
  const folders = files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().flatMap(worksInPackage);
}

/**
 * What is linked into the wasm of the crate in `folder`. Macros and build scripts only run while it is compiled.
 * @type {(folder: string) => Work[]}
 */
export function cratesOf(folder) {
  /** @type {(...args: string[]) => string} */
  const cargo = (...args) => execFileSync("cargo", args, { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 26 });
  // `cargo metadata` has the paths, but only `cargo tree` knows which features this build turns on.
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const dependencies = tree.trim().split("\n").slice(1);
  const linked = new Set(dependencies.map((line) => line.trim().split(" ", 2).join(" ")));
  /** @type {{ packages: Crate[], workspace_members: string[] }} */
  const metadata = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET));
  const others = metadata.packages.filter(({ id }) => !metadata.workspace_members.includes(id));
  const crates = others.filter(({ name, version }) => linked.has(`${name} v${version}`));
  return [...crates.map(crateWork), ...RUST_LIBRARY];
}

/** @type {(crate: Crate) => Work} */
function crateWork({ name, version, license, manifest_path }) {
  // Older crates write a choice with a slash.
  const licence = (license ?? "").replaceAll(/\s*\/\s*/g, " OR ");
  const source = `https://crates.io/crates/${name}/${version}`;
  return { name, version, licence, source, texts: textsIn(dirname(manifest_path), licence) };
}
