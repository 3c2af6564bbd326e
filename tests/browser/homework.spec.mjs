// A new attempt in the SCORM package is homework.
import { answer, bestRoute, breakingEdit, press, question, reply, winBreakIt } from "./exercises.mjs";
import { expect } from "./fixtures.mjs";
import { fillTable, launchAs, panel, walkBestRoute } from "./homework.mjs";
import { paste, test } from "./lms.mjs";

test("two students get different dungeons, and the marks that they earn", async ({ lms }) => {
  test.slow();
  const grids = new Set();
  // Ben loses the knight's point and 2 of the table's 26: the mean of 0, 24 / 26 and 1 is 64%.
  for (const [student, slips, mark] of [
    ["ana", 0, "100"],
    ["ben", 2, "64"],
  ]) {
    const game = await launchAs(lms, student);
    for (const task of [() => walkBestRoute(game, slips), () => fillTable(game, slips), () => winBreakIt(game)]) {
      if (await game.button("Next task").isVisible()) await press(game, "Next task");
      expect((await lms.core()).lesson_status).toBe("incomplete");
      grids.add(JSON.stringify(await game.get("grid")));
      await task();
    }
    await expect(panel(game)).toContainText(`You have finished, with a mark of ${mark}%. It was sent to your course`);
    await expect(game.button("Watch")).toBeVisible();
    const saved = await lms.leave();
    expect(saved.core).toMatchObject({ lesson_status: "completed", score: { raw: mark } });
    await expect(panel(await lms.resume(saved))).toContainText(`Your mark in the course: ${mark}%`);
  }
  expect(grids.size).toBe(6);
});

test("it states the rules, and nothing solves or replaces the set grid", async ({ lms }) => {
  const game = await launchAs(lms, "ana");
  await expect(panel(game).getByText("A knight starts in the top-left room")).toBeVisible();
  const grid = await game.get("grid");
  await paste(game, [[0]]);
  expect(await game.get("grid")).toEqual(grid);
  const buttons = await game.element.getByRole("button").allInnerTexts();
  expect(buttons.map((text) => text.replace(/\s+To do/, ""))).toEqual([
    "Be the knight",
    "Fill the table",
    "Break it",
    "Answer",
    "Hint",
    "Show me",
  ]);
});

test("a student has the same dungeon on every visit, and goes on where they were", async ({ lms }) => {
  const grid = await (await launchAs(lms, "ana")).get("grid");
  const first = await launchAs(lms, "ana");
  expect(await first.get("grid")).toEqual(grid);
  const { moves, need } = bestRoute(grid);
  await answer(first, need);
  await press(first, /Fill the table/);

  const game = await lms.resume(await lms.leave());
  await expect(question(game)).toContainText("Pick a room");
  await expect(game.button("Watch")).toHaveCount(0);
  await press(game, /Be the knight/, ...moves);
  await expect(game.button(/Be the knight/)).toContainText("Done: 1 of 1");
  await expect(panel(game)).toContainText("Mark so far: 33%");
});

test("further dungeons are practice, and leave the mark alone", async ({ lms }) => {
  const game = await launchAs(lms, "ana");
  await press(game, "Show me", "Practice on another dungeon");
  await expect(game.element.locator(".feedback")).toContainText("does not change your mark");
  await walkBestRoute(game);
  await expect(reply(game)).toContainText("Correct.");
  await expect(panel(game)).toContainText("Mark so far: 0%");
  expect((await lms.leave()).core.score.raw).toBeUndefined();
});

test("a student with no id keeps their dungeon, and does not share it", async ({ lms }) => {
  const first = await lms.launch();
  const grid = await first.get("grid");
  await press(first, "Hint");
  expect(await (await lms.resume(await lms.leave())).get("grid")).toEqual(grid);
  expect(await (await lms.launch()).get("grid")).not.toEqual(grid);
});

test("a refused value and an unchanged grid do not spend the Check of Break it", async ({ lms }) => {
  const game = await launchAs(lms, "ana");
  await press(game, /Break it/, "Check");
  await expect(reply(game)).toContainText("does not count");
  const [row, col, value] = await breakingEdit(await game.get("grid"));
  await game.typeRoom(2 - row, 2 - col, "-7-");
  await press(game, "Check");
  await expect(game.cell).toBeFocused();
  await expect(game.button(/Break it/)).toContainText("To do");
  await game.page.keyboard.press("Escape");

  // The value is typed, and Check is pressed with no Enter.
  await game.clickRoom(row, col);
  await game.page.keyboard.type(String(value));
  await game.button("Check").dispatchEvent("click");
  await expect(game.button(/Break it/)).toContainText("Done: 1 of 1");
});

test("a refused value does not spend the Check on an earlier edit", async ({ lms }) => {
  const game = await launchAs(lms, "ana");
  await press(game, /Break it/);
  await game.typeRoom(0, 0, "0");
  await game.typeRoom(1, 1, "-7-");
  await press(game, "Check");
  await game.page.keyboard.press("Escape");
  await expect(game.element.locator(".score")).toHaveCount(0);
});

test("a finished Break it reopens on the grid that broke it, also on the next visit", async ({ lms }) => {
  const first = await launchAs(lms, "ana");
  await press(first, /Break it/);
  await winBreakIt(first);
  const broken = await first.get("grid");
  await press(first, /Be the knight/);
  const game = await lms.resume(await lms.leave());
  await press(game, /Break it/);
  expect(await game.get("grid")).toEqual(broken);
  await expect(reply(game)).toContainText("Correct.");
});
