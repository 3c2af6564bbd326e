// The notices in what the build made, and the check that CI runs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { strFromU8, unzipSync } from "fflate";
import { asComment } from "../../scripts/licences/notices.mjs";
import { bundledFiles, cratesOf, packagesOf } from "../../scripts/licences/works.mjs";

const NOTICES = "THIRD-PARTY-NOTICES.txt";
const read = (path) => readFileSync(path, "utf8");
const licenceOf = (name) => read(`node_modules/${name}/LICENSE`).replaceAll("\r\n", "\n").trim();
const lists = (notices, name) => notices.includes(`\n- ${name} `);

test("the site's notices have what is bundled, and no tool of the build", () => {
  const notices = read(`dist/${NOTICES}`);
  // Lodash and Acorn are in scripts that are bundled as text, and style-mod is a dependency of a dependency.
  for (const name of ["lit-html", "@codemirror/view", "style-mod", "lodash", "acorn", "fflate", "sucrase"]) {
    assert.ok(lists(notices, name) && notices.includes(licenceOf(name)), name);
  }
  const compiled = ["wasm-bindgen", "serde", "Rust's standard library", "pyodide", "CPython", "LLVM,", "wasi-libc"];
  for (const name of compiled) assert.ok(lists(notices, name), name);
  for (const words of ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "LLVM Exceptions"]) {
    assert.ok(notices.includes(words), words);
  }
  for (const name of ["esbuild", "typescript", "omggif", "syn", "proptest"]) assert.ok(!lists(notices, name), name);
  assert.ok(lists(read(`dist/runtimes/${NOTICES}`), "pyodide"));
});

test("every crate whose path is in the wasm is in the notices", () => {
  const wasm = ["dungeon-game", "judge", "whole"].map((name) => readFileSync(`pkg/${name}_bg.wasm`, "latin1")).join();
  const crates = [...wasm.matchAll(/[/\\]([\w-]+)-\d+\.\d+\.\d+[/\\]src[/\\]/g)].map((match) => match[1]);
  assert.ok(crates.length > 0);
  for (const name of new Set(crates)) assert.ok(lists(read(`dist/${NOTICES}`), name), name);
});

test("each single file carries the notices of what is in it", () => {
  const course = unzipSync(readFileSync("dist/dungeon-game-scorm.zip"));
  const zipped = [course["index.html"], course[NOTICES]].map((bytes) => strFromU8(bytes));
  for (const text of [read("dist/dungeon-game.js"), read("dist/embed.html"), ...zipped]) {
    for (const name of ["lit-html", "lodash", "fflate"]) assert.ok(text.includes(licenceOf(name)), name);
    assert.ok(lists(text, "wasm-bindgen"));
    assert.ok(!lists(text, "pyodide") && !lists(text, "@codemirror/view"));
  }
});

test("no licence text can end the comment or the script that carries it", () => {
  const comment = asComment("© é */ throw 1 </SCRIPT> <!--\n");
  assert.doesNotMatch(comment, /<\/script|<!--/i);
  assert.doesNotMatch(comment, /\P{ASCII}/u);
  assert.equal(runInNewContext(`${comment} 7`), 7);
});

/** A folder with these files, which lasts as long as the test. */
function project(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "licences-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function check(folder, works) {
  writeFileSync(join(folder, "works.json"), JSON.stringify(works));
  return spawnSync(process.execPath, ["scripts/licences/check.mjs", join(folder, "works.json")], { encoding: "utf8" });
}

async function checkPackage(t, { name = "guest", license, file = "LICENSE" }) {
  const folder = project(t, {
    "main.js": `import { one } from "${name}"; console.log(one);`,
    [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: "1.0.0", license }),
    [`node_modules/${name}/index.js`]: "export const one = 1;",
    [`node_modules/${name}/${file}`]: "Some terms.",
  });
  const { metafile } = await build({
    entryPoints: [join(folder, "main.js")],
    bundle: true,
    write: false,
    metafile: true,
  });
  return check(folder, packagesOf(bundledFiles(metafile)));
}

test("the check passes a package whose licence is allowed, or is a choice with one that is", async (t) => {
  for (const license of ["MIT", "(GPL-3.0-only OR MIT)"]) assert.equal((await checkPackage(t, { license })).status, 0);
});

test("the check fails on any other package, and says why", async (t) => {
  for (const [guest, cause] of [
    [{ license: "GPL-3.0-only" }, /guest 1\.0\.0: its licence, GPL-3\.0-only, is not allowed/],
    [{ license: "MIT AND AGPL-3.0-only" }, /not allowed/],
    [{ license: "SEE LICENSE IN LICENSE" }, /not allowed/],
    [{}, /declares no licence/],
    [{ license: "MIT", file: "README" }, /no licence text/],
    [{ name: "pyodide", license: "MPL-2.0" }, /pyodide 1\.0\.0: .*compiled-in\.mjs/],
  ]) {
    const { status, stderr } = await checkPackage(t, guest);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test("the check fails on a crate that is linked, but not on one that only the tests use", (t) => {
  for (const [section, status] of Object.entries({ dependencies: 1, "dev-dependencies": 0 })) {
    const folder = project(t, {
      "Cargo.toml": `[package]\nname = "host"\nversion = "1.0.0"\n[${section}]\nguest = { path = "guest" }`,
      "src/lib.rs": "",
      "guest/Cargo.toml": '[package]\nname = "guest"\nversion = "1.0.0"\nlicense = "GPL-3.0-only"',
      "guest/src/lib.rs": "",
      "guest/LICENSE": "Some terms.",
    });
    const result = check(folder, cratesOf(folder));
    assert.equal(result.status, status, result.stderr);
    assert.equal(result.stderr.includes("guest 1.0.0: its licence, GPL-3.0-only"), status === 1);
  }
});
