// Present, as a lecturer uses it with a clicker, which sends PageDown and PageUp.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.mjs";
import { boardOf, CLASSIC, gameIn, SCRIPT, test } from "./hosting.mjs";

/** Down the right side he needs 3. A forward table keeps the other route into room (1, 2), and so answers 5. */
const TRAP = "grid=[[1,-3,3],[0,-2,0],[-3,-3,-3]]";

test.use({ viewport: { width: 1920, height: 1080 } });

async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

/** Runs in the page. Lists each equation or sentence that is under 28 px, or is not all in view. */
function unreadable(app) {
  const floor = app.querySelector(".controls").getBoundingClientRect();
  const texts = [...app.querySelectorAll(".equation, .sentence, .lead")];
  const isReadable = (text) => {
    const { top, bottom, right } = text.getBoundingClientRect();
    const isLarge = Number.parseFloat(getComputedStyle(text).fontSize) >= 28;
    return isLarge && top >= 0 && bottom <= floor.top && right <= innerWidth && floor.bottom <= innerHeight;
  };
  return texts.length === 0 ? ["no text"] : texts.filter((it) => !isReadable(it)).map((it) => it.textContent);
}

test("PageDown alone presents the forward trap, in large text, on boards that hold still", async ({ open, page }) => {
  const game = await open(`${TRAP}&mode=compare&present`);
  await expect(game.element.locator(".header, .toolbar, select, pre")).toHaveCount(0);
  await expect(game.answer).toHaveText(["?", "?"]);
  const [last, heights] = [await game.get("stepCount"), new Set()];
  for (let step = 1; step <= last; step++) {
    await press(page, "PageDown");
    expect(await game.get("step")).toBe(step);
    expect(await game.element.locator(".app").evaluate(unreadable)).toEqual([]);
    heights.add((await boardOf(game).boundingBox()).height);
    if (step === 6) await expect(game.explanation.last()).toContainText("It goes wrong here");
  }
  await expect(game.answer).toHaveText(["3", "5"]);
  expect([...heights]).toHaveLength(1);
  await press(page, "PageDown");
  expect(await game.get("step")).toBe(last);
  await press(page, "PageUp", 2);
  expect(await game.get("step")).toBe(last - 2);
});

for (const fragment of ["", "algorithm=memo", "problem=triangle", "problem=cherry-pickup&mode=compare"]) {
  test(`each step is readable with ${fragment || "the defaults"}`, async ({ open, page }) => {
    const game = await open(`${fragment}&present`);
    const last = Math.min(20, await game.get("stepCount"));
    for (let step = 0; step <= last; step++) {
      expect(await game.get("step")).toBe(step);
      expect(await game.element.locator(".app").evaluate(unreadable)).toEqual([]);
      await press(page, "PageDown");
    }
  });
}

test("the button goes full screen with a larger board, and Exit or the end of full screen leaves", async ({
  open,
  page,
}) => {
  const game = await open("step=3");
  const usual = (await boardOf(game).boundingBox()).height;
  for (const leave of [() => game.button("Exit").click(), () => page.evaluate(() => document.exitFullscreen())]) {
    await game.button("Present").click();
    await expect.poll(() => isFullScreen(page)).toBe(true);
    await expect(page).toHaveURL(/&present/);
    expect((await boardOf(game).boundingBox()).height).toBeGreaterThan(usual + 100);
    await leave();
    await expect(game.button("Share")).toBeVisible();
    await expect.poll(() => isFullScreen(page)).toBe(false);
    await expect(page).not.toHaveURL(/present/);
    expect(await game.get("step")).toBe(3);
  }
});

test("a reload keeps the step, the edit and the theme, and Escape then leaves", async ({ open, page }) => {
  const game = await open("present");
  await game.typeRoom(0, 1, "-4");
  await game.button("Dark theme").click();
  await press(page, "PageDown", 8);
  await expect(page).toHaveURL(/step=8/);
  await page.reload();
  await game.ready();
  await press(page, "PageDown");
  await expect(game.answer).toHaveText("8");
  await expect(game.element.locator(".app")).toHaveCSS("background-color", "rgb(21, 20, 27)");
  await game.button("Light theme").click();
  await expect(game.element.locator(".app")).toHaveCSS("background-color", "rgb(247, 245, 240)");
  await press(page, "Escape");
  await expect(game.button("Share")).toBeVisible();
});

