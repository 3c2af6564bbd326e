import { readFileSync } from "node:fs";
import { expect, pasteOn, test } from "./fixtures.mjs";

const JUDGE_FILE = "3\n2 3\n-1 2 -4\n3 -5 1\n1 1\n-7\n2 2\n0 -6 -9 0\n";
const LAST = JSON.parse("[[0,-6],[-9,0]]");

test("the paste box offers each grid in a judge's file, and loads the one picked", async ({ open, page }) => {
  const game = await open();
  await game.openOptions("Paste a grid");
  const [box, picker] = [page.getByLabel("Grid as text"), page.getByLabel("Which grid")];
  await box.fill(JUDGE_FILE);
  await expect(picker.locator("option")).toHaveText(["Grid 1 of 3: 2 × 3", "Grid 2 of 3: 1 × 1", "Grid 3 of 3: 2 × 2"]);
  await picker.selectOption("1");
  await box.fill("[[1]]");
  await expect(picker).toHaveCount(0);
  await expect(page.locator(".preview td")).toHaveText(["1"]);

  await box.fill(JUDGE_FILE);
  await picker.selectOption("2");
  await expect(page.locator(".preview td")).toHaveText(["0", "-6", "-9", "0"]);
  await game.button("Load").click();
  await expect.poll(() => game.get("grid")).toEqual(LAST);
});

test("a paste anywhere loads the first grid and offers the others, until the grid is edited", async ({
  open,
  page,
}) => {
  const game = await open();
  const picker = page.getByLabel("Which grid");
  await pasteOn(page.locator(".board").first(), JUDGE_FILE);
  await expect.poll(() => game.get("grid")).toEqual(JSON.parse("[[-1,2,-4],[3,-5,1]]"));
  await picker.focus();
  await picker.selectOption("1");
  await expect.poll(() => game.get("grid")).toEqual([[-7]]);
  await picker.selectOption("2");
  await expect.poll(() => game.get("grid")).toEqual(LAST);
  await expect(picker).toBeFocused();
  await game.typeRoom(0, 0, "5");
  await expect(picker).toHaveCount(0);
});

test("tables with an empty line between them are offered whole and apart", async ({ open, page }) => {
  const game = await open();
  await game.openOptions("Paste a grid");
  await page.getByLabel("Grid as text").fill("1,2\n3,4\n\n5,6\n7,8\n9,0");
  await expect(page.getByLabel("Which grid").locator("option")).toHaveText([/5 × 2/, /2 × 2/, /3 × 2/]);
});

test("Load takes the test grid that the box found in a whole solution", async ({ open, page }) => {
  const game = await open();
  await game.openOptions("Paste a grid");
  const source = `${readFileSync("listings/table.js", "utf8")}\ncalculateMinimumHP(${JSON.stringify(LAST)});`;
  await page.getByLabel("Grid as text").fill(source);
  await game.button("Load").click();
  await expect.poll(() => game.get("grid")).toEqual(LAST);
});
