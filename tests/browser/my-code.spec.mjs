import AxeBuilder from "@axe-core/playwright";
import { expect, pasteOn } from "./fixtures.mjs";
import { gameIn, SCRIPT, test } from "./hosting.mjs";
import { CORRECT, check, MyCode, openTab, PYTHON_SLIP, SLIP, solution } from "./my-code.mjs";

const ENDLESS = "function calculateMinimumHP() { for (;;); return 0; }";
const sandboxes = (page) => page.locator("body > iframe");

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 375, height: 700 },
]) {
  test(`at ${viewport.width} px, pasted Python is blamed on its line, and passes once mended`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const game = await open();
    const tab = new MyCode(game);
    await pasteOn(page.locator("body"), PYTHON_SLIP);
    await expect(tab.language).toHaveValue("python");
    await tab.run();
    await expect(tab.title).toHaveText("Wrong answer", { timeout: 60_000 });
    await expect(tab.verdict).toContainText("line 9");
    await expect(tab.lit).toHaveText("dp[i][j] = max(0, best - d[i][j])");
    await expect(game.explanation).toContainText("line 9");
    await expect(tab.title).toBeInViewport();
    await expect(game.element.locator(".board canvas")).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    await tab.write(PYTHON_SLIP.replace("max(0", "max(1"));
    await tab.editor.press("ControlOrMeta+Enter");
    await expect(tab.title).toHaveText("Passed", { timeout: 60_000 });
  });
}

test("the wrong sample takes one click, and the learner's code is not lost", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.write(CORRECT);
  await tab.game.button("Try a wrong sample").click();
  await expect(tab.title).toHaveText("Wrong answer");
  await expect(tab.lit).toContainText("Math.max(0");
  await tab.bringBack("No verdict");
  expect(await tab.text()).toBe(CORRECT);
  await page.reload();
  await expect.poll(tab.text).toBe(CORRECT);
});

test("the lit line follows the step, and a verdict goes stale with the code or the grid", async ({ open }) => {
  const tab = await openTab(open);
  await tab.run(solution("javascript/table.js").replace("max(1, Math.min", "max(0, Math.min"));
  await expect(tab.lit).toContainText("Math.max(0");
  await tab.game.button("First step").click();
  await tab.game.button("Step forward").click();
  await expect(tab.lit).toContainText("dp[m - 1][n - 1] =");

  await tab.editor.press("End");
  await tab.editor.press("Space");
  await expect(tab.verdict).toContainText("The code has changed");
  await expect(tab.lit).toHaveCount(0);
  await tab.editor.press("ControlOrMeta+z");
  await expect(tab.verdict).not.toContainText("has changed");
  await tab.game.typeRoom(0, 0, "-77");
  await expect(tab.verdict).toContainText("The grid has changed");
});

test("it runs on the smallest failing grid, and on a grid of the learner's own", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.run(SLIP.replace("return dp", "console.log('<b>', m, n);\n  return dp"));
  await tab.game.button("Smallest failing grid").click();
  await expect.poll(async () => (await tab.game.get("grid")).flat().length).toBe(1);
  await tab.game.button("Try my own grid").click();
  await pasteOn(page.locator("body"), "[[-1,-2],[-3,-4]]");
  await tab.game.button("Run on this grid").click();
  await expect(tab.title).toHaveText("Passed");
  await tab.game.button("Output").click();
  await expect(tab.verdict.locator("pre")).toHaveText("<b> 2 2");
  expect(await tab.game.get("stepCount")).toBeGreaterThanOrEqual(4);
});

test("an error lights its line", async ({ open }) => {
  const tab = await openTab(open);
  await tab.run("function calculateMinimumHP(d) {\n  return d[9][0];\n}");
  await expect(tab.title).toHaveText("Error");
  await expect(tab.lit).toHaveText("return d[9][0];");
});

