import AxeBuilder from "@axe-core/playwright";
import { init, problems } from "../../dist/lib/index.js";
import { expect, Game, pasteOn, test } from "./fixtures.mjs";
import { minimumStart, openLesson, routesOf, showAll, topic } from "./lesson.mjs";

const ANCHORS = "rules routes cheapest forward backward recurrence route row bellman follow-ups next interview";

test.beforeEach(async ({ page, open }) => {
  await openLesson(open);
  await showAll(page);
});

test("every anchor and every link in the contents leads to a visible section", async ({ page }) => {
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(page.locator(".answered")).toHaveCount(0);
  const links = await page.locator('main a[href^="#"]').evaluateAll((all) => all.map(({ hash }) => hash.slice(1)));
  for (const id of [...ANCHORS.split(" "), ...links]) await expect(page.locator(`section#${id}`)).toBeVisible();
  await expect(page.locator(".contents li")).toHaveText(await page.locator("#main-path h2").allTextContents());
});

test("a link from another page opens at its section, after the figures have grown", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  for (const id of ["bellman", "next"]) {
    await page.goto("about:blank");
    await openLesson(open, id);
    await expect(page.locator(`#${id} > :is(h2, h3)`)).toBeInViewport();
  }
  await open("mode=compare&step=99");
  await page.getByRole("link", { name: "Read why forward fails" }).click();
  await expect(page.locator(".boards > svg")).toBeInViewport();
});

test("every figure becomes ready, and every blank is filled", async ({ page }) => {
  for (const element of await page.locator("dungeon-game").all()) {
    const game = new Game(element);
    await game.ready();
    expect(await game.get("error")).toBeNull();
  }
  await expect(page.locator(".true [data-fact]:empty")).toHaveCount(0);
});

test("the text has the known answers", async ({ page }) => {
  // C(38, 19) and C(6, 3).
  await expect(page.locator("#routes")).toContainText("There are 35,345,263,800.");
  const known = {
    routes: "Routes here: 20.",
    cheapest: "damage is 7.",
    forward: "gives 5, but 3 is enough",
    backward: "The last room needs 4. The first needs 5",
    recurrence: /gives 7\. Without max.*−27/,
    row: "still 7",
    // From 1 to 26, it tries 13, 7, 4 and 6.
    search: "Passes here: 4.",
    blocked: "He needs 8.",
    route: "with 7 and goes right, right, down, down",
    bellman: "after sweep 5. The answer is 7",
    potions: "no potions, he needs 11. With one potion, he needs 8. With two potions, he needs 7.",
    springs: "he needs 6. With only right and down, he needs 7",
  };
  for (const [id, text] of Object.entries(known)) await topic(page, id).says(text);
});

test("the numbers follow an edit of their own figure, and a reset", async ({ page }) => {
  const phrases = { forward: /(but|answer,)/, backward: /first needs/, recurrence: /table gives/, blocked: /He needs/ };
  for (const [id, phrase] of Object.entries(phrases)) {
    const { game, says } = topic(page, id);
    await game.typeRoom(0, 0, "-17");
    await says(new RegExp(`${phrase.source} ${minimumStart(routesOf(await game.get("grid")))}\\b`));
  }
  const { game, says, press } = topic(page, "route");
  await game.typeRoom(0, 1, "-9");
  await says("starts with 8 and goes down, down, right, right");
  await topic(page, "row").says("still 7");
  await press("Reset the dungeon");
  await says("starts with 7 and goes right, right, down, down");
  expect((await game.get("grid"))[0]).toEqual([-2, -3, 3]);
});

test("a sentence that an edit makes false is replaced by a true one", async ({ page }) => {
  const { game, says, omits } = topic(page, "forward");
  await game.typeRoom(2, 2, "0");
  await says("happens to get the correct answer, 2");
  await omits("is enough");
});

test("every figure says so when walls leave no route", async ({ page }) => {
  for (const root of await page.locator("figure:has(figcaption)").all()) {
    const game = new Game(root.locator("dungeon-game"));
    // By the keyboard, since a figure may have a board for each layer.
    await game.cell.press("ArrowRight");
    await page.keyboard.type("x\n");
    if ((await game.get("grid")).length > 1) {
      for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
      await page.keyboard.type("x\n");
    }
    await expect(root.locator(".true")).toHaveText(["No route reaches the princess now."]);
  }
});

