import { expect, test } from "./fixtures.mjs";

test("walls are drawn by drag and by key, one drag is one undo, and no route is a result", async ({ open, page }) => {
  const game = await open();
  await game.openOptions("Rules");
  await page.getByLabel("Draw walls").click();
  const canvas = page.locator(".board canvas");
  await canvas.hover({ position: await game.placeOf(1, 0) });
  await page.mouse.down();
  await canvas.hover({ position: await game.placeOf(1, 2) });
  await page.mouse.up();
  expect((await game.get("grid"))[1]).toEqual([null, null, null]);
  await game.button("Last step").click();
  await expect(game.answer).toHaveText("No route");
  await expect(game.explanation).toContainText("Walls block every route");

  await game.button("Stop drawing walls").click();
  await game.button("Undo").click();
  await game.clickRoom(0, 1);
  await page.keyboard.press("x");
  expect(String((await game.get("grid")).flat())).toBe("-2,,3,-5,-10,1,10,30,-5");
  await expect(game.answer).toHaveText("8");
});

test("the slider tries any start, and shows him arrive or die", async ({ open, page }) => {
  const game = await open("step=9");
  await page.getByLabel("Try a start").fill("4");
  await expect(game.explanation).toContainText(/Room \(0,\s1\).*a start of 4 is too low/s);
  await page.getByLabel("Try a start").fill("9");
  await expect(game.explanation).toContainText("reaches the princess alive");
});

test("a cap shows the healing lost and the rooms made hopeless", async ({ open }) => {
  const game = await open("grid=[[9,-7]]&cap=5&step=1");
  await expect(game.explanation).toContainText("would need 8. That is over the health limit of 5");
  await open("grid=[[9,-3]]&cap=5&step=3");
  await expect(game.explanation).toContainText("lose 5 of the healing");
});

test("choosing a point of the potion trade-off walks that route", async ({ open, page }) => {
  const game = await open("potions=2&speed=8&step=27");
  await expect(page.locator(".bars b")).toHaveText(["11", "8", "7"]);
  await page.locator(".bars button").first().click();
  await expect(game.button("Walk with 11")).toBeVisible();
  await expect(game.explanation).toContainText("a start of 10 is too low");
});

test("four-way moves offer only what fits, and pace a spring without unrolling it", async ({ open, page }) => {
  const game = await open("grid=[[2,-1,-1000000000]]&algorithm=memo");
  await game.openOptions("Rules");
  await page.getByLabel("Four-way moves").check();
  await game.button(/^Algorithm:/).click();
  await expect(page.locator(".popup [aria-pressed=true]")).toHaveAttribute("value", "dijkstra");
  await expect(page.locator(".popup .item")).toHaveCount(3);
  await game.button("Last step").click();
  await game.button("Walk with 1").click();
  await game.button("Step forward").click();
  await expect(game.explanation).toContainText("He walks 999,999,999 laps");
});

test("the slippery floor gives the exact chance, and a tally that nears it", async ({ open, page }) => {
  const game = await open("slip=0.2&start=7");
  await expect(game.explanation).toContainText("the state is now a room and a health");
  await game.button("Last step").click();
  await expect(game.answer).toHaveText("64%");
  expect(Math.abs(Number.parseFloat(await page.locator(".term.result").textContent()) - 64)).toBeLessThan(4);
  await page.getByLabel("Try a start").fill("8");
  await expect(game.answer).toHaveText("80%");
});

test("a bad value or an undefined combination is refused with its reason, and changes nothing", async ({
  open,
  page,
}) => {
  const game = await open("slip=0.2");
  await game.openOptions("Rules");
  await page.getByLabel("Slip", { exact: true }).fill("1.5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 0 to 1");
  await page.getByLabel("Four-way moves").click();
  await expect(page.getByRole("alert")).toContainText("need a health limit");
  await expect(page.getByLabel("Four-way moves")).not.toBeChecked();
  expect([await game.get("slip"), await game.get("moves")]).toEqual([0.2, null]);
});
