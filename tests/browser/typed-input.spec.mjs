// What was typed or pasted arrives unchanged.
import { expect, Game, pasteOn, test } from "./fixtures.mjs";

const TRAP = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";
/** Too large for a link. */
const LARGE = `${"1,".repeat(599)}-5\n`.repeat(500);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "grid.txt"));
    return transfer;
  }, text);
  await page.locator(".board canvas").dispatchEvent("drop", { dataTransfer });
}

const json = async (game) => JSON.stringify(await game.get("grid"));
const outline = (game) => game.element.evaluate(({ grid }) => grid && [grid.length, grid[0].length, grid[0][0]]);

for (const bring of [paste, drop]) {
  test(`an open edit box does not write into a grid that comes by ${bring.name}`, async ({ open, page }) => {
    const game = await open();
    await page.locator(".board canvas").dblclick({ position: await game.placeOf(0, 0) });
    await expect(game.cell).toHaveClass(/typing/);
    await bring(page, TRAP);
    await expect.poll(() => json(game)).toBe(TRAP);
    await game.button("Play").click();
    expect([await json(game), (await game.get("solution")).health]).toEqual([TRAP, 3]);
  });
}

test("Enter goes on to the next column, and Shift+Enter back", async ({ open, page }) => {
  const game = await open("grid=[[0,0,0],[0,0,0]]");
  await game.clickRoom(0, 0);
  await page.keyboard.type("1\n2\n3\n4\n");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("9\n5\n6\n");
  expect(await json(game)).toBe("[[1,3,5],[2,9,6]]");
});

test("a refused value and its reason stay until it is corrected or discarded", async ({ open, page }) => {
  const game = await open("grid=[[1,2],[3,4]]");
  const alert = page.getByRole("alert");
  await game.clickRoom(0, 1);
  await page.keyboard.type("-5o");
  await game.button("Play").click();
  await expect(alert).toContainText("“-5o” is not a number");
  await expect(game.cell).toHaveValue("-5o");
  await game.clickRoom(1, 0);
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await expect(alert).toBeEmpty();
  await page.keyboard.type("?\n");
  await game.button("Discard what was typed").click();
  await expect(alert).toBeEmpty();
  expect(await json(game)).toBe("[[1,-5],[3,4]]");
});

