import { expect, test } from "./fixtures.mjs";

test("an edit solves again at once, says what changed, and can be undone and redone", async ({ open, page }) => {
  const game = await open("step=9");
  await game.typeRoom(0, 1, "-30");
  await expect(game.answer).toHaveText("8");
  await expect(page.locator(".report")).toHaveText("2 needs changed. The answer goes from 7 to 8.");
  await page.keyboard.press("Control+z");
  await expect(game.answer).toHaveText("7");
  await game.button("Redo").click();
  await expect(game.answer).toHaveText("8");
  expect(await game.get("step")).toBe(9);
});

for (const [typed, cause] of [
  ["2.5", "not a whole number"],
  ["NaN", "not a number"],
  ["99999999999", "past the limit"],
  ["<b>1", "“<b>1”"],
]) {
  test(`typing ${typed} names the room and the cause, and loses nothing`, async ({ open, page }) => {
    const game = await open("grid=[[1,2],[3,4]]");
    await game.typeRoom(1, 0, typed);
    await expect(page.getByRole("alert")).toContainText("Row 1, column 0");
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(game.cell).toHaveValue(typed);
    await page.keyboard.press("Escape");
    expect(String(await game.get("grid"))).toBe("1,2,3,4");
  });
}

test("rows and columns are added and removed, at the end or at the cursor", async ({ open }) => {
  const game = await open("grid=[[1,2],[3,4]]");
  const becomes = async (name, grid) => {
    await game.button(name).click();
    expect(JSON.stringify(await game.get("grid"))).toBe(grid);
  };
  await game.openOptions(/Size/);
  await becomes("Add a row", "[[1,2],[3,4],[0,0]]");
  await becomes("Insert before column 0", "[[0,1,2],[0,3,4],[0,0,0]]");
  await becomes("Delete row 0", "[[0,3,4],[0,0,0]]");
  await becomes("Remove the last column", "[[0,3],[0,0]]");
  await becomes("Undo", "[[0,3,4],[0,0,0]]");
});

test("each example loads, and says what it teaches", async ({ open, page }) => {
  const game = await open();
  const answers = {
    "Valley then peak": 9,
    "All healing": 1,
    "All demons": 8,
    "One room": 6,
    "One corridor": 5,
    "The forward trap": 3,
    "Classic example": 7,
  };
  for (const [title, health] of Object.entries(answers)) {
    await page.locator(".examples > button").click();
    await expect(page.locator(".item", { hasText: title }).locator("span")).not.toBeEmpty();
    await page.locator(".item", { hasText: title }).click();
    expect((await game.get("solution")).health, title).toBe(health);
  }
});

test("a seed gives the same dungeon again, and a size past the limit is refused", async ({ open, page }) => {
  const game = await open();
  const generate = async (rows, cols, seed) => {
    await page.locator(".examples > button").click();
    for (const [label, text] of Object.entries({ Rows: rows, Columns: cols, Seed: seed })) {
      await page.getByLabel(label, { exact: true }).fill(String(text));
    }
    await game.button("Generate").click();
    return game.get("grid");
  };
  const first = await generate(200, 150, 7);
  expect([first.length, first[0].length]).toEqual([200, 150]);
  expect(await generate(200, 150, 8)).not.toEqual(first);
  expect(await generate(200, 150, 7)).toEqual(first);
  expect(await generate(3000, 3000, 7)).toEqual(first);
  await expect(page.getByRole("alert")).toContainText("4,000,000 rooms");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("a tap opens a keyboard that has a minus sign, and the canvas is sharp", async ({ open, page }) => {
    const game = await open();
    const canvas = page.locator(".board canvas");
    await canvas.tap({ position: await game.placeOf(1, 2) });
    await expect(game.cell).toBeFocused();
    await expect(game.cell).toHaveAttribute("inputmode", "text");
    // On-screen keyboards send text, and no key events.
    for (const text of ["−", "4"]) await page.keyboard.insertText(text);
    await canvas.tap({ position: await game.placeOf(0, 0) });
    expect((await game.get("grid"))[1]).toEqual([-5, -10, -4]);
    expect(await canvas.evaluate((it) => it.width / it.offsetWidth)).toBeCloseTo(3, 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expect(game.button("Play")).toBeInViewport({ ratio: 1 });
  });
});
