// The Problems tab, the marks, the three ways, and the learner's own file.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, Game, test } from "./fixtures.mjs";
import { MyCode } from "./my-code.mjs";

const listing = (id) => readFileSync(`listings/family/${id}.js`, "utf8");
const card = (game, title) => game.element.locator(".problems li").filter({ hasText: title });
const earned = (game, title) => card(game, title).locator(".earned");

async function stepThroughFill(game, steps) {
  for (let step = 0; step < steps; step++) await game.button("Step forward").click();
}

async function secondBrowser(browser, site, fragment) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(`${site.url}#${fragment}`);
  return new Game(page.locator("dungeon-game"));
}

async function download(game) {
  await game.button("Problems").click();
  const downloading = game.element.page().waitForEvent("download");
  await game.button("Download my work").click();
  return readFileSync(await (await downloading).path(), "utf8");
}

async function upload(game, text) {
  await game.button("Problems").click();
  const choosing = game.element.page().waitForEvent("filechooser");
  await game.button("Load my work").click();
  await (await choosing).setFiles({ name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
  return game.element.locator(".my-work [role=status]");
}

for (const width of [1280, 375])
  test(`at ${width} px, Continue leads from watching to filling to a pass, and then to the next problem`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    const game = await open("mode=problems");
    await expect(game.element.locator(".problems li")).toHaveCount(16);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

    await game.button("Continue").press("Enter");
    await game.button("Last step").click();
    await game.button("Problems").click();
    await expect(earned(game, "House robber")).toHaveCount(0);
    await game.button("Continue").click();
    await stepThroughFill(game, 5);
    await game.button("Problems").click();
    await expect(earned(game, "House robber")).toHaveText([/Watched/]);

    await game.button("Continue").click();
    const field = game.element.getByLabel("Your answer");
    for (const value of ["2", "9", "7", "11", "11", "12"]) {
      await field.fill(value);
      await field.press("Enter");
      if (value === "9") await expect(game.element.locator(".reply")).toContainText("9 is too high");
      // The attempt goes on after a reload.
      if (value === "7") await page.reload();
    }
    await game.button("Write the code").click();
    const tab = new MyCode(game);
    await tab.run(listing("house-robber"));
    await expect(tab.verdict).toContainText("Next: Jump game. The table holds true or false");
    await game.button("Next problem").click();
    await expect(game.element).toHaveAttribute("problem", "jump-game");

    await game.button("Problems").click();
    await page.reload();
    await expect(earned(game, "House robber")).toHaveText([/Watched/, /Filled/, /Passed$/]);
  });

test("a pass after Show the change says so, until one is made cold", async ({ open }) => {
  const game = await open("problem=jump-game&mode=check");
  const tab = new MyCode(game);
  await game.button("Try a wrong sample").click();
  await expect(tab.verdict).toContainText("returns false. The answer is true.");
  await game.button("Show the change").click({ timeout: 30_000 });
  await game.button("Apply").click();
  await expect(tab.title).toHaveText("Passed");
  await game.button("Problems").click();
  await expect(earned(game, "Jump game")).toHaveText([/Passed with Show the change/]);

  await game.button("My code").click();
  await game.button("Close the verdict").click();
  await game.button("Solve it cold").click();
  await expect.poll(tab.text).not.toContain("can[");
  await tab.run(listing("jump-game"));
  await expect(tab.title).toHaveText("Passed");
  await game.button("Problems").click();
  await expect(earned(game, "Jump game")).toHaveText([/Passed$/]);
});

test("two tabs keep each other's marks, and show them at once", async ({ open, page, site }) => {
  const first = await open("problem=house-robber");
  const other = await page.context().newPage();
  await other.goto(`${site.url}#problem=jump-game`);
  const second = new Game(other.locator("dungeon-game"));
  await stepThroughFill(second, 8);
  await second.button("Problems").click();
  await stepThroughFill(first, 5);
  for (const title of ["House robber", "Jump game"]) await expect(earned(second, title)).toHaveCount(1);
});

test("one control moves between the three ways on one input, and counts their calls", async ({ open }) => {
  const game = await open("problem=house-robber&grid=[1,1,1,1,1,1,1,1,1,1]");
  const ways = game.element.getByRole("group", { name: "Way to solve it" }).getByRole("button");
  await expect(ways).toHaveText(["Recursion 143 calls", "Memo 18 calls", "Table 0 calls"]);
  const calls = game.element.getByRole("group", { name: "Calls" });
  for (const [index, words] of ["repeated", "from the memo"].entries()) {
    await ways.nth(index).click();
    await game.element.evaluate((it) => it.ready.then(() => it.setAttribute("step", "13")));
    await expect(calls).toContainText(words);
  }
  await expect(game.element).toHaveAttribute("algorithm", "memo");
  await expect(game.element).toHaveAttribute("grid", "[1,1,1,1,1,1,1,1,1,1]");

  await game.element.evaluate((it) => Object.assign(it, { algorithm: "recursion", grid: Array(40).fill(1) }));
  // F(42) − 1.
  await expect(game.element.getByRole("alert").first()).toContainText("would make 267,914,295 calls");
  await ways.last().click();
  await game.button("Last step").click();
  await expect(game.answer).toHaveText("20");
  await game.button("Why this state, and this direction").click();
  await expect(game.element.locator(".why")).toContainText("O(n) time");
});

test("an embed has the Problems tab only if it asks for it", async ({ open }) => {
  const game = await open("show=tabs", "embed.html");
  await expect(game.button("Practice")).toBeVisible();
  await expect(game.button("Problems")).toHaveCount(0);
  await game.element.evaluate((it) => it.setAttribute("show", "tabs,problems"));
  await game.button("Problems").click();
  await expect(game.button("Continue")).toBeVisible();
});

test("my work moves to another browser, and the newer code stays in the editor", async ({ open, browser, site }) => {
  const here = new MyCode(await open("problem=house-robber&mode=check"));
  await here.run(listing("house-robber"));
  await expect(here.title).toHaveText("Passed");
  const older = await download(here.game);

  const there = new MyCode(await secondBrowser(browser, site, "problem=house-robber&mode=check"));
  await there.write("function rob() { return 'newer'; }");
  for (const _ of ["once", "and again"]) await expect(await upload(there.game, older)).toContainText("is loaded");
  await expect(earned(there.game, "House robber")).toHaveText([/Passed$/]);
  await there.game.button("My code").click();
  await expect.poll(there.text).toContain("newer");
  const newer = await download(there.game);
  expect(JSON.parse(newer).code).toMatchObject([
    { history: [{ text: listing("house-robber"), run: { verdict: "pass" } }] },
  ]);

  await expect(await upload(here.game, newer)).toContainText("is loaded");
  await here.game.button("My code").click();
  await expect.poll(here.text).toContain("newer");
  expect(await download(here.game)).toContain("most[i] = ");
});

test("a damaged or foreign file is refused, and changes nothing", async ({ open, page }) => {
  const game = await open("mode=problems");
  const mark = { problem: "triangle", mark: "passed", time: 5 };
  const good = { format: "dungeon-game-work", version: 1, marks: [mark], code: [] };
  for (const [text, cause] of [
    [JSON.stringify(good).slice(0, -4), "damaged"],
    ["[[1,2]]", "not from Download my work"],
    [JSON.stringify({ ...good, version: 2 }), "later version"],
    [
      JSON.stringify({ ...good, code: [{ problem: "triangle", language: "python", history: [{ text: 1 }] }] }),
      "damaged",
    ],
    [JSON.stringify({ ...good, marks: [mark, { ...mark, problem: "../progress" }] }), "damaged"],
  ]) {
    await expect(await upload(game, text)).toContainText(cause);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  }
  await expect(await upload(game, JSON.stringify(good))).toContainText("is loaded");
  await expect(earned(game, "Triangle")).toHaveCount(1);
});

test("a table of true and false is filled with two buttons, and words are typed in fields", async ({ open }) => {
  const game = await open("problem=equal-partition&mode=practice");
  await game.button("false").click();
  await expect(game.element.locator(".reply")).toContainText("There is a way here");
  await game.button("true").click();
  await expect(game.element.locator(".reply")).toContainText("Correct");

  await game.button("Watch").click();
  await game.element.getByLabel("Problem", { exact: true }).selectOption("edit-distance");
  await game.element.getByLabel("word2").fill("house");
  await game.element.getByLabel("word2").press("Enter");
  await game.button("Last step").click();
  await expect(game.explanation).toContainText("That is 1 edit: r→u.");
});