for (const key of ["7", "x", "Delete"]) {
  test(`pressing ${key} brings a room that is off screen into view`, async ({ open, page }) => {
    const game = await open("grid=r1_40x40_1_end");
    await game.clickRoom(0, 0);
    const box = await page.locator(".board canvas").boundingBox();
    await page.mouse.move(box.x + box.width * 0.7, box.y + box.height * 0.9);
    for (let turns = 0; turns < 4; turns++) await page.mouse.wheel(0, -200);
    // The field's own place, before it is clamped to the board.
    const top = async () => Number((await game.cell.getAttribute("style")).match(/top: clamp\(0px, (\S+)px/)[1]);
    await expect.poll(top).toBeLessThan(-100);
    await page.keyboard.press(key);
    await expect.poll(top).toBeGreaterThan(0);
  });
}

test("one value with a thousands separator is pasted into the room, and a row replaces the grid", async ({
  open,
  page,
}) => {
  const game = await open("grid=[[1,2],[3,4]]");
  await game.clickRoom(0, 1);
  await paste(page, "-1,000");
  await page.keyboard.press("Enter");
  expect(await json(game)).toBe("[[1,-1000],[3,4]]");
  await paste(page, "-1,2,3");
  await expect.poll(() => json(game)).toBe("[[-1,2,3]]");
});

test("the lesson's tabs lead back to the edited grid and its rules", async ({ open, page }) => {
  const game = await open("potions=1");
  await game.cell.focus();
  await page.keyboard.type("-9\n");
  const edited = "[[-9,-3,3],[-5,-10,1],[10,30,-5]]";
  await expect.poll(() => json(game)).toBe(edited);
  for (const [tab, mode, potions] of [
    ["Watch", null, 1],
    ["Practice", "practice", 1],
    ["My code", "check", 1],
  ]) {
    await page.getByRole("link", { name: "Lesson" }).click();
    await page.waitForURL(/lesson/);
    await game.ready();
    await page.getByRole("link", { name: tab, exact: true }).click();
    await page.waitForURL(/index/);
    await game.ready();
    expect([await json(game), await game.get("mode"), await game.get("potions")]).toEqual([edited, mode, potions]);
  }
});

test("a half-filled table is still there after the lesson", async ({ open, page }) => {
  const game = await open("grid=[[-1,-2],[-3,-4]]&mode=practice&exercise=fill");
  await game.clickRoom(1, 1);
  await page.locator(".reply-field").fill("5");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.waitForURL(/lesson/);
  await game.ready();
  await page.getByRole("link", { name: "Practice", exact: true }).click();
  await page.waitForURL(/index/);
  await game.ready();
  await game.clickRoom(1, 1);
  await expect(game.cell).toHaveAccessibleName(/Row 1, column 1: a demon, −4\. The princess is here\. 5 /);
});

test("a grid too large for a link survives a reload and Back, and each tab keeps its own", async ({
  open,
  page,
  context,
}) => {
  const game = await open();
  await pasteOn(page.locator("body"), LARGE);
  await expect(game.element).toContainText("kept only in this browser");
  await page.reload();
  await expect.poll(() => outline(game)).toEqual([500, 600, 1]);

  const other = await context.newPage();
  await other.goto(page.url());
  const copy = new Game(other.locator("dungeon-game"));
  await expect.poll(() => outline(copy)).toEqual([500, 600, 1]);
  await copy.cell.focus();
  await other.keyboard.type("-7\n");
  await expect(other).not.toHaveURL(page.url());
  await other.reload();
  await expect.poll(() => outline(copy)).toEqual([500, 600, -7]);

  await page.getByRole("link", { name: "Lesson" }).click();
  await page.waitForURL(/lesson/);
  await page.goBack();
  await expect.poll(() => outline(game)).toEqual([500, 600, 1]);
});

test("an offline file keeps a large grid, and an edit to it, over a reload", async ({ open, page }, info) => {
  const game = await open();
  await pasteOn(page.locator("body"), LARGE);
  await expect(game.element).toContainText("too large for a link");
  await game.button("Share").click();
  await game.button("Embed").click();
  const download = page.waitForEvent("download");
  await game.button("Offline page").click();
  await (await download).saveAs(info.outputPath("offline.html"));
  await page.goto(`file://${info.outputPath("offline.html")}`);
  await game.ready();
  await page.reload();
  await expect.poll(() => outline(game)).toEqual([500, 600, 1]);
  await game.cell.focus();
  await page.keyboard.type("-7\n");
  await expect(page).toHaveURL(/stored=/);
  await game.ready();
  await page.reload();
  await expect.poll(() => outline(game)).toEqual([500, 600, -7]);
});

test("the paste box takes the focus, puts the caret on a refusal, and keeps a draft until it is loaded", async ({
  open,
  page,
}) => {
  const game = await open();
  const box = page.getByLabel("Grid as text");
  const afterCaret = () => box.evaluate((it) => it.value.slice(it.selectionStart));
  await paste(page, "🙂 title\r\n1 2 3\r\n4 5o 6");
  await expect(box).toBeFocused();
  expect(await afterCaret()).toBe("5o 6");
  await page.keyboard.press("Control+a");
  await paste(page, "1 2\n3.5 4");
  expect(await afterCaret()).toBe("3.5 4");

  await page.reload();
  await game.openOptions("Paste a grid");
  await expect(box).toBeFocused();
  await page.keyboard.press("Delete");
  await page.keyboard.press("Delete");
  await game.button("Load").click();
  expect(await json(game)).toBe("[[1,2],[5,4]]");
  await game.openOptions("Paste a grid");
  await expect(box).toHaveValue("");
});

test("a slip may be typed with a decimal comma", async ({ open, page }) => {
  const game = await open("slip=0.2");
  await game.openOptions("Rules");
  await page.getByLabel("Slip", { exact: true }).fill("0,3");
  await page.keyboard.press("Enter");
  expect(await game.get("slip")).toBe(0.3);
});

for (const width of [320, 344, 360, 375]) {
  test(`at ${width} px a second tap on the same spot adds a second column`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 700 });
    const game = await open();
    await game.openOptions(/Size/);
    const before = await game.button("Add a column").boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.mouse.click(before.x + 10, before.y + 10);
    expect(await outline(game)).toEqual([3, 5, -2]);
    expect(await game.button("Add a column").boundingBox()).toEqual(before);
  });
}