test("a pasted grid too large to describe leaves no stale numbers", async ({ page }) => {
  const { root, game } = topic(page, "route");
  await game.clickRoom(0, 0);
  await pasteOn(game.cell, JSON.stringify(Array(40).fill(Array(40).fill(-1))));
  await expect(root.locator("figcaption")).toHaveText("Reset the dungeon", { useInnerText: true });
});

test("the health limit changes the answer, and its slider moves the figure and the text together", async ({ page }) => {
  const { root, game, says } = topic(page, "limit");
  const routes = routesOf(await game.get("grid"));
  expect([null, minimumStart(routes)]).not.toContain(minimumStart(routes, 5));
  await says(
    `Without a limit, he needs ${minimumStart(routes)}. With a limit of 5, he needs ${minimumStart(routes, 5)}`,
  );
  for (let limit = 1; limit <= 12; limit++) {
    const start = minimumStart(routes, limit);
    await root.getByRole("slider", { name: "Health limit" }).fill(String(limit));
    await says(`With a limit of ${limit}, ${start ? `he needs ${start}.` : "no starting health is enough"}`);
    await expect.poll(async () => (await game.get("solution"))?.health).toBe(start);
  }
});

test("the starting health changes the chance on the slippery floor", async ({ page }) => {
  const { root, says } = topic(page, "slippery");
  for (const [start, chance] of Object.entries({ 6: "0%", 7: "64%", 8: "80%" })) {
    await root.getByRole("slider", { name: "Starting health" }).fill(start);
    await says(`Starting with ${start}, his best chance is ${chance}`);
  }
});

test("the slider's start outlasts a paste and Reset on the slippery floor", async ({ page }) => {
  const { game, press, says } = topic(page, "slippery");
  await game.element.locator(".app").focus();
  await pasteOn(game.element.locator(".app"), "[[-1,-2]]");
  await says("Starting with 7, his best chance is 100%");
  await press("Reset the dungeon");
  await says("Starting with 7, his best chance is 64%");
  await expect(game.answer).toHaveText("64%");
});

test("with orbs, the cheapest route is told as a loss or a gain, never as negative damage", async ({ page }) => {
  const { game, omits, says } = topic(page, "cheapest");
  for (const [grid, sentence] of [
    ["[[-5,2]]", "he loses 3 in total"],
    ["[[-5,9]]", "he gains 4 in total"],
  ]) {
    await game.element.locator(".app").focus();
    await pasteOn(game.element.locator(".app"), grid);
    await says(sentence);
    await omits("total damage is");
  }
});

test("walking the first dungeon does not count in Practice", async ({ page, open }) => {
  const { game } = topic(page, "rules");
  await game.element.getByLabel("Your answer").fill("7");
  for (const name of ["Answer", "Go right", "Go right", "Go down", "Go down"]) await game.button(name).click();
  await expect(game.element.locator(".score")).toContainText("1 of 1");
  await expect((await open("mode=practice")).element.locator(".score")).toHaveCount(0);
});

test("the page and the lesson link to each other, and the page loads none of the lesson", async ({ page, site }) => {
  site.requests.length = 0;
  await page.getByRole("link", { name: "Practice" }).click();
  await expect(page.getByRole("button", { name: "Be the knight" })).toBeVisible();
  expect(site.requests.filter((path) => path.includes("lesson"))).toEqual([]);
  await page.getByRole("link", { name: "Lesson" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Solve the Dungeon Game");
});

test("the last section leads to the list of all problems", async ({ page }) => {
  await init();
  await page.getByRole("link", { name: "path through sixteen problems" }).click();
  await page.waitForURL(/mode=problems/);
  expect(problems()).toHaveLength(16);
  for (const { title } of problems()) await expect(page.locator("dungeon-game .path")).toContainText(title);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" | ")}`)).toEqual([]);
  });
}

test("nothing scrolls sideways on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
