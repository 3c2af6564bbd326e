// What users stored with release 16fbdd5 opens whole. Never update the texts here: that build wrote them.
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";

/** The knight is rescued; the table has one room filled and the next picked; Break it was checked too early. */
const PROGRESS =
  "p1;1,1,1,3598785247,1,e7 p0.1 p0.2 p1.2 p2.2;2,3,0,3976424195,1,p2.2 e5 e6 p2.1;0,1,0,2576017251,1,o995380488.0 c0;3598785247 3976424195 995380488";
const CODE = "var calculateMinimumHP = function (dungeon) { return 174; }; // <b>mine</b> é";

/** Saves a text before the first visit, and leaves later visits what the page has made of it. */
const store = (page, name, text) =>
  page.addInitScript(
    ([key, text]) => {
      if (window === top && localStorage.length === 0) localStorage.setItem(key, text);
    },
    [`dungeon-game:${name}`, text],
  );

/** Opens a link, and reads what a host can know of it. */
async function openLink(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return page.evaluate(async () => {
    await customElements.whenDefined("dungeon-game");
    const game = document.querySelector("dungeon-game");
    await game.ready;
    return { grid: game.grid, step: game.step, stepCount: game.stepCount, solution: game.solution };
  });
}

test("the released files keep their names", () => {
  const names = ["index.html", "embed.html", "lesson.html", "dungeon-game.js", "dungeon-game-scorm.zip"];
  expect([...names, "lib/index.js", "lib/element.js"].filter((name) => !existsSync(`dist/${name}`))).toEqual([]);
});

test("released links open the same grid at the same step, with the same solution", async ({ page, site }) => {
  for (const { link, ...released } of JSON.parse(readFileSync("tests/cases/released-links.json"))) {
    expect(await openLink(page, `${site.url}#${link}`), link).toEqual(released);
  }
});

test("released progress keeps its scores and its attempt, also on the next visit", async ({ open, page }) => {
  await store(page, "progress", PROGRESS);
  const game = await open("mode=practice&exercise=fill");
  await expect(page.locator(".score b")).toHaveText("2 of 3");
  // The attempt is at the question of which rooms (2, 1) reads.
  await game.clickRoom(2, 2);
  await expect(page.locator(".score b")).toHaveText("3 of 4");
  await page.reload();
  await expect(page.locator(".score b")).toHaveText("3 of 4");
  await game.button("Be the knight").click();
  await expect(page.locator(".score b")).toHaveText("1 of 1");
  await game.button("Break it").click();
  await expect(page.locator(".score b")).toHaveText("0 of 1");
});

test("code saved by the release is in the editor", async ({ open, page }) => {
  await store(page, "code", CODE);
  await open("mode=check");
  const editor = page.locator("#source, .cm-content");
  await expect.poll(() => editor.evaluate((it) => it.value ?? it.textContent)).toBe(CODE);
});
