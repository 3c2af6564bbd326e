// The set-up script, on a machine whose every program is a stand-in that records how it was called.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const skip = process.platform === "win32" && "the stand-ins are shell scripts";
const saying = (version) => `[ "$1" != --version ] || echo "${version}"`;

/** Shell code that installs a program in the folder `$4`, where both cargo and conda are told to put it. */
const installs = (name, version) => `/bin/mkdir -p "$4/bin"
  printf '#!/bin/sh\\n[ "$1" != --version ] && echo "new %s $*" >> "$LOG" || echo "%s %s"' ${name} ${name} ${version} > "$4/bin/${name}"
  /bin/chmod +x "$4/bin/${name}"`;
const CARGO = `case "$*" in *bindgen*) name=wasm-bindgen;; *) name=trunk;; esac\n${installs("$name", "$6")}`;

/** Gives a function that runs a command through the set-up, and gives what was called. */
function machine(context, programs, env = {}) {
  const home = mkdtempSync(join(tmpdir(), "a home with spaces "));
  context.after(() => rmSync(home, { recursive: true }));
  const [bin, LOG] = [join(home, "bin"), join(home, "log")];
  mkdirSync(bin);
  writeFileSync(join(home, "package.json"), "{}");
  writeFileSync(join(home, "Cargo.lock"), 'name = "wasm-bindgen"\nversion = "0.2.7"');
  for (const [name, body] of Object.entries({ rustc: "echo /", cargo: CARGO, ...programs })) {
    const record = `case "$1" in --*) ;; *) echo "${name} $*" >> "$LOG";; esac`;
    writeFileSync(join(bin, name), `#!/bin/sh\n${record}\n${body}`, { mode: 0o755 });
  }
  return (command = ["trunk", "serve"]) => {
    writeFileSync(LOG, "");
    const options = { cwd: home, env: { HOME: home, PATH: bin, LOG, ...env }, encoding: "utf8" };
    const { status, stderr } = spawnSync(process.execPath, [resolve("scripts/setup.mjs"), ...command], options);
    assert.equal(existsSync(join(home, ".cargo")), false);
    const calls = readFileSync(LOG, "utf8").replaceAll(join(home, ".cache/dungeon-game/tools"), "CACHE");
    return { status, stderr, calls: calls.trim().split("\n") };
  };
}

const TRUNK = saying("trunk 0.21.14");
const BINDGEN = saying("wasm-bindgen 0.2.7");
const COMPILE_TRUNK = "cargo install --debug --root CACHE/trunk-0.21.14 --version 0.21.14 --locked trunk";
const COMPILE_BINDGEN = "cargo install --debug --root CACHE/wasm-bindgen-0.2.7 --version 0.2.7 wasm-bindgen-cli";
const FROM_CONDA = "conda create -qy -p CACHE/trunk-0.21.14 -c conda-forge trunk=0.21.14";

/** The machine's programs, what the first run calls, and its environment. The second run only serves. */
const CASES = {
  "programs of the right version are used as they are": [{ trunk: TRUNK, "wasm-bindgen": BINDGEN }, ["trunk serve"]],
  "a Trunk of another version is left alone": [
    { trunk: saying("trunk 0.16.0"), "wasm-bindgen": BINDGEN },
    [COMPILE_TRUNK, "new trunk serve"],
  ],
  "conda is preferred to compiling": [
    { conda: installs("trunk", "0.21.14"), "wasm-bindgen": BINDGEN },
    [FROM_CONDA, "new trunk serve"],
  ],
  "a conda that fails is not fatal": [
    { conda: "exit 1", "wasm-bindgen": BINDGEN },
    [FROM_CONDA, COMPILE_TRUNK, "new trunk serve"],
  ],
  "Trunk is left to download wasm-bindgen": [
    { trunk: TRUNK, "wasm-bindgen": saying("wasm-bindgen 0.2.70") },
    ["trunk build", "trunk serve"],
  ],
  "wasm-bindgen is compiled if Trunk cannot download it": [
    { trunk: `${TRUNK}\n[ "$1" != build ]` },
    ["trunk build", COMPILE_BINDGEN, "trunk serve"],
  ],
  "no download is tried when Trunk is told to stay offline": [
    { trunk: TRUNK },
    [COMPILE_BINDGEN, "trunk serve"],
    { TRUNK_OFFLINE: "true" },
  ],
};

for (const [name, [programs, expected, env]] of Object.entries(CASES)) {
  test(name, { skip }, (context) => {
    const start = machine(context, programs, env);
    const { status, calls } = start();
    assert.deepEqual({ status, calls }, { status: 0, calls: expected });
    assert.deepEqual(start().calls, expected.slice(-1));
  });
}

test("a program that cannot be installed is named", { skip }, (context) => {
  const { status, stderr } = machine(context, { cargo: "exit 1" })();
  assert.equal(status, 1);
  assert.match(stderr, /trunk 0\.21\.14 could not be installed/);
});

test("a linter for Python gets an environment of its own, once", { skip }, (context) => {
  // `python3 -m venv --clear FOLDER` makes a Python, whose pip here has nothing left to do.
  const python3 = `${installs("ruff", "0.17.5")}\n${installs("python", "3")}`;
  const start = machine(context, { trunk: TRUNK, "wasm-bindgen": BINDGEN, python3 });
  assert.deepEqual(start(["ruff", "check"]).calls, [
    "python3 -m venv --clear CACHE/ruff-0.17.5",
    "new python -m pip install --quiet ruff==0.17.5",
    "new ruff check",
  ]);
  assert.deepEqual(start(["ruff", "check"]).calls, ["new ruff check"]);
});
