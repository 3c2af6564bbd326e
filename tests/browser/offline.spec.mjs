// A network that is cut, or that fails now and then.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, holdIdleWork, pasteOn, runIdleWork } from "./fixtures.mjs";
import { editAndPlay, gameIn, test } from "./hosting.mjs";
import { CORRECT, MyCode } from "./my-code.mjs";
import { choose, openShare, save } from "./share.mjs";

test.beforeEach(({ page }) => holdIdleWork(page));

test("after the first view it plays, edits, compares and practises with no network", async ({ open, page }) => {
  const game = await open();
  const asked = [];
  await page.route("**/*", (route) => {
    asked.push(route.request().url());
    return route.abort("internetdisconnected");
  });
  await editAndPlay(game);

  await pasteOn(game.element, "[[1,-3,3],[0,-2,0],[-3,-3,-3]]");
  await expect(game.element).toHaveAttribute("grid", "[[1,-3,3],[0,-2,0],[-3,-3,-3]]");
  await game.button("Compare").click();
  await game.button("Last step").click();
  await expect(game.answer).toHaveCount(2);
  await expect(game.answer.first()).toHaveText("3");

  await game.button("Practice").click();
  await expect(game.element.locator('[part~="practice"]').first()).toBeVisible();
  expect(asked).toEqual([]);
});

test("once the page has been idle, My code and worksheets need no network", async ({ open, page, site }) => {
  site.requests.length = 0;
  const game = await open();
  const judgeFiles = () => site.requests.filter((path) => path.includes("judge_bg"));
  expect(judgeFiles()).toEqual([]);
  await runIdleWork(page);
  expect(judgeFiles()).toHaveLength(1);
  await page.route("http://**/*", (route) => route.abort("internetdisconnected"));

  await openShare(game, "Handout");
  expect(readFileSync(await save(game, "Worksheet"), "utf8")).toContain("+30");
  await page.keyboard.press("Escape");
  await game.button("My code").click();
  const tab = new MyCode(game);
  await tab.run(CORRECT.replace("max(1,", "max(0,"));
  await expect(tab.title).toHaveText("Wrong answer");
  await expect(tab.lit).toContainText("Math.max(0");
});

test("a part that fails while the page is idle is fetched again when it is needed", async ({ open, page }) => {
  const game = await open();
  await page.route("**/*", (route) => route.abort());
  await runIdleWork(page);
  await expect(game.element.getByRole("alert").filter({ hasText: /\S/ })).toHaveCount(0);
  await page.unroute("**/*");
  await game.button("My code").click();
  await expect(game.button("Run")).toBeVisible();
});

test("a worksheet survives a failed download of the second wasm file", async ({ open, page }) => {
  const game = await open();
  await openShare(game, "Handout");
  await page.route("**/*.wasm", (route) => route.abort());
  await game.button("Worksheet").click();
  await expect(game.element.locator(".popup [role=alert]")).toContainText("could not be downloaded");
  await page.unroute("**/*.wasm");
  expect(readFileSync(await save(game, "Worksheet"), "utf8")).toContain("+30");
});

/** Each part that loads later: how to ask for it, and what shows once it is there. */
const PARTS = {
  Share: { ask: (game) => game.button("Share").click(), shown: (game) => game.button("Copy link") },
  "the code checker": {
    ask: (game) => game.element.evaluate((element) => element.setAttribute("mode", "check")),
    shown: (game) => game.element.locator("textarea, [contenteditable]").first(),
  },
};

/** From now on, the first request for each file fails. Gives the files that have failed. */
async function failEachFileOnce(page) {
  const failed = new Set();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (failed.has(pathname)) return route.continue();
    failed.add(pathname);
    return route.abort();
  });
  return failed;
}