test("an endless loop leaves the page usable, and Stop ends it", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.run(ENDLESS);
  await tab.game.button("Stop").click();
  await expect(sandboxes(page)).toHaveCount(0);
  await expect(tab.title).toHaveCount(0);
  await tab.run();
  await tab.game.button("Hint").click();
  await expect(tab.game.element.getByText("Hint 1 of")).toBeVisible();
  await expect(tab.verdict).toContainText("endless loop");
});

test("a late verdict leaves another tab alone, and is there on return", async ({ open, page }) => {
  const grid = [[-4, 2]];
  const tab = new MyCode(await open(`grid=${JSON.stringify(grid)}&mode=check`));
  await tab.write(SLIP);
  await tab.game.element.evaluate(({ shadowRoot }) => {
    for (const name of ["Run", "Watch", "Compare"])
      [...shadowRoot.querySelectorAll("button")].find((it) => it.textContent.trim() === name).click();
    window.finished = new Promise((done) =>
      new MutationObserver((changes) => changes.some((it) => it.removedNodes.length) && done()).observe(document.body, {
        childList: true,
      }),
    );
  });
  await page.evaluate(() => window.finished);
  expect([await tab.game.get("mode"), await tab.game.get("grid")]).toEqual(["compare", grid]);
  await tab.game.button("My code").click();
  await expect(tab.lit).toContainText("Math.max(0");
});

test("each language keeps its code through a reload and in a second tab, and nothing runs by itself", async ({
  open,
  page,
  context,
}) => {
  const tab = await openTab(open);
  await expect.poll(tab.text).toContain("def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:");
  await tab.write(PYTHON_SLIP);
  await tab.write(SLIP);
  await expect(tab.language).toHaveValue("javascript");
  await page.reload();
  await expect.poll(tab.text).toBe(SLIP);

  const other = await context.newPage();
  await other.goto(page.url());
  const second = new MyCode(gameIn(other));
  await second.write(CORRECT);
  await expect.poll(tab.text).toBe(CORRECT);
  await tab.language.selectOption("python");
  await expect.poll(tab.text).toBe(PYTHON_SLIP);
  await expect(sandboxes(page)).toHaveCount(0);
  expect(page.url()).not.toContain("calculate");
});

test("a pasted solution is recognised, and a grid written as code is still a grid", async ({ open, page }) => {
  const tab = new MyCode(await open());
  await pasteOn(page.locator("body"), "int[][] dungeon = new int[][] {{1, -2}, {3, 4}};");
  await expect(tab.game.element).toHaveAttribute("grid", "[[1,-2],[3,4]]");
  const files = ["cpp/memo.cpp", "java/memo.java", "javascript/memo.js", "python/memo.py", "typescript/memo.ts"];
  for (const file of files) {
    await pasteOn(page.locator("body"), solution(file));
    await expect(tab.language).toHaveValue(file.split("/")[0]);
  }
});

test("a language is recognised whatever its function takes and returns", async ({ open, page }) => {
  const tab = new MyCode(await open("mode=check"));
  const body = "{\n  return null;\n}";
  for (const [language, source] of [
    ["java", `class Solution { public boolean canJump(int[] nums) ${body} }`],
    ["cpp", `int minDistance(string a, string b) ${body}`],
    ["java", `class Solution { public String longestPalindrome(String s) ${body} }`],
    ["cpp", `bool isMatch(char a, char b) ${body}`],
    ["java", `class Solution { public List<List<Integer>> generate(int rows) ${body} }`],
    ["typescript", `function isMatch(s: string, p: string): boolean ${body}`],
  ]) {
    await pasteOn(page.locator("body"), source);
    await expect(tab.language, source).toHaveValue(language);
  }
  for (const [name, source] of [
    ["C#", `public class Solution { public bool CanJump(int[] nums) ${body} }`],
    ["C", `int minDistance(char* word1, char* word2) ${body}`],
  ]) {
    expect((await check(tab.game, source)).message).toContain(`${name},`);
  }
});

