// The site is published again while a page is open, so the parts that the page knows are gone.
import { expect, holdIdleWork, test } from "./fixtures.mjs";
import { CORRECT, openTab } from "./my-code.mjs";

const PARTS = /-[A-Z0-9]{8}\.js/;

test.beforeEach(({ page }) => holdIdleWork(page));

for (const [host, answer] of [
  ["answers 404", { status: 404 }],
  ["sends its home page", { contentType: "text/html", body: "<!doctype html>" }],
]) {
  for (const [part, files] of Object.entries({ script: PARTS, "wasm file": /judge_bg/ })) {
    test(`where the host ${host}, a missing ${part} offers a reload`, async ({ open, page }) => {
      const game = await open("grid=[[-4,2]]");
      await page.route(files, (route) => route.fulfill(answer));
      await game.button("My code").click();
      await expect(page.locator(".lazy")).toContainText("has probably been updated");
      await page.unroute(files);
      await game.button("Reload").click();
      await expect(game.button("Run")).toBeVisible();
      expect(await game.get("grid")).toEqual([[-4, 2]]);
    });
  }
}

test("Run tells a missing checker from a lost connection, and a reload keeps the code", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.write(CORRECT);
  await page.route(PARTS, (route) => route.abort());
  await tab.run();
  await expect(tab.verdict).toContainText("Check your connection");
  await page.route(PARTS, (route) => route.fulfill({ status: 404 }));
  await tab.run();
  await expect(tab.verdict).toContainText("has probably been updated");
  await page.unroute(PARTS);
  await tab.game.button("Reload").click();
  await expect(tab.title).toHaveCount(0);
  await tab.game.button("History").click();
  await expect(tab.entries).toHaveText([/No verdict\s+In the editor/]);
});
