// C++ in the page. The tests share one page, in order, because Clang takes long to download and prepare.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKED, runRunner } from "../../bench/code/compilers.mjs";
import { expect, Game, test } from "../browser/fixtures.mjs";
import { check, MyCode } from "../browser/my-code.mjs";
import { lineOf, solution } from "./compiled.mjs";
import { expectPlays } from "./plays.mjs";
import { expectVerdicts, PROBLEMS } from "./related.mjs";
import { expectRepairs } from "./repairs.mjs";

const MEMO = solution("memo.cpp", ["max(1, min", "max(0, min"]);
const SLOW = { timeout: 600_000 };
const STEP = "dp[i][j] = need <= 0 ? 1 : need;";
const LINE = lineOf(solution("bordered.cpp"), STEP);
const changed = (to) => solution("bordered.cpp", [STEP, to]);
const downloads = (site) => site.requests.filter((path) => path.endsWith("llvm.core.wasm.gzip")).length;

const runPasted = (game, source) => new MyCode(game).run(source);

test("a site without Clang offers the runner, and does not ask", async ({ open, page }) => {
  await page.route("**/runtimes/cpp/**", (route) => route.fulfill({ status: 404 }));
  const game = await open("mode=check");
  await runPasted(game, MEMO);
  await expect(new MyCode(game).verdict).toContainText("runtimes/cpp");
  await expect(game.button("Download")).toBeVisible();
});

test("the download can be refused, cancelled, or damaged, and the runner is still there", async ({ open, page }) => {
  let held = true;
  await page.route("**/*.gzip", (route) => held || route.fulfill({ body: "damaged" }));
  const game = await open("mode=check");
  const verdict = new MyCode(game).verdict;
  await runPasted(game, MEMO);
  await expect(verdict).toContainText("27 MB");
  await game.button("Not now").click();
  await expect(verdict).toContainText("check.cpp");

  await game.button("Run").click();
  await game.button("Download 27 MB").click();
  await expect(verdict.getByRole("progressbar")).toBeVisible();
  await verdict.getByRole("button", { name: /Stop|Cancel/ }).click();
  await expect(verdict.getByRole("progressbar")).toBeHidden();

  held = false;
  for (const _ of ["the first time", "and again, because nothing damaged is kept"]) {
    await game.button("Run").click();
    await game.button("Download 27 MB").click();
    await expect(verdict).toContainText("could not run the C++ compiler");
    await expect(game.button("Download")).toBeVisible();
  }
});

