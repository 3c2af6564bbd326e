import AxeBuilder from "@axe-core/playwright";
import { expect, Game, pasteOn, test } from "./fixtures.mjs";

const SECTIONS = "rules routes cheapest forward backward recurrence route row bellman follow-ups next".split(" ");

function figure(page, section, index = 0) {
  const root = page.locator(`#${section} figure`).nth(index);
  const caption = root.locator("figcaption");
  return {
    root,
    game: new Game(root.locator("dungeon-game")),
    says: (text) => expect(caption).toContainText(text, { useInnerText: true }),
    omits: (text) => expect(caption).not.toContainText(text, { useInnerText: true }),
  };
}

test.beforeEach(async ({ page, open }) => {
  await open("", "lesson.html");
  await expect(page.locator("figcaption:not(:has(.true))")).toHaveCount(0);
});

test("every topic but the last has a figure, and every figure becomes ready", async ({ page }) => {
  expect(await page.locator("main > section").evaluateAll((all) => all.map(({ id }) => id))).toEqual(SECTIONS);
  await expect(page.locator("main > section:has(dungeon-game)")).toHaveCount(SECTIONS.length - 1);
  for (const element of await page.locator("dungeon-game").all()) {
    const game = new Game(element);
    await game.ready();
    expect(await game.get("error")).toBeNull();
  }
  await expect(page.locator("[data-fact]:empty:visible")).toHaveCount(0);
});

test("the prose has the known answers", async ({ page }) => {
  // C(6, 3), C(18, 9) and C(38, 19).
  await figure(page, "routes").says(/dungeon: 20\..*48,620.*35,345,263,800/s);
  await figure(page, "cheapest").says("costs 7.");
  await figure(page, "forward").says("answers 5, but 3 is enough");
  await figure(page, "forward", 1).says(
    "least start gives 5, and keeping the most health gives 6. The right answer is 4",
  );
  await figure(page, "backward").says(/last room with 4\..*first room needs 5/s);
  await figure(page, "recurrence").says("the answer is 7. Without it, the table would say −27");
  await figure(page, "route").says(
    "with 7 and goes right, right, down, down. His health after each room is 5, 2, 5, 6 and 1",
  );
  await figure(page, "row").says("4 slots");
  await figure(page, "bellman").says("after sweep 5, and the answer is 7");
  await figure(page, "follow-ups", 0).says("he needs 2. Under a cap of 5, no start is enough");
  await figure(page, "follow-ups", 1).says("11 with no drinks, 8 with one drink and 7 with 2 drinks");
  await figure(page, "follow-ups", 2).says("he needs 6, where right and down alone need 7");
  await figure(page, "follow-ups", 3).says("Starting with 7, his best chance is 64%");
});

test("the numbers follow an edit of their own figure, and a reset", async ({ page }) => {
  const { root, game, says } = figure(page, "route");
  await game.typeRoom(0, 1, "-9");
  await says("starts with 8 and goes down, down, right, right");
  await figure(page, "row").says("still 7");
  await root.getByRole("button", { name: "Reset the dungeon" }).click();
  await says("starts with 7 and goes right, right, down, down");
  expect((await game.get("grid"))[0]).toEqual([-2, -3, 3]);
});

test("a sentence that an edit makes false gives way to a true one", async ({ page }) => {
  const { game, says, omits } = figure(page, "forward");
  await says("room (1, 2)");
  await game.typeRoom(2, 2, "0");
  await says("happens to get the right answer, 2");
  await omits(/is enough|room \(1, 2\)/);
});

test("every figure says so when walls leave no route", async ({ page }) => {
  for (const root of (await page.locator("figure").all()).slice(1)) {
    const game = new Game(root.locator("dungeon-game"));
    await game.typeRoom(0, 1, "x");
    if ((await game.get("grid")).length > 1) await game.typeRoom(1, 0, "x");
    await expect(root.locator(".true").first()).toHaveText("No route reaches the princess now.");
  }
});

test("a pasted grid too large to describe leaves no stale numbers", async ({ page }) => {
  const { root, game } = figure(page, "route");
  await game.clickRoom(0, 0);
  await pasteOn(game.cell, JSON.stringify(Array(40).fill(Array(40).fill(-1))));
  await expect(root.locator("figcaption")).toHaveText("Reset the dungeon", { useInnerText: true });
});

test("a slider moves its figure and its sentence together", async ({ page }) => {
  const [capped, slippery] = [figure(page, "follow-ups", 0), figure(page, "follow-ups", 3)];
  await capped.root.getByRole("slider", { name: "Cap" }).fill("8");
  await capped.says("Under a cap of 8, he needs 2");
  expect((await capped.game.get("solution")).health).toBe(2);
  for (const [start, chance] of Object.entries({ 6: "0%", 8: "80%" })) {
    await slippery.root.getByRole("slider", { name: "Start" }).fill(start);
    await slippery.says(`Starting with ${start}, his best chance is ${chance}`);
    await expect(slippery.game.answer).toHaveText(chance);
  }
});

test("walking the first dungeon does not count in Practice", async ({ page, open }) => {
  const { game } = figure(page, "rules");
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
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Start from the end");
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
