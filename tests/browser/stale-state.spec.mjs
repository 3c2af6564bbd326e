// Nothing on screen is left over from an earlier grid, rule or try.
import { expect, pasteOn, test } from "./fixtures.mjs";

const notes = (page) => page.locator(".notices [role=status]");

test("a tried start can be cleared, and stays with its grid through an edit but not to another", async ({
  open,
  page,
}) => {
  const game = await open("start=3&step=99");
  await game.button("Clear the tried start").click();
  expect(await game.get("start")).toBe(null);
  await expect(page.locator(".chapter").last()).toContainText("6");

  await page.getByRole("slider", { name: "Try a start" }).fill("4");
  await game.typeRoom(0, 1, "-4");
  expect(await game.get("start")).toBe(4);
  await pasteOn(page.locator("body"), "[[-20,1]]");
  await expect.poll(() => game.get("start")).toBe(null);

  await game.openOptions("Rules");
  await game.button(/A risky walk/).click();
  expect(await game.get("start")).toBe(7);
  await page.locator(".examples > button").click();
  await game.button(/All demons/).click();
  expect(await game.get("start")).toBe(null);
});

test("a refused number leaves the Rules field, which shows the one in use", async ({ open, page }) => {
  const game = await open("cap=10");
  await game.openOptions("Rules");
  const field = page.getByLabel("Limit", { exact: true });
  await field.fill("-3");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Health limit: must be at least 1");
  await expect(field).toHaveValue("10");
});

test("a limit that is typed takes effect on a click on the board", async ({ open, page }) => {
  const game = await open("cap=10");
  await game.openOptions("Rules");
  await page.getByLabel("Limit", { exact: true }).selectText();
  await page.keyboard.type("25");
  await game.clickRoom(2, 0);
  await expect(page.locator(".popup")).toHaveCount(0);
  expect(await game.get("cap")).toBe(25);
});

test("an example's note goes with its rule, and a paste's note with its tab", async ({ open, page }) => {
  const game = await open();
  await game.openOptions("Rules");
  await game.button(/Only one drink/).click();
  await expect(notes(page)).not.toBeEmpty();
  await game.openOptions("Rules");
  await page.getByLabel("Potions").uncheck();
  await expect(notes(page)).toBeEmpty();

  await pasteOn(page.locator("body"), "Week three\n1 2\n3 4");
  await expect(notes(page)).toContainText("skipped");
  await game.button("Step forward").click();
  await expect(notes(page)).toContainText("skipped");
  await game.button("Practice").click();
  await expect(notes(page)).toBeEmpty();
});

test("a choice that switches another off says so", async ({ open, page }) => {
  const game = await open("potions=1");
  await game.button("Compare").click();
  await expect(notes(page)).toContainText("Potions are now off");
  await game.button("Watch").click();
  await expect(notes(page)).toBeEmpty();
  await game.chooseAlgorithm("rolling-row");
  await game.openOptions("Rules");
  await page.getByLabel("Four-way moves").check();
  await expect(notes(page)).toContainText("does not work with these rules");
});

for (const pane of [0, 1]) {
  test(`Break it on card ${pane} is reported on that card`, async ({ open, page }) => {
    await open("grid=[[-1,-1],[-1,-1]]&mode=compare&algorithm=no-clamp&versus=forward-most-health&step=99");
    const cards = page.locator(".answer");
    await cards.nth(pane).getByRole("button", { name: "Break it" }).click();
    await expect(cards.nth(pane).locator(".report")).toContainText(/breaks? it/);
    await expect(cards.nth(1 - pane).locator(".report")).toHaveCount(0);
  });
}

test("a refused link says what the board shows instead", async ({ open, page }) => {
  await open("grid=[[1,2],[3");
  await expect(page.getByRole("alert")).toContainText("The board shows “Classic example” instead.");
  await open("grid=[[1]]&cap=0");
  await expect(page.getByRole("alert")).toContainText("The board uses the default settings instead.");
});

test("Share's error goes when a second try works", async ({ open, page }) => {
  const game = await open();
  await game.button("Share").click();
  await game.button("Embed").click();
  await expect(page.frameLocator("iframe").locator(".app")).toBeVisible();
  await page.route("**/embed.html", (route) => route.abort());
  await game.button("Offline page").click();
  await expect(page.locator(".popup [role=alert]")).toContainText("could not be made");
  await page.unroute("**/embed.html");
  const download = page.waitForEvent("download");
  await game.button("Offline page").click();
  await download;
  await expect(page.locator(".popup [role=alert]")).toHaveCount(0);
});

test("the focus stays in the element after Cancel, and after Solve it", async ({ open, page }) => {
  const game = await open();
  // Pressed in the task that starts the work, so that the work cannot be over first.
  await game.element.evaluate((it) => {
    it.setAttribute("grid", "r1_2000x2000_1_end");
    it.moves = "four-way";
    it.stepCount;
    it.shadowRoot.querySelector(".working").style.visibility = "visible";
    const cancel = it.shadowRoot.querySelector(".working button");
    cancel.focus();
    cancel.click();
  });
  await expect(game.button("Solve it")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.element.locator(".app")).toBeFocused();
});