test("the editor indents, keeps its keys to itself, and can be left by keyboard", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.write("def f(d):\n    return 1");
  await expect(tab.editor.locator(".tok-keyword").first()).toHaveText("def");
  await page.keyboard.type("\nif d:\nx = 1");
  expect((await tab.text()).split("\n").at(-1)).toMatch(/^( {4})+x = 1$/);
  expect(await tab.game.get("step")).toBe(0);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(tab.editor).not.toBeFocused();
});

test("the one-tag script has a plain box, and checks JavaScript with no request", async ({ host, page }) => {
  const tab = new MyCode(await host(`${SCRIPT}<dungeon-game mode="check"></dungeon-game>`));
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await tab.editor.fill(SLIP);
  await tab.run();
  await expect(tab.lit).toContainText("Math.max(0");
  expect(await check(tab.game, PYTHON_SLIP)).toMatchObject({
    verdict: "error",
    message: expect.stringContaining("runtimes"),
  });
  expect(requests.filter((url) => !url.endsWith("favicon.ico"))).toEqual([]);
});

test("the one-tag script takes TypeScript from its runtimes", async ({ host }) => {
  const game = await host(`${SCRIPT}<dungeon-game runtimes="runtimes"></dungeon-game>`);
  expect(await check(game, solution("typescript/memo.ts"))).toMatchObject({ verdict: "pass" });
});

test("a site without runtimes says what is missing, and still checks TypeScript", async ({ open, page }) => {
  await page.route("**/runtimes/**", (route) => route.fulfill({ status: 404 }));
  const tab = await openTab(open);
  await tab.run(PYTHON_SLIP);
  await expect(tab.verdict).toContainText("does not have the folder runtimes/python");
  await tab.run(solution("typescript/memo.ts"));
  await expect(tab.title).toHaveText("Passed");
});

test("a link cannot name runtimes on another site", async ({ open, site, page }) => {
  const game = await open(`runtimes=${site.url.replace("127.0.0.1", "localhost")}runtimes/`);
  expect(await game.get("runtimes")).toBe("runtimes/");
  await expect(page).not.toHaveURL(/runtimes/);
  expect(await (await open("runtimes=runtimes/", "embed.html")).get("runtimes")).toBe("runtimes/");
});

test("solving it cold has an empty starter, a clock, hints in stages and a checklist", async ({ open, page }) => {
  await page.clock.install();
  const tab = await openTab(open);
  const { element, button } = tab.game;
  await tab.write(SLIP);
  await button("Solve it cold").click();
  expect(await tab.text()).not.toContain("dp");
  await expect(element.getByText(/backward|Walk with/i).filter({ visible: true })).toHaveCount(0);
  await button("Start a 40-minute clock").click();
  await page.clock.fastForward("10:00");
  await expect(element.getByRole("timer")).toHaveText(/^(30:00|29:\d\d)$/);
  await page.reload();
  await expect(element.getByRole("timer")).toHaveText(/^(30:00|29:\d\d)$/);

  const hints = element.getByRole("region", { name: "Hints" });
  await button("Hint").click();
  await expect(hints).toContainText("forward table");
  await expect(hints).not.toContainText("max(1");
  for (let count = 0; count < 4; count++) await button("Hint").click();
  await expect(hints).toContainText("max(1, min(");

  await tab.run(CORRECT);
  await expect(hints).toContainText(/passed in 1\d min/);
  await expect(tab.verdict.getByRole("checkbox")).toHaveCount(5);
  const links = await tab.verdict.getByRole("link").evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  expect(links).toEqual(["forward", "interview", "recurrence", "row", "follow-ups"].map((id) => `lesson.html#${id}`));
});

test("the verdict, the editor and the checklist have no axe violation, light or dark", async ({ open, page }) => {
  const tab = await openTab(open);
  for (const [source, title, colorScheme] of [
    [SLIP, "Wrong answer", "light"],
    [SLIP, "Wrong answer", "dark"],
    [CORRECT, "Passed", "light"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await tab.run(source);
    await expect(tab.title).toHaveText(title);
    if (title === "Passed") await tab.verdict.locator("summary").click();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
});