test("the clicker steps after a click on a room, and with good or bad text in it", async ({ open, page }) => {
  const game = await open("step=2&present");
  await game.clickRoom(2, 2);
  await press(page, "PageDown");
  await expect(game.explanation).toContainText("step 3");

  await page.keyboard.type("-9");
  await press(page, "PageDown");
  await expect(game.explanation).toContainText("step 4");
  expect((await game.get("grid"))[2]).toEqual([10, 30, -9]);

  await page.keyboard.type("oops");
  await press(page, "PageUp");
  await expect(game.explanation).toContainText("step 3");
  await expect(game.element.getByRole("alert")).toContainText("The room keeps its value.");
  expect((await game.get("grid"))[2]).toEqual([10, 30, -9]);
});

test("Escape drops what was typed before it leaves, also in full screen", async ({ open, page }) => {
  const game = await open();
  await game.button("Present").click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await game.clickRoom(0, 0);
  await page.keyboard.type("5");
  await page.evaluate(() => document.exitFullscreen());
  await expect(game.cell).toHaveValue("-2");
  await page.keyboard.type("5");
  await press(page, "Escape");
  expect([await game.get("present"), await game.get("grid")]).toEqual([true, JSON.parse(CLASSIC)]);
  await press(page, "Escape");
  expect(await game.get("present")).toBe(false);
});

test("with Predict, the clicker asks and reveals by turns", async ({ open, page }) => {
  const game = await open("present");
  await game.element.getByRole("switch", { name: "Predict" }).click();
  // The princess's room takes 5, so it needs 6. The one before it gives 30, so it needs 1.
  for (const need of ["6", "1"]) {
    await expect(game.button("Reveal")).toBeVisible();
    await expect(game.element.locator(".term.result", { hasText: need })).toHaveCount(0);
    await press(page, "PageDown");
    await expect(game.element.locator(".term.result")).toHaveText(need);
    await press(page, "PageDown");
  }
});

test("the code shows on request, and the rules that are on stay named", async ({ open }) => {
  const game = await open("step=3&cap=20");
  await expect(game.element.locator("pre")).toBeVisible();
  await game.button("Present").click();
  await expect(game.element.locator("pre")).toHaveCount(0);
  await expect(game.element.getByText("Rules: limit 20")).toBeVisible();
  await game.button("Code").click();
  await expect(game.element.locator(".lit").first()).toBeInViewport();
  expect(await game.element.locator(".app").evaluate(unreadable)).toEqual([]);
});

test("where full screen is not allowed it presents in its frame, and a double click does no more", async ({
  page,
  host,
  site,
}) => {
  await host(`<iframe src="${site.url}embed.html" width="1000" height="680"></iframe>`);
  const game = gameIn(page.frameLocator("iframe"));
  await game.button("Present").dblclick();
  await press(page, "PageDown");
  expect([await game.get("present"), await game.get("step"), await isFullScreen(page)]).toEqual([true, 1, false]);
  await expect(game.button("Full screen")).toHaveCount(0);
  await press(page, "Escape");
  expect(await game.get("present")).toBe(false);
});

test("on a host's page the keys go to the element in view, and never from a field of the host", async ({
  page,
  host,
}) => {
  const presented = '<dungeon-game present grid="[[-1]]"></dungeon-game>';
  const first = await host(`${SCRIPT}<input>${presented}${presented}<dungeon-game></dungeon-game>`);
  const games = [first, gameIn(page, 1), gameIn(page, 2)];
  const steps = () => Promise.all(games.map((game) => game.get("step")));
  await first.ready();
  expect(
    await first.element.locator(".lead").evaluate((it) => parseFloat(getComputedStyle(it).fontSize)),
  ).toBeGreaterThan(28);
  await press(page, "PageDown");
  expect([await steps(), await page.evaluate(() => scrollY)]).toEqual([[1, 0, 0], 0]);

  await games[1].element.evaluate((it) => it.scrollIntoView());
  await press(page, "PageDown", 2);
  expect(await steps()).toEqual([1, 2, 0]);

  await games[2].cell.evaluate((it) => it.focus({ preventScroll: true }));
  await press(page, "PageDown");
  expect(await steps()).toEqual([1, 2, 1]);

  await page.locator("body > input").focus();
  await press(page, "PageUp");
  expect(await steps()).toEqual([1, 2, 1]);
});

test("Present passes axe in every mode, and keeps its way out in view", async ({ open, page }) => {
  test.slow();
  const views = ["step=4&theme=dark", `${TRAP}&mode=compare&step=9`, "problem=triangle", "mode=practice", "mode=check"];
  for (const [index, view] of views.entries()) {
    await page.setViewportSize(index % 2 ? { width: 375, height: 700 } : { width: 1280, height: 720 });
    const game = await open(`${view}&present`);
    await expect(game.button("Exit"), view).toBeInViewport({ ratio: 1 });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        view,
      )
      .toEqual([]);
  }
});
