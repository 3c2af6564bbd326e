// The page asks before it tells, and says what to do next.
import { expect, test } from "./fixtures.mjs";

const CLASSIC = "-2,-3,3,-5,-10,1,10,30,-5";
const TRAP = "1,-3,3,0,-2,0,-3,-3,-3";
const rooms = async (game) => String(await game.get("grid"));

test("Jump to the answer goes to the step that finds it, and the chapters then name it", async ({ open, page }) => {
  const game = await open();
  await expect(page.locator(".chapter")).toHaveText(["Fill backward", "Walk the route", "Try one less"]);
  await game.button("Jump to the answer").click();
  await expect(game.answer).toHaveText("7");
  expect(await game.get("step")).toBe(9);
  await expect(page.locator(".chapter")).toHaveText(["Fill backward", "Walk with 7", "One less: 6"]);
});

test("with Predict, the main button and Space ask and reveal in turn, and a reload keeps it", async ({
  open,
  page,
}) => {
  const game = await open("step=4");
  await page.getByRole("switch", { name: "Predict" }).click();
  await expect(game.explanation).toContainText("Room (1, 1)");
  await expect(page.locator(".equation")).toHaveCount(0);
  await game.button("Reveal").click();
  await expect(page.locator(".equation")).toHaveText("max(1, min(5, 1) + 10) = 11");
  await game.element.locator(".app").press("Space");
  await expect(page.locator(".unseen[role=status]")).toContainText("Room (1, 0). Which value");
  expect(await game.get("step")).toBe(5);
  await expect(page).toHaveURL(/predict/);
  await page.reload();
  await expect(game.button("Reveal")).toBeVisible();
});

test("Compare brings the forward trap in place of the classic grid, but a link keeps its grid", async ({ open }) => {
  const game = await open();
  await game.button("Compare").click();
  expect(await rooms(game)).toBe(TRAP);
  await game.button("Undo").click();
  expect(await rooms(game)).toBe(CLASSIC);
  expect(await rooms(await open("mode=compare"))).toBe(CLASSIC);
  await open("readonly");
  await game.button("Compare").click();
  expect(await rooms(game)).toBe(CLASSIC);
});

test("reads and memory are counted only in Compare, and only as far as the run has come", async ({ open, page }) => {
  await open("step=4");
  await expect(page.getByText("Rooms read")).toHaveCount(0);
  await open("mode=compare&step=4");
  await expect(page.locator("dl").first()).toHaveText(/^Rooms read4Numbers held9$/);
});

test("the end of a run leads to why forward fails, and from there to the learner's own code", async ({ open }) => {
  const game = await open("algorithm=memo&cap=20&step=999");
  await game.button("Why forward fails").click();
  await game.button("Last step").click();
  await expect(game.answer).toHaveText(["3", "5"]);
  await game.button("Try your own code").click();
  expect(await game.get("mode")).toBe("check");
});

test("with no Options menu, the speed stays beside the timeline", async ({ open, page }) => {
  await open("show=play,speed");
  await expect(page.locator(".controls").getByLabel("Speed")).toBeVisible();
  await expect(page.getByRole("switch")).toHaveCount(0);
});
