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
