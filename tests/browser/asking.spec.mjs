// The page asks before it tells, and says what to do next.
import { expect } from "./fixtures.mjs";
import { gameIn, SCRIPT, test } from "./hosting.mjs";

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
  const game = await open("mode=compare&step=4");
  await expect(page.locator("dl")).toHaveCount(0);
  await game.button("Counters").last().click();
  await expect(page.locator("dl")).toHaveText(["Rooms read4Numbers held9", "Rooms read4Numbers held18"]);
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

test("the first view says what this is, and leads to My code", async ({ open }) => {
  const game = await open();
  await expect(game.explanation).toContainText("LeetCode 174 · Dynamic programming");
  await game.button("Paste your own solution").click();
  expect(await game.get("mode")).toBe("check");
});

test("Enter in the guess plays, and the guess is answered at the step that finds the answer", async ({
  open,
  page,
}) => {
  const game = await open("speed=0.25");
  await page.getByLabel("Your guess").pressSequentially("5\n");
  await game.button("Pause").click();
  await game.element.evaluate((it) => Object.assign(it, { step: 8 }).ready);
  await expect(page.locator(".guessed")).toHaveText("Your guess: 5");
  await game.button("Step forward").click();
  const reply = "Your guess, 5, is too low. With less than 7, he dies on every route.";
  await expect(page.locator(".guessed")).toHaveText(reply);
  await expect(page.locator(".unseen[role=status]")).toContainText(reply);
});

test("a bad guess stays with its cause, and an edit clears a guess", async ({ open, page }) => {
  const game = await open();
  const field = page.getByLabel("Your guess");
  await field.pressSequentially("<b>\n");
  await expect(field).toHaveAccessibleDescription(/“<b>” is not a whole number/);
  expect(await game.get("step")).toBe(0);
  await field.fill("7");
  await expect(field).toHaveAttribute("aria-invalid", "false");
  await game.typeRoom(0, 0, "-9");
  await expect(field).toHaveValue("");
});

test("each element answers its own guess", async ({ host, page }) => {
  await host(`${SCRIPT}<dungeon-game></dungeon-game><dungeon-game grid="[[-1]]"></dungeon-game>`);
  const games = [gameIn(page, 0), gameIn(page, 1)];
  await games[0].element.getByLabel("Your guess").fill("7");
  await games[1].element.getByLabel("Your guess").fill("3");
  for (const game of games) await game.button("Jump to the answer").click();
  await expect(page.locator(".guessed")).toHaveText([/7, is correct/, /3, is too high/]);
});
