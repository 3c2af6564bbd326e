import { expect, test } from "./fixtures.mjs";

async function expectNoticesBehind(link) {
  const address = await link.evaluate((anchor) => anchor.href);
  const text = await (await link.page().request.get(address)).text();
  expect(text.slice(0, 30)).toContain("THIRD-PARTY NOTICES");
}

test("Share and the lesson link to the licences", async ({ open, page, site }) => {
  const game = await open();
  await game.button("Share").click();
  await expectNoticesBehind(page.getByRole("link", { name: "Licences" }));
  await page.goto(`${site.url}lesson.html`);
  await expectNoticesBehind(page.getByRole("link", { name: "Licences" }));
});