for (const [name, { ask, shown }] of Object.entries(PARTS)) {
  test(`${name} survives each of its files failing once`, async ({ open, page }) => {
    const game = await open("grid=[[-4,2]]");
    const failed = await failEachFileOnce(page);
    await ask(game);
    const retry = game.button("Try again");
    await expect(retry).toBeVisible();
    await expect(async () => {
      if (await retry.isVisible()) await retry.click({ timeout: 1000 });
      await expect(shown(game)).toBeVisible({ timeout: 500 });
    }).toPass();
    expect(failed.size).toBeGreaterThan(0);
    expect(await game.get("grid")).toEqual([[-4, 2]]);
  });
}

for (const format of ["GIF", "PNGs in a zip"]) {
  test(`${format}: the encoder loads on demand, and survives a failed download`, async ({ open, page }) => {
    const game = await open("grid=[[-4,2]]");
    await openShare(game, "Animation");
    await choose(game, { Format: format });
    const failed = await failEachFileOnce(page);
    await game.button("Save").click();
    await expect(game.element.locator(".popup [role=alert]")).toContainText("could not be downloaded");
    expect(failed.size).toBeGreaterThan(0);
    await page.unroute("**/*");
    await save(game, "Save");
    await expect(game.element.locator(".popup [role=alert]")).toHaveCount(0);
  });
}

/** Wrong code in the languages that need no large runtime, and a field that its result must have. */
const CODE = {
  javascript: ["var calculateMinimumHP = () => 0;", "grid"],
  typescript: ["function calculateMinimumHP(dungeon: number[][]): number { return 0; }", "grid"],
  java: ["class Solution { public int calculateMinimumHP(int[][] dungeon) { return 0; } }", "runner"],
};

for (const [language, [source, field]] of Object.entries(CODE)) {
  test(`checkCode in ${language} survives each of its files failing once`, async ({ open, page }) => {
    const game = await open();
    const failed = await failEachFileOnce(page);
    const check = () =>
      game.element.evaluate((it, [source, language]) => it.checkCode(source, { language }), [source, language]);
    await expect(check()).rejects.toThrow();
    await expect(async () => expect(await check()).toHaveProperty(field)).toPass({ intervals: [100] });
    expect(failed.size).toBeGreaterThan(1);
  });
}

test("a part that is slow to arrive says so, and the page works meanwhile", async ({ open, page }) => {
  const game = await open();
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*", (route) => released.then(() => route.continue()));
  await game.button("Share").click();
  await expect(game.element.getByText("Loading…")).toBeVisible();
  await game.element.evaluate((element) => element.play());
  await expect.poll(() => game.get("step")).toBeGreaterThan(0);
  release();
  await expect(PARTS.Share.shown(game)).toBeVisible();
});

test("if the wasm fails to download, Try again starts the page", async ({ site, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  const game = gameIn(page);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/*.wasm");
  await game.button("Try again").click();
  await editAndPlay(game);
});

test("the offline file has the licences, and nothing that was added to the page", async ({ open, page }) => {
  const added = '<script>window.ADDED = 1</script><link rel="stylesheet" href="ADDED.css"><div id="ADDED"></div>';
  const embed = readFileSync("dist/embed.html", "utf8");
  const body = embed.replace("<head>", `<head>${added}`).replace(/<\/html>\s*$/, `${added}</html>`);
  await page.route("**/embed.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  const game = await open();
  await page.addScriptTag({ content: "window.ADDED = 2" });
  await openShare(game, "Embed");
  const path = await save(game, "Offline page");
  const file = readFileSync(path, "utf8");
  expect(file.match(/ADDED/g)).toBeNull();
  expect(file.includes(readFileSync("node_modules/lit-html/LICENSE", "utf8").trim())).toBe(true);
  await page.goto(pathToFileURL(path).href);
  await editAndPlay(gameIn(page));
});

test("no offline file is made of a page that a host sends in place of embed.html", async ({ open, page }) => {
  await page.route("**/embed.html", (route) => route.fulfill({ body: "<h1>Sign in</h1>", contentType: "text/html" }));
  const game = await open();
  await openShare(game, "Embed");
  await game.button("Offline page").click();
  await expect(game.element.locator(".popup [role=alert]")).toContainText("embed.html is missing");
});
