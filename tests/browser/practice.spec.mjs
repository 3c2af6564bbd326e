import { expect, test } from "./fixtures.mjs";

const reply = (page) => page.locator(".reply").first();
const score = (page) => page.locator(".score b");

async function answer(page, text) {
  await page.getByLabel("Your answer").fill(text);
  await page.keyboard.press("Enter");
}

test("be the knight, rightly, by keyboard: it scores, and tells the host", async ({ open, page }) => {
  const game = await open("mode=practice");
  await game.element.evaluate((it) => it.addEventListener("score", ({ detail }) => Object.assign(window, { detail })));
  await answer(page, "7");
  for (const key of ["Right", "Right", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await expect(reply(page)).toContainText("7 is the minimum");
  expect(await page.evaluate(() => window.detail)).toEqual({
    exercise: "knight",
    earned: 1,
    asked: 1,
    percent: 33,
    complete: false,
  });
});

test("be the knight, wrongly: he dies, and a second try on that grid earns nothing", async ({ open, page }) => {
  const game = await open("mode=practice");
  await answer(page, "7");
  await game.clickRoom(1, 0);
  await expect(reply(page)).toContainText("He dies in room (1, 0)");
  await game.button("Start over").click();
  await answer(page, "7");
  for (const way of ["right", "right", "down", "down"]) await game.button(`Go ${way}`).click();
  await expect(reply(page)).toContainText("Correct.");
  await expect(score(page)).toHaveText("0 of 1");
});

test("practice says that it sets the follow-up rules aside", async ({ open, page }) => {
  await open("mode=practice&moves=four-way");
  await expect(page.locator(".practice-card")).toContainText("does not use the extra rules");
});

test("practice gives nothing away", async ({ open, page }) => {
  const game = await open("step=9");
  await game.button("Practice").click();
  await game.clickRoom(1, 1);
  await expect(game.cell).toHaveAttribute("aria-label", /Not filled yet/);
  await expect(page.locator(".answer, .explanation, .controls")).toHaveCount(0);
  expect(await game.element.locator(".app").textContent()).not.toMatch(/\b7\b/);
});

test("fill the table: slips are named, any ready room counts, and a reload resumes", async ({ open, page }) => {
  const game = await open("mode=practice&exercise=fill");
  await game.clickRoom(0, 0);
  await expect(reply(page)).toContainText("not filled yet");
  await game.clickRoom(2, 2);
  await page.keyboard.type("6\n");
  await game.clickRoom(1, 2);
  await game.clickRoom(2, 2);
  for (const [text, slip] of [
    ["7", "Did you add"],
    ["1", "outside of the grid"],
    ["4", "dies at 0"],
    ["5", "Correct."],
  ]) {
    await answer(page, text);
    await expect(reply(page)).toContainText(slip);
  }
  await game.clickRoom(2, 1);
  await game.clickRoom(2, 2);
  await answer(page, "-24");
  await expect(reply(page)).toContainText("6 − 30 is −24");
  await expect(score(page)).toHaveText("5 of 8");

  await page.reload();
  await expect(page.locator(".lead")).toContainText("enter (2, 1)");
  await answer(page, "1");
  for (const [row, col] of [
    [1, 1],
    [1, 2],
    [2, 1],
  ])
    await game.clickRoom(row, col);
  await answer(page, "15");
  await expect(reply(page)).toContainText("larger need");
  await expect(score(page)).toHaveText("7 of 11");
});

test("hints end in the answer, which earns nothing", async ({ open, page }) => {
  const game = await open("grid=[[-5]]&mode=practice&exercise=fill");
  await game.clickRoom(0, 0);
  await game.button("Hint").click();
  await game.button("Hint").click();
  await expect(reply(page)).toContainText("max(1, 1 + 5)");
  await game.button("Hint").click();
  await expect(page.locator(".lead")).toContainText("health is 6");
  await expect(score(page)).toHaveText("1 of 2");
});

test("break it, rightly and wrongly", async ({ open, page }) => {
  const game = await open("grid=[[0,-2,0],[0,-1,0]]&mode=practice&exercise=break&versus=forward-most-health");
  await game.typeRoom(0, 2, "3");
  await game.button("Check").click();
  await expect(reply(page)).toContainText("it answers 3, but the right answer is 2");
  await expect(score(page)).toHaveText("1 of 1");

  // Every route ends in the last room, and no orb tempts the method, so this edit breaks nothing.
  await open("grid=[[0,-2,0],[0,-1,-1]]&mode=practice&exercise=break&versus=forward-most-health");
  await game.typeRoom(1, 2, "-2");
  await game.button("Check").click();
  await expect(reply(page)).toContainText("that is the right answer");
  await game.button("Show me").click();
  await expect(page.locator(".practice-card")).toContainText("is enough to break it");
  await expect(score(page)).toHaveText("1 of 2");
});

test("the reply blames the route when the start was right, and calls one too many enough", async ({ open, page }) => {
  const game = await open("mode=practice");
  await answer(page, "7");
  await game.button("Go down").click();
  await expect(reply(page)).toContainText("7 is enough, but not on this route");
  await game.button("Fill the table").click();
  await game.clickRoom(2, 2);
  await answer(page, "7");
  await expect(reply(page)).toContainText("7 is enough, but it is not the minimum");
  await expect(reply(page)).not.toContainText("dies");
});

test("break it shows the mistake's numbers, and says when moves are four-way", async ({ open, page }) => {
  const game = await open("grid=[[-3,0]]&mode=practice&exercise=break&versus=plain-dijkstra");
  await expect(page.locator(".lead")).toContainText("left and up");
  await game.clickRoom(0, 0);
  await expect(game.cell).toHaveAttribute("aria-label", /\. 4 /);
});

test("a locked element does not offer break it", async ({ open }) => {
  const game = await open("mode=practice&readonly");
  await expect(game.button("Fill the table")).toBeVisible();
  await expect(game.button("Break it")).toHaveCount(0);
});

test("a double click or a double Enter answers once, but moves the knight twice", async ({ open, page }) => {
  const game = await open("mode=practice");
  await page.getByLabel("Your answer").fill("7");
  await game.button("Answer").dblclick();
  await expect(reply(page)).toHaveText("In room (0, 0) he has 5.");
  await game.button("Go right").dblclick();
  await expect(reply(page)).toHaveText("In room (0, 2) he has 5.");

  const ways = [() => game.button("Answer").dblclick(), () => page.keyboard.type("\n\n")];
  for (const [index, submit] of ways.entries()) {
    await open(`grid=[[${index}]]&mode=practice`);
    await page.getByLabel("Your answer").fill("1");
    await submit();
    await expect(reply(page)).toContainText("Correct.");
    expect(await game.get("grid")).toEqual([[index]]);
  }
});

test("on a phone the question is above the board, which holds still, and no score shows yet", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const game = await open("mode=practice&exercise=fill");
  const [question, board] = await Promise.all([".question", ".board"].map((it) => page.locator(it).boundingBox()));
  expect(question.y + question.height).toBeLessThanOrEqual(board.y);
  expect(board.y + board.height).toBeLessThanOrEqual(740);
  await expect(score(page)).toHaveCount(0);
  await game.clickRoom(2, 2);
  await expect(page.getByLabel("Your answer")).toBeVisible();
  expect(await page.locator(".board").boundingBox()).toEqual(board);
});
