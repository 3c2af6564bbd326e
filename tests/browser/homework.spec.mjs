// A new attempt in the SCORM package is homework.
import { answer, bestRoute, press, question, reply, winBreakIt } from "./exercises.mjs";
import { expect } from "./fixtures.mjs";
import { paste, test } from "./lms.mjs";

const launchAs = (lms, student_id) => lms.launch({ core: { student_id } });
const panel = (game) => game.element.locator(".homework");

async function walkBestRoute(game, extraHealth = 0) {
  const { moves, need } = bestRoute(await game.get("grid"));
  await answer(game, need + extraHealth);
  await press(game, ...moves);
}

/** The needs of the first `wrong` rooms are first answered with one too many. */
async function fillTable(game, wrong = 0) {
  const grid = await game.get("grid");
  for (let done = 0; done < 9; done++) {
    const [row, col] = [2 - Math.floor(done / 3), 2 - (done % 3)];
    await game.clickRoom(row, col);
    if (col < 2) await game.clickRoom(row, col + 1);
    if (row < 2) await game.clickRoom(row + 1, col);
    const { need } = bestRoute(grid, [row, col]);
    if (done < wrong) await answer(game, need + 1);
    await answer(game, need);
  }
}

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
    await expect(panel(game)).toContainText(`You have finished, with a mark of ${mark}%. Your course has it`);
    await expect(game.button("Watch")).toBeVisible();
    const saved = await lms.leave();
    expect(saved.core).toMatchObject({ lesson_status: "completed", score: { raw: mark } });
    await expect(panel(await lms.resume(saved))).toContainText(`Your mark: ${mark}%`);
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
  expect((await lms.leave()).core.score.raw).toBe("0");
});

test("a student with no id keeps their dungeon, and does not share it", async ({ lms }) => {
  const first = await lms.launch();
  const grid = await first.get("grid");
  await press(first, "Hint");
  expect(await (await lms.resume(await lms.leave())).get("grid")).toEqual(grid);
  expect(await (await lms.launch()).get("grid")).not.toEqual(grid);
});
