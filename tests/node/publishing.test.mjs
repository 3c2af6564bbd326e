// The recipe for GitHub Pages, as the manual prints it, against a local repository.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const RECIPE = readFileSync("docs/embedding.md", "utf8").match(/For GitHub Pages.*?```sh\n(.*?)```/s)[1];

const CHECKOUT = `
  git config --global user.name Tester && git config --global user.email tester@example.com
  git init --bare origin.git && git init checkout && cd checkout && git remote add origin ../origin.git
  mkdir -p .ci src dist/lib dist/types dist/runtimes/python
  touch .ci/run src/lib.rs dist/index.html dist/old.js dist/lib/index.js dist/types/a.d.ts dist/runtimes/python/a.js
  echo /dist > .gitignore && git add --all && git commit -m Start && git push origin HEAD`;

test("the recipe publishes the site and nothing else, each time", { skip: process.platform === "win32" }, (t) => {
  const folder = mkdtempSync(join(tmpdir(), "publishing-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const env = { PATH: process.env.PATH, HOME: folder };
  const run = (script) => execFileSync("sh", ["-ec", script], { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  const published = () => run("git -C origin.git ls-tree -r --name-only gh-pages").trim().split("\n");
  run(CHECKOUT);

  run(`cd checkout\n${RECIPE}`);
  assert.deepEqual(published(), [".nojekyll", "index.html", "old.js", "runtimes/python/a.js"]);

  run(`cd checkout\nrm dist/old.js\n${RECIPE}`);
  assert.deepEqual(published(), [".nojekyll", "index.html", "runtimes/python/a.js"]);
  assert.equal(run("git -C origin.git rev-list --count gh-pages").trim(), "1");
  assert.equal(run("git -C checkout status --short"), "");
});
