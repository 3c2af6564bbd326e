import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect } from "../browser/fixtures.mjs";
import { CLASSIC, editAndPlay, gameIn, htmlPage } from "../browser/hosting.mjs";
import { GIT_URL, run, test, writeFiles } from "./workshop.mjs";

const PROJECT = {
  "package.json": JSON.stringify({ private: true, type: "module" }),
  "solve.js": `
    import { init, solve } from "dungeon-game";
    await init();
    console.log(String(solve(${CLASSIC}).health));`,
  "server.js": `
    import { DungeonGame } from "dungeon-game/element";
    console.log(DungeonGame.observedAttributes.join());`,
  "main.ts": `
    import { init, type Solution, solve } from "dungeon-game";
    import "dungeon-game/element";
    import type { DungeonGameEvents } from "dungeon-game/element";

    const game = document.createElement("dungeon-game");
    game.grid = ${CLASSIC};
    document.body.append(game);
    init().then(() => {
      const solution: Solution = solve([[-4, null], [1, -2]]);
      document.title = String(solution.health);
    });

    // Each of these would pass if a declaration were missing, and its type had become \`any\`.
    export function misuse(event: DungeonGameEvents["step"]): void {
      // @ts-expect-error
      solve([[1]], { moves: "diagonal" });
      // @ts-expect-error
      game.solution?.cost;
      // @ts-expect-error
      event.detail.rows;
    }`,
  "index.html": htmlPage('<script type="module" src="./main.ts"></script>'),
};

const SOURCES = {
  "a tarball": async (folder) => {
    const name = await run(".", "npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder]);
    return ["--ignore-scripts", join(folder, name)];
  },
  // npm clones it and runs `prepare`, which is the whole build.
  "a git URL": async () => ["--allow-git=root", `git+${GIT_URL}#${await run(".", "git", ["rev-parse", "HEAD"])}`],
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the package works when installed from ${name}`, async ({ page, folder, publish }) => {
    const tool = (program, ...args) => run(folder, resolve("node_modules/.bin", program), args);
    await writeFiles(folder, PROJECT);
    await run(folder, "npm", ["install", "--no-audit", "--no-fund", ...(await source(folder))]);

    await test.step("it solves a grid in Node", async () => {
      expect(await run(folder, "node", ["solve.js"])).toBe("7");
    });
    await test.step("it has the notices", async () => {
      const notices = await readFile(join(folder, "node_modules/dungeon-game/dist/THIRD-PARTY-NOTICES.txt"), "utf8");
      expect(notices).toContain("wasm-bindgen");
    });
    await test.step("the element can be imported without a DOM", async () => {
      expect(await run(folder, "node", ["server.js"])).toContain("grid");
    });
    await test.step("its types pass a strict check", async () => {
      for (const module of ["nodenext", "preserve"]) {
        await tool("tsc", "--strict", "--noEmit", "--target", "es2022", "--module", module, "main.ts");
      }
    });
    await test.step("it runs in a page that Vite builds", async () => {
      await tool("vite", "build");
      await page.goto((await publish(join(folder, "dist"))).url);
      // The only route is −4, 1, −2.
      await expect(page).toHaveTitle("6");
      await editAndPlay(gameIn(page));
    });
  });
}
