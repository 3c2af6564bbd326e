// My code never loses a text: the history, an attempt to solve it cold, and a storage that fails.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, pasteOn } from "./fixtures.mjs";
import { gameIn, SCRIPT, test } from "./hosting.mjs";
import { CORRECT, MyCode, openTab, PYTHON_SLIP, SLIP } from "./my-code.mjs";

const KEY = "dungeon-game:code:history-1:dungeon:javascript";
const version = (number, padding = "") => `function calculateMinimumHP() { return ${number}; }${padding}`;
const savedTexts = (page) => page.evaluate((key) => JSON.parse(localStorage[key]).map(({ text }) => text), KEY);

/** Saves these before the first visit only. */
const seed = (page, items) =>
  page.addInitScript((items) => {
    if (window === top && localStorage.length === 0) Object.assign(localStorage, items);
  }, items);

async function typeLetter(tab) {
  await tab.editor.press("ControlOrMeta+End");
  await tab.editor.press("x");
}

for (const [name, replace] of [
  ["Solve it cold", (tab) => tab.game.button("Solve it cold").click()],
  ["the wrong sample", (tab) => tab.game.button("Try a wrong sample").click()],
  ["another solution", (tab) => pasteOn(tab.editor, SLIP)],
  ["Select all", (tab) => tab.editor.press("ControlOrMeta+a").then(() => tab.editor.press("Delete"))],
]) {
  test(`code that ${name} replaces comes back after a letter and a reload`, async ({ open, page }) => {
    const tab = await openTab(open);
    await tab.write(CORRECT);
    await replace(tab);
    await expect(tab.game.element.getByText("Your earlier code is in History.")).toBeVisible();
    await typeLetter(tab);
    const typed = await tab.text();
    await page.reload();
    await expect.poll(tab.text).toBe(typed);
    await tab.bringBack("No verdict");
    expect(await tab.text()).toBe(CORRECT);
    expect(await savedTexts(page)).toContain(typed);
  });
}

test("each run is listed once, with its verdict and time, and a pass on one grid is no pass", async ({
  open,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2030, 0, 5, 14, 30));
  const tab = await openTab(open);
  await tab.run(CORRECT);
  await expect(tab.title).toHaveText("Passed");
  await tab.run(SLIP);
  await expect(tab.title).toHaveText("Wrong answer");
  await pasteOn(page.locator("body"), "[[-1,-2],[-3,-4]]");
  await tab.game.button("Run on this grid").click();
  await expect(tab.title).toHaveText("Passed");
  await page.reload();
  await tab.game.button("History").click();
  await expect(tab.entries).toHaveText([/Wrong answer\s+In the editor\s+2:30\sPM.*Math\.max\(0/s, /Passed/]);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await tab.language.selectOption("python");
  await tab.language.focus();
  await tab.game.button("History").click();
  await expect(tab.game.element.getByText("No Python code yet")).toBeVisible();
});

test("of very long texts, the last 20 and the last pass are kept", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.run(CORRECT);
  await expect(tab.title).toHaveText("Passed");
  const texts = Array.from({ length: 24 }, (_, number) => version(number, "\n// padding".repeat(9000)));
  for (const text of texts) await pasteOn(page.locator("body"), text);
  await page.reload();
  const firstLine = (text) => text.split("\n")[0];
  expect((await savedTexts(page)).map(firstLine)).toEqual([...texts.slice(3, 23).reverse(), CORRECT].map(firstLine));
  await tab.bringBack("Passed");
  expect(await tab.text()).toBe(CORRECT);
});

test("a history in its documented form opens, and a damaged entry does not hide the others", async ({ open, page }) => {
  const entries = `[{"text":7},{"text":"// <b>mine</b>","time":1798700000000,"run":{"verdict":"pass","time":1798600000000}}]`;
  await seed(page, { [KEY]: entries });
  const tab = await openTab(open);
  await tab.language.selectOption("javascript");
  await tab.game.button("History").click();
  await expect(tab.entries).toHaveText([/Passed.*\/\/ <b>mine<\/b>/s]);
});

test("Check it as… keeps the draft that the other problem had", async ({ open, page }) => {
  const earlier = "var minimumTotal = function (triangle) { return 120; };";
  await seed(page, { "dungeon-game:code:triangle:javascript": earlier });
  const tab = await openTab(open);
  await tab.run(readFileSync("listings/family/triangle.js", "utf8"));
  await tab.game.button("Check it as “Triangle”").click();
  await expect(tab.title).toHaveText("Passed");
  await page.reload();
  await tab.bringBack("return 120");
  expect(await tab.text()).toBe(earlier);
});

