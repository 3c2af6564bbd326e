import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.mjs";

const STATES = [
  ["", "Classic example"],
  ["step=2&algorithm=memo", "Options", "Paste a grid"],
  ["step=12&potions=1", /^Rules/],
  ["grid=r1_60x60_1_end&algorithm=binary-search&step=4000", "Options", /Size/],
  ["grid=[[1,-3,3],[0,-2,0],[-3,-3,-3]]&mode=compare&step=6", "Share", "Embed"],
  ["step=3", "Share", "Animation"],
  ["step=5", "Share", "Handout"],
  ["step=4&predict", "Options"],
  ["mode=practice&exercise=break"],
  ["mode=check"],
  ["grid=[[1"],
];

for (const colorScheme of ["light", "dark"]) {
  test(`no axe violations in ${colorScheme}`, async ({ open, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const violations = async () => {
      const found = await new AxeBuilder({ page }).options({ iframes: false }).analyze();
      return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    };
    for (const [fragment, ...menus] of STATES) {
      const game = await open(fragment);
      expect(await violations(), fragment).toEqual([]);
      if (menus.length === 0) continue;
      for (const menu of menus) await game.button(menu).click();
      expect(await violations(), String(menus)).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
}

test("by keyboard alone, a room is reached, read out and edited, and the board is no trap", async ({ open, page }) => {
  const game = await open("step=9");
  for (let tabs = 0; tabs < 20 && !(await game.cell.evaluate((it) => it.matches(":focus"))); tabs++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  const description = "Row 1, column 1: a demon, −10. 11 needed to enter.";
  await expect(game.cell).toHaveAccessibleName(description);
  await expect(page.locator(".unseen[role=status]")).toContainText(description);
  await expect(page.locator(".equation")).toHaveText("max(1, min(5, 1) + 10) = 11");
  await page.keyboard.type("4\n");
  await expect(game.answer).toHaveText("6");
  await page.keyboard.press("Tab");
  await expect(game.cell).not.toBeFocused();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".unseen[role=status]")).toContainText("princess’s room");
});

for (const [reducedMotion, glides] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`with ${reducedMotion}, the knight ${glides ? "glides" : "jumps"}`, async ({ open, page }) => {
    await page.emulateMedia({ reducedMotion });
    const game = await open("step=10&speed=0.1");
    await game.button("Step forward").click();
    const pictures = await page.locator(".board canvas").evaluate(async (canvas) => {
      const seen = new Set();
      for (let frame = 0; frame < 12; frame++) {
        await new Promise(requestAnimationFrame);
        seen.add(canvas.toDataURL());
      }
      return seen.size;
    });
    expect(pictures > 1).toBe(glides);
  });
}

const cellAt = (page, row, col) =>
  page.locator(`[role=row][aria-rowindex="${row + 1}"] > [role=gridcell][aria-colindex="${col + 1}"]`);

test("the board is a grid that follows the steps, Predict and an edit", async ({ open, page }) => {
  const game = await open("step=4");
  const grid = page.getByRole("grid", { name: "Dungeon, 3 by 3" });
  await expect(grid.getByRole("row")).toHaveCount(3);
  await expect(grid.getByRole("gridcell")).toHaveCount(9);
  await expect(cellAt(page, 1, 1)).toHaveText("(1, 1): a demon, −10. Not filled yet.");
  await page.getByRole("switch", { name: "Predict" }).click();
  await expect(cellAt(page, 1, 1)).toContainText("This is the one to predict");
  await game.button("Reveal").click();
  await expect(cellAt(page, 1, 1)).toContainText("11 needed to enter");

  // A screen reader clicks a cell that is not seen.
  await cellAt(page, 1, 1).dispatchEvent("click");
  await expect(game.cell).toBeFocused();
  await page.keyboard.type("-20\n");
  await expect(cellAt(page, 1, 1)).toContainText("a demon, −20. 21 needed to enter, was 11");
  await expect(grid.getByRole("gridcell", { selected: true })).toContainText("(2, 1)");
});

test("after fast play on a large grid, the cells are few, and follow the zoom", async ({ open, page }) => {
  const game = await open("grid=r1_300x300_1_end&speed=8&step=80000");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "300");
  await game.button("Play").click();
  await expect(game.button("Last step")).toHaveAttribute("aria-disabled", "true");
  await expect(page.getByRole("gridcell", { name: "he dies" })).toHaveCount(1);
  expect(await page.getByRole("gridcell").count()).toBeLessThanOrEqual(64);
  const zoomedOut = await page.getByRole("grid").getAttribute("aria-label");
  await game.button("Follow the knight").click();
  await expect(page.getByRole("grid")).not.toHaveAttribute("aria-label", zoomedOut);
  await expect(page.getByRole("gridcell", { name: "he dies" })).toHaveCount(1);
});

test("Compare has a grid for each side, and a cell takes an answer in Practice", async ({ open, page }) => {
  await open("mode=compare&step=1");
  await expect(page.getByRole("grid", { name: /Backward table/ })).toContainText("6 needed to enter");
  await expect(page.getByRole("grid", { name: /Forward/ })).toContainText("3 starting health so far");
  await open("mode=practice&exercise=fill");
  await cellAt(page, 2, 2).dispatchEvent("click");
  await page.keyboard.type("6\n");
  await expect(cellAt(page, 2, 2)).toContainText("6 needed to enter");
});

test("the live region does not keep the sentence of another grid or another algorithm", async ({ open, page }) => {
  const game = await open();
  const status = page.locator(".unseen[role=status]");
  await game.button("Step forward").click();
  await expect(status).toContainText("needs 6");
  await game.element.evaluate((it) => Object.assign(it, { grid: "[[0,-8]]", step: 1 }).ready);
  await expect(status).toContainText("needs 9");
  await game.element.evaluate((it) => Object.assign(it, { algorithm: "memo" }).ready);
  await expect(status).toContainText("a call goes on the stack");
});
