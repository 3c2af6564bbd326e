import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.mjs";

test("the listing gains and loses its lines for walls as the grid is edited", async ({ open, page }) => {
  const game = await open("step=3&cap=10");
  const listing = page.getByRole("group", { name: "Listing" });
  await expect(listing).toContainText("LIMIT = 10");
  await expect(listing).not.toContainText("A wall");
  await game.typeRoom(1, 1, "X");
  await expect(listing).toContainText("A wall");
  await game.typeRoom(1, 1, "0");
  await expect(listing).not.toContainText("A wall");
});

test("Python's // is division, and a word in a comment is no keyword", async ({ open, page }) => {
  await open("algorithm=binary-search&step=1");
  await expect(page.locator("pre .comment")).toHaveText([/^# The lowest start/, /^# The most health/]);
  await expect(page.locator("pre .keyword").first()).toHaveText("from");
  await expect(page.locator("pre .comment .keyword")).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the colours of a listing have enough contrast in ${colorScheme}, on lit lines too`, async ({ open, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 1400, height: 1400 });
    await open("grid=[[1,null],[2,-3]]&step=2");
    for (const kind of ["keyword", "number", "comment"])
      await expect(page.locator(`.lit .${kind}`).first()).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).withRules("color-contrast").analyze();
    expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([]);
  });
}

/** Runs in the page. Whether the lit lines are in the listing's box: all of them, or the last if they do not fit. */
function showsLitLines(listing) {
  const box = listing.getBoundingClientRect();
  const lines = [...listing.querySelectorAll(".lit")].map((line) => line.getBoundingClientRect());
  const fits = lines.at(-1).bottom - lines[0].top <= listing.clientHeight;
  return (fits ? lines : lines.slice(-1)).every(({ top, bottom }) => top >= box.top - 1 && bottom <= box.bottom + 1);
}

for (const algorithm of ["table", "memo", "binary-search", "forward-least-start"]) {
  test(`the lit lines of ${algorithm} stay in sight through steps, a resize and a fold`, async ({ open, page }) => {
    await page.setViewportSize({ width: 1280, height: 680 });
    const game = await open(`algorithm=${algorithm}`);
    const listing = page.getByRole("group", { name: "Listing" });
    const check = () => expect.poll(() => listing.evaluate(showsLitLines)).toBe(true);
    for (let step = 1; step < 13; step++) {
      await game.button("Step forward").click();
      await check();
    }
    await page.setViewportSize({ width: 900, height: 560 });
    await check();
    await game.button("Code").click();
    await game.button("Code").click();
    await check();
  });
}