test("two tabs add to one history, and a tab that missed a change does not erase it", async ({
  open,
  page,
  context,
}) => {
  const first = await openTab(open);
  await first.write(version(1));
  const other = await context.newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await other.goto(page.url());
  const second = new MyCode(gameIn(other));
  await second.write(version(2));
  await expect.poll(first.text).toBe(version(2));
  await first.write(version(3));
  await expect.poll(() => savedTexts(other)).toEqual([version(2), version(1)]);
  await typeLetter(second);
  await expect.poll(() => savedTexts(page)).toEqual([version(3), version(2), version(1)]);
});

test("two elements of one page show the same code and history", async ({ host, page }) => {
  const element = '<dungeon-game mode="check"></dungeon-game>';
  const first = new MyCode(await host(SCRIPT + element + element));
  const second = new MyCode(gameIn(page, 1));
  for (const tab of [first, second]) await tab.language.selectOption("javascript");
  await first.editor.fill(CORRECT);
  await expect.poll(second.text).toBe(CORRECT);
  await pasteOn(second.editor, SLIP);
  await expect.poll(first.text).toBe(SLIP);
  await first.bringBack("No verdict");
  await expect.poll(second.text).toBe(CORRECT);
});

test("an attempt keeps its text, clock and hints over a reload, and shows no solution", async ({ open, page }) => {
  await page.clock.install();
  const tab = await openTab(open);
  const { element, button } = tab.game;
  await tab.write(PYTHON_SLIP);
  await tab.run(CORRECT);
  await button("Close the verdict").click();
  await button("Solve it cold").click();
  await expect(tab.game.explanation).toContainText("Return his minimum starting health");
  const empty = await tab.text();
  await tab.editor.press("ControlOrMeta+z");
  expect(await tab.text()).toBe(empty);
  await button("Start a 40-minute clock").click();
  await page.reload();
  await expect.poll(tab.text).toBe(empty);

  await button("Hint").click();
  await button("Hint").click();
  await tab.run(SLIP);
  await expect(tab.title).toHaveText("Wrong answer");
  await expect(page).toHaveURL(/step=[1-9]/);
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect.poll(tab.text).toBe(SLIP);
  await expect(element.getByRole("timer")).toHaveText(/^(30:00|29:\d\d)$/);
  await expect(element.getByText("Hint 2 of 5")).toBeVisible();
  await expect(tab.game.explanation).toContainText("Return his minimum starting health");
  expect(await tab.game.get("step")).toBe(0);

  await tab.language.selectOption("python");
  expect(await tab.text()).not.toContain("dp");
  await button("Leave").click();
  expect(await tab.text()).toBe(PYTHON_SLIP);
  await tab.language.selectOption("javascript");
  expect(await tab.text()).toBe(SLIP);
  expect(await savedTexts(page)).toContain(CORRECT);
});

test("code that was saved with a running clock opens with that clock", async ({ open, page }) => {
  await seed(page, {
    "dungeon-game:code:dungeon:javascript": SLIP,
    "dungeon-game:code:language": "javascript",
    "dungeon-game:code:clock": String(Date.now() - 15 * 60_000),
  });
  const tab = await openTab(open);
  for (const _ of ["the first visit", "the next"]) {
    await expect.poll(tab.text).toBe(SLIP);
    await expect(tab.game.element.getByRole("timer")).toHaveText(/^2[34]:\d\d$|25:00/);
    await page.reload();
  }
  await tab.game.button("Leave").click();
  await page.reload();
  await expect(tab.game.button("Solve it cold")).toBeVisible();
  expect(await tab.text()).toBe(SLIP);
});

test("a blocked storage is named before any typing, and the history lasts as long as the page", async ({
  open,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  const tab = await openTab(open);
  await expect(tab.game.element.locator(".editor-note")).toContainText("Saving is blocked");
  await tab.write(CORRECT);
  await tab.write(SLIP);
  await tab.bringBack("No verdict");
  expect(await tab.text()).toBe(CORRECT);
});

test("a full storage is named at once, and deleting a text makes room", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.write(version(1, "\n// padding".repeat(500)));
  await tab.write(CORRECT);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  const note = tab.game.element.locator(".editor-note");
  await tab.write(`${SLIP}// longer`);
  await expect(note).toContainText("storage is full");
  await tab.game.button("History").click();
  await tab.game.button("Delete").last().click();
  await expect(note).toHaveCount(0);
  await page.reload();
  await expect.poll(tab.text).toBe(`${SLIP}// longer`);
  expect(await savedTexts(page)).toEqual([CORRECT]);
});