test.describe("with Clang", () => {
  test.describe.configure({ mode: "serial", timeout: 900_000 });
  let profile, context, page, game;

  test.beforeAll(async ({ playwright, launchOptions, site }) => {
    // A profile on disk, as a learner has. A private window has little room for a cache.
    profile = mkdtempSync(join(tmpdir(), "dungeon-profile-"));
    context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    page = await context.newPage();
    await page.goto(`${site.url}#mode=check`);
    game = new Game(page.locator("dungeon-game"));
    await game.ready();
  });

  test.afterAll(async () => {
    await context.close();
    rmSync(profile, { recursive: true });
  });

  test("a memo with a slip is blamed on its line, and a second visit takes one click", async ({ site }) => {
    const blame = `line ${lineOf(MEMO, "max(0")}`;
    const before = downloads(site);
    await runPasted(game, MEMO);
    await expect(game.button("Download 27 MB")).toBeVisible();
    expect(downloads(site)).toBe(before);
    await game.button("Download 27 MB").click();
    await expect(new MyCode(game).verdict).toContainText(blame, SLOW);

    await page.reload();
    await game.button("Run").click();
    await expect(new MyCode(game).verdict).toContainText(blame, SLOW);
    expect(downloads(site)).toBe(before + 1);
  });

  test("the kept Clang works with no connection, and is renewed once when the site's changes", async ({ site }) => {
    const { verdict } = new MyCode(game);
    const runAfterReload = async () => {
      await page.reload();
      await game.button("Run").click();
    };
    const before = downloads(site);
    await page.route("**/cpp/files.json", (route) => route.abort(), { times: 1 });
    await runAfterReload();
    await expect(verdict).toContainText("Wrong answer", SLOW);

    // Another version, whose files all have the same sizes.
    const list = readFileSync("dist/runtimes/cpp/files.json", "utf8").replace(/version-\w+/, "version-next");
    await page.route("**/cpp/files.json", (route) => route.fulfill({ body: list }));
    await page.route("**/version-next.txt", (route) => route.fulfill({ body: "0".repeat(16) }));
    await runAfterReload();
    await expect(verdict).toContainText("another version");
    await game.button("Download 27 MB").click();
    await expect(verdict).toContainText("Wrong answer", SLOW);
    await runAfterReload();
    await expect(verdict).toContainText("Wrong answer", SLOW);
    expect(downloads(site)).toBe(before + 1);
  });

  test("every correct solution passes", async () => {
    for (const name of readdirSync("bench/solutions/cpp")) {
      const { verdict, message, blame } = await check(game, solution(name));
      expect({ name, verdict, blame }, message).toEqual({ name, verdict: "pass", blame: undefined });
    }
  });

  const overflow = solution("bordered.cpp", [
    "min(dp[i + 1][j], dp[i][j + 1]) - dungeon[i][j]",
    "min(dp[i + 1][j] - dungeon[i][j], dp[i][j + 1] - dungeon[i][j])",
  ]);
  for (const [what, source, expected] of [
    ["a wrong answer", MEMO, { verdict: "wrong", blame: { line: lineOf(MEMO, "max(0") } }],
    [
      "INT_MAX - room",
      overflow,
      { verdict: "error", line: LINE - 1, message: expect.stringContaining("2147483647 - (-1)") },
    ],
    ["an index outside a vector", changed("dp[i][j + 2] = need;"), { verdict: "error", line: LINE, grid: [[0]] }],
  ]) {
    test(`it agrees with g++ on ${what}`, async () => {
      const inPage = await check(game, source);
      expect(inPage).toMatchObject(expected);
      const { runner } = await check(game, source, { output: "" });
      const native = await check(game, source, { output: runRunner(runner, CHECKED) });
      // A runner cannot shrink, so its grid may be another one of the same size.
      const essentials = ({ verdict, grid, line, blame, mistake }) => ({
        verdict,
        size: [grid.length, grid[0].length],
        line: blame?.line ?? line,
        mistake,
      });
      expect(essentials(inPage)).toEqual(essentials(native));
    });
  }

  test("compiler errors show at their lines", async () => {
    expect(await check(game, changed("dp[i][j] = neeed;"))).toMatchObject({ verdict: "error", line: LINE });
    expect(await check(game, changed("dp[i][j] = max(1, 2.5);"))).toMatchObject({ verdict: "error", line: LINE });
    const missing = await check(game, "class Solution { public: int other(); };", { language: "cpp" });
    expect(missing.message).toBe("There is no function named calculateMinimumHP.");
    expect((await check(game, changed("try {} catch (...) {}"))).runner.name).toBe("check.cpp");
  });

  test("a recording copy that does not compile costs only the line", async () => {
    const result = await check(game, MEMO.replace("int down", "int dgFrame = 0, down"));
    expect(result).toMatchObject({ verdict: "wrong", blame: { row: 0, col: 0 } });
    expect(result.blame.line).toBeUndefined();
  });

  test("it prints, and cannot open a file", async () => {
    const result = await check(game, changed('cout << "file " << (fopen("program.cpp", "r") != nullptr) << endl;'));
    expect(result.printed).toBe("file 0\n");
  });

  test("an endless recursion is named, an endless loop times out, and Stop works", async () => {
    const recursion = solution("memo.cpp", ["solve(dungeon, i + 1, j)", "solve(dungeon, i, j)"]);
    expect((await check(game, recursion)).message).toMatch(/stack overflow/i);
    const loop = changed("while (need > 0) {}");
    expect(await check(game, loop)).toMatchObject({ verdict: "timeout", grid: [[0]] });

    await runPasted(game, loop);
    await new MyCode(game).verdict.getByRole("button", { name: "Stop" }).click();
    await runPasted(game, solution("bordered.cpp"));
    await expect(new MyCode(game).verdict).toContainText("Passed", SLOW);
  });

  for (const id of PROBLEMS) {
    test(`${id}: its solution passes, and its slip is found`, async () => {
      await game.element.evaluate((it, id) => it.setAttribute("problem", id), id);
      await expectVerdicts(id, "cpp", (source) => check(game, source));
    });
  }

  test("most slips are repaired on their line, and each repair holds with g++", () => expectRepairs(page, "cpp", 22));

  test("any function takes texts, lists and booleans, and shows its tables", () => expectPlays(game, "cpp"));
});
