import { expect } from "../browser/fixtures.mjs";
import { CLASSIC } from "../browser/hosting.mjs";
import { GIT_URL, run, test, writeFiles } from "./workshop.mjs";

const PACKAGE = ["package", "--package", "dungeon-game", "--allow-dirty"];

test("another crate uses this one by its git URL", async ({ folder }) => {
  await run(folder, "cargo", ["init", "--name", "course", "--vcs", "none"]);
  await writeFiles(folder, {
    "src/main.rs": `
      use dungeon_game::{Error, Options, parse, solve};

      fn main() -> Result<(), Error> {
          let dungeon = parse("${CLASSIC}")?.dungeon;
          println!("{:?}", solve(&dungeon, Options::default())?.health);
          Ok(())
      }`,
  });
  const commit = await run(".", "git", ["rev-parse", "HEAD"]);
  await run(folder, "cargo", ["add", "dungeon-game", "--git", GIT_URL, "--rev", commit]);
  expect(await run(folder, "cargo", ["run", "--quiet"])).toBe("Some(7)");
});

test("the packaged crate builds, and holds nothing of the web side", async () => {
  await run(".", "cargo", PACKAGE);
  const files = (await run(".", "cargo", [...PACKAGE, "--list"])).split("\n");
  expect(files).toContain("src/lib.rs");
  expect(files.filter((file) => /^(crates|examples|www|dist|node_modules)\//.test(file))).toEqual([]);
});
