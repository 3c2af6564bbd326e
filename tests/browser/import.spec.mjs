import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";

const LEETCODE = "Example 1:\n\nInput: dungeon = [[-4,6,-12],[8,-7,2]]\nOutput: 5";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

const json = async (game) => JSON.stringify(await game.get("grid"));

test("a pasted LeetCode example is edited, and a reload finds the same grid and step", async ({ open, page }) => {
  const game = await open();
  const entries = await page.evaluate(() => history.length);
  await paste(page, LEETCODE);
  await game.typeRoom(1, 1, "-9");
  for (let steps = 0; steps < 3; steps++) await game.button("Step forward").click();
  expect(new URL(page.url()).hash).toBe("#grid=[[-4,6,-12],[8,-9,2]]&step=3");
  await page.reload();
  await game.ready();
  expect([await json(game), await game.get("step")]).toEqual(["[[-4,6,-12],[8,-9,2]]", 3]);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("on a room, a grid replaces the dungeon and can be undone, while one value is for that room", async ({
  open,
  page,
}) => {
  const game = await open("grid=[[1,2],[3,4]]");
  await game.clickRoom(0, 1);
  await paste(page, "-8\r\n");
  await page.keyboard.press("Enter");
  expect(await json(game)).toBe("[[1,-8],[3,4]]");
  await paste(page, "5\t6\r\n7\tX\r\n");
  expect(await json(game)).toBe("[[5,6],[7,null]]");
  await game.button("Undo").click();
  expect(await json(game)).toBe("[[1,-8],[3,4]]");
});

test("a refused paste keeps the dungeon, and lands in the paste box to be put right", async ({ open, page }) => {
  const game = await open("grid=[[9]]");
  await paste(page, "1 2 3\n4 5o 6");
  const box = page.getByLabel("Grid as text");
  await expect(box).toHaveValue("1 2 3\n4 5o 6");
  await expect(page.locator(".popup")).toContainText("Line 2, column 3");
  expect(await json(game)).toBe("[[9]]");

  await box.fill("<img src=x> title\n1 2 3\n4 50 6");
  await expect(page.getByLabel("Preview").locator("td")).toHaveText(["1", "2", "3", "4", "50", "6"]);
  await expect(page.locator(".note")).toContainText("skipped");
  await game.button("Load").click();
  expect(await json(game)).toBe("[[1,2,3],[4,50,6]]");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file is opened or dropped, and a workbook gets advice", async ({ open, page }) => {
  const game = await open();
  const openFile = async (name, buffer) => {
    await game.openOptions("Paste a grid");
    const chooser = page.waitForEvent("filechooser");
    await game.button("Open a file").click();
    await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  };
  await openFile("week3.csv", Buffer.from("\ufeffA;B\r\n-1;2\r\n3;-4\r\n"));
  await expect.poll(() => json(game)).toBe("[[-1,2],[3,-4]]");
  await openFile("week3.xlsx", Buffer.from([0x50, 0x4b, 3, 4, 20, 0, 0, 0, 0xff]));
  await expect(page.getByRole("alert")).toContainText("CSV");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["7 8\n9 -10"], "grid.txt"));
    return transfer;
  });
  await page.locator(".board canvas").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => json(game)).toBe("[[7,8],[9,-10]]");
});

test("the grid is copied out in three forms", async ({ open, page }) => {
  const game = await open("grid=[[1,-2],[null,4]]");
  await game.openOptions("Paste a grid");
  const copied = async (name) => {
    await game.button(name).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied("LeetCode array")).toBe("[[1,-2],[null,4]]");
  expect((await copied("CSV")).trim()).toBe("1,-2\nX,4");
  expect(await copied("Markdown")).toMatch(/\| +X \| +4 \|/);
});

test("LeetCode's largest grid survives a reload, compressed", async ({ open, page }) => {
  const grid = Array.from({ length: 200 }, (_, row) =>
    Array.from({ length: 200 }, (_, col) => (((row * 200 + col) ** 2 * 31) % 1999) - 999),
  );
  const game = await open();
  await paste(page, JSON.stringify(grid));
  await expect(page).toHaveURL(/#grid=z1_/);
  await page.reload();
  await game.ready();
  expect(await json(game)).toBe(JSON.stringify(grid));
});

test("a generated dungeon travels as its seed and edits, with the algorithm and rules", async ({ open, page }) => {
  const game = await open("grid=r1_4x5_42_end");
  await game.typeRoom(2, 3, "-77");
  await game.chooseAlgorithm("memo");
  await game.openOptions("Rules");
  await page.getByLabel("Health limit").check();
  expect(new URL(page.url()).hash).toBe("#grid=r1_4x5_42_s2.3.-77_end&algorithm=memo&cap=10");
});

test("a grid too large for a link says so, and offers the file", async ({ open, page }) => {
  const game = await open();
  const text = `${"1,".repeat(599)}-5\n`.repeat(600);
  await paste(page, text);
  await expect(game.element).toContainText("too large for a link");
  const download = page.waitForEvent("download");
  await game.button("Save it as a file").click();
  expect(readFileSync(await (await download).path(), "utf8").trim()).toBe(text.trim());
  await page.goto(page.url().replace(/&stored=\w+/, ""));
  await expect(page.getByRole("alert")).toContainText("open it from its file");
});

test("a huge text pasted in the box is read at once, and Cancel keeps the dungeon", async ({ open, page }) => {
  const game = await open("grid=[[9]]");
  const text = `${"1,".repeat(999)}-5\n`.repeat(1000);
  // Pressed as soon as it is there, since reading may be over before it fades in.
  await game.element.evaluate(({ shadowRoot }) => {
    const watch = new MutationObserver(() => {
      const cancel = shadowRoot.querySelector(".working button");
      if (!cancel) return;
      watch.disconnect();
      cancel.click();
      window.cancelled = true;
    });
    watch.observe(shadowRoot, { subtree: true, childList: true });
  });
  await paste(page, text);
  await page.waitForFunction("window.cancelled");
  await game.ready();
  expect(await json(game)).toBe("[[9]]");

  await game.openOptions("Paste a grid");
  await page.getByLabel("Grid as text").focus();
  await paste(page, text);
  await expect(page.getByRole("grid", { name: "Dungeon, 1000 by 1000" })).toBeAttached();
});

for (const [fragment, message] of [
  ["grid=[[1,2],[3", "Line 1"],
  ["grid=z1_eJyLjjbUMYrViTbW", "cut short or damaged"],
  ["grid=r1_4x5_42_s2.3", "cut short or damaged"],
  ["grid=[[1]]&algorithm=%3Cimg%3E", "“<img>”"],
]) {
  test(`the bad link #${fragment} gets a message, and is not overwritten`, async ({ open, page }) => {
    const game = await open(fragment);
    await expect(page.getByRole("alert")).toContainText(message);
    await game.button("Step forward").click();
    expect(new URL(page.url()).hash).toBe(`#${fragment}`);
  });
}
