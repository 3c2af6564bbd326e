import AxeBuilder from "@axe-core/playwright";
import { expect, pasteOn, test } from "./fixtures.mjs";

/** LeetCode's examples, and small ones: 1 + 4 + 2 jumps, 2 + 2 + 5, 1 + 2 + 3 + 4 jumps, “tne”, and 2 + 3 = 1 + 4. */
const ANSWERS = {
  "house-robber": "12",
  "jump-game": "true",
  "coin-change": "3",
  "frog-jump": "true",
  "common-subsequence": "3",
  "edit-distance": "3",
  "equal-partition": "true",
  "unique-paths": "4",
  "min-path-sum": "7",
  triangle: "11",
  "min-falling-path": "13",
  "cherry-pickup": "5",
  "cherry-pickup-2": "24",
  "out-of-boundary": "6",
  "knight-probability": "0.0625",
};

const finish = (game) =>
  game.element.evaluate((it) => it.ready.then(() => Object.assign(it, { step: it.stepCount })).then(() => {}));

for (const [id, answer] of Object.entries(ANSWERS)) {
  test(`${id} asks first, reaches its answer, shows its mistake, and survives a reload`, async ({ open, page }) => {
    const game = await open(`problem=${id}`);
    await expect(game.element.locator(".question button")).toHaveCount(3);
    await expect(game.answer).toHaveText("?");
    await expect(game.explanation).toHaveCount(0);
    await finish(game);
    await expect(game.answer).toHaveText(answer);
    await expect(page).toHaveURL(/step=\d+/);
    await page.reload();
    await expect(game.answer).toHaveText(answer);

    await game.button(/well-known mistake/).click();
    await finish(game);
    await expect(game.element.locator(".verdict")).toContainText("Wrong: the true answer is");
  });
}

test("a wrong choice gets its reason, and the right one opens the idea", async ({ open, page }) => {
  const game = await open("problem=min-path-sum");
  await game.button(/Only backward/).click();
  await expect(page.locator(".reply")).toContainText("true of the dungeon, but not here");
  await expect(game.explanation).toHaveCount(0);
  await game.button(/either way/).click();
  await expect(game.explanation).toContainText("Start at the top left");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a triangle is edited in place and pasted, and a bad value changes nothing", async ({ open, page }) => {
  const game = await open("problem=triangle");
  await game.typeRoom(0, 0, "10");
  await expect(page).toHaveURL(/grid=\[\[10\],\[3,4\]/);
  await game.typeRoom(0, 2, "1");
  await expect(game.element.getByRole("alert").first()).toContainText("outside the triangle");
  await page.keyboard.press("Escape");
  await pasteOn(game.element, "Input: triangle = [[-1],[2,3]]\nOutput: 1");
  await expect(game.element).toHaveAttribute("grid", "[[-1],[2,3]]");
  await finish(game);
  await expect(game.answer).toHaveText("1");
});

test("a list is edited on its row, pasted as LeetCode prints it, and set by a host", async ({ open, page }) => {
  const game = await open("problem=house-robber");
  await game.typeRoom(0, 1, "70");
  await expect(page).toHaveURL(/grid=\[2,70,9,3,1\]/);
  await pasteOn(game.element, "Input: nums = [1,2,3,1]\nOutput: 4");
  await expect(game.element).toHaveAttribute("grid", "[1,2,3,1]");
  await page.reload();
  await finish(game);
  await expect(game.answer).toHaveText("4");
  await game.element.evaluate((it) => Object.assign(it, { grid: [5, 1, 1, 5] }).ready);
  await finish(game);
  await expect(game.answer).toHaveText("10");
});

test("numbers are typed in fields, and one past its limit is refused by name", async ({ open, page }) => {
  const game = await open("problem=knight-probability");
  const moves = game.element.getByLabel("k", { exact: true });
  await moves.fill("101");
  await moves.press("Enter");
  await expect(game.element.getByRole("alert").first()).toContainText("k: must be from 0 to 100");
  await moves.fill("1");
  await moves.press("Enter");
  await expect(game.element).toHaveAttribute("grid", "n=3,k=1,row=0,column=0");
  await expect(page).toHaveURL(/k%3D1/);
  await page.reload();
  await finish(game);
  // From a corner of a 3 × 3 board, two of the eight jumps stay on it.
  await expect(game.answer).toHaveText("0.25");
});

test("the dungeon is as it was after a visit to another problem", async ({ open }) => {
  const game = await open("problem=triangle");
  const menu = game.element.getByLabel("Problem", { exact: true });
  await menu.selectOption("dungeon");
  await game.typeRoom(0, 0, "-4");
  await game.element.evaluate((it) => Object.assign(it, { problem: "min-path-sum" }).ready);
  await expect(game.element).toHaveAttribute("grid", "[[1,3,1],[1,5,1],[4,2,1]]");
  await menu.selectOption("dungeon");
  expect((await game.get("grid"))[0]).toEqual([-4, -3, 3]);
});

test("a host sets a problem with its input as LeetCode gives it", async ({ open }) => {
  const game = await open("", "embed.html");
  await game.element.evaluate((it) => Object.assign(it, { problem: "triangle", grid: [[1], [5, 2]] }).ready);
  await finish(game);
  await expect(game.answer).toHaveText("3");
  expect(await game.get("solution")).toBeNull();
});

test("an algorithm for contrast keeps its meaning on a dungeon, and points to its own problem", async ({ open }) => {
  const game = await open("algorithm=min-path-sum&grid=[[1,3,1],[1,5,1],[4,2,1]]");
  await finish(game);
  await expect(game.answer).toHaveText("−12");
  await game.button(/Minimum path sum \(LeetCode 64\)/).click();
  await finish(game);
  await expect(game.answer).toHaveText("7");
});
