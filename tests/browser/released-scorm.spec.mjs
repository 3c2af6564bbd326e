// Records that the package of release 16fbdd5 saved resume as they were. Never update the texts here.

import { answer, press, score } from "./exercises.mjs";
import { expect } from "./fixtures.mjs";
import { notice, paste, test } from "./lms.mjs";

const CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

/** Fill the table was opened, and nothing was answered. */
const OPENED = {
  suspend_data: `s1|grid=${CLASSIC}&mode=practice&exercise=fill|`,
  core: { lesson_status: "incomplete" },
};
/** The knight is rescued. The table waits for the need of (1, 2), after one hint. */
const FILLING = {
  suspend_data: `s1|grid=${CLASSIC}&mode=practice&exercise=fill|p1;1,1,1,3598785247,1,e7 p0.1 p0.2 p1.2 p2.2;3,4,0,3976424195,1,p2.2 e5 e6 p1.2 p2.2 h;0,0,0,0,0,;3598785247 3976424195`,
  core: { lesson_status: "incomplete", score: { raw: "58" } },
};
/** `[[-3,0]]` was edited so that the mistake fails, and Check was not yet pressed. */
const EDITED = {
  suspend_data:
    "s1|grid=[[-3,5]]&mode=practice&exercise=break&versus=no-clamp|p1;0,0,0,0,0,;0,0,0,0,0,;0,0,0,4148165804,1,o2654370152.0;1776426607",
  core: { lesson_status: "incomplete" },
};
/** All three exercises were finished with no wrong answer. */
const FULL_MARKS = {
  suspend_data:
    "s1|grid=[[-3,5]]&mode=practice&exercise=break&versus=no-clamp|p1;1,1,1,3598785247,1,e7 p0.1 p0.2 p1.2 p2.2;2,2,1,3893751625,1,p0.0 e6;1,1,1,4148165804,1,o2654370152.0 c1;3598785247 3893751625 2654370152 789820605",
  core: { lesson_status: "completed", score: { raw: "100" } },
};

test("a released record with no answer keeps its grid and its tabs, also on the next visit", async ({ lms }) => {
  await (await lms.resume(OPENED)).clickRoom(2, 2);
  const game = await lms.resume(await lms.leave());
  expect(JSON.stringify(await game.get("grid"))).toBe(CLASSIC);
  await expect(game.button("Watch")).toBeVisible();
  await expect(score(game)).toContainText("1 of 1");
});

test("a released record goes on with its half-filled table", async ({ lms }) => {
  const game = await lms.resume(FILLING);
  await expect(score(game)).toContainText("3 of 4");
  await answer(game, "5");
  // The mean of 1, 4 / 5 and 0.
  expect((await lms.core()).score.raw).toBe("60");
  await press(game, "Be the knight");
  await expect(game.element.locator(".reply.right")).toBeVisible();
});

test("a released record keeps an edit that was not yet checked, also on the next visit", async ({ lms }) => {
  await press(await lms.resume(EDITED), "Hint");
  const game = await lms.resume(await lms.leave());
  await press(game, "Check");
  await expect(score(game)).toContainText("1 of 1");
  expect((await lms.core()).score.raw).toBe("33");
});

async function loseAPoint(game) {
  await expect(game.element.locator(".reply.right")).toBeVisible();
  await press(game, "Be the knight");
  await paste(game, [[-8]]);
  await answer(game, "1");
  await expect(score(game)).toContainText("1 of 2");
}

for (const launch of [
  { lesson_mode: "review", credit: "no-credit" },
  { lesson_mode: "browse", credit: "credit" },
  { lesson_mode: "normal", credit: "no-credit" },
]) {
  test(`a launch as ${launch.lesson_mode} and ${launch.credit} writes nothing`, async ({ lms }) => {
    const game = await lms.resume(FULL_MARKS, launch);
    const before = await lms.saved();
    await loseAPoint(game);
    await expect(notice(game)).toContainText("review");
    expect(await lms.leave()).toEqual(before);
  });
}

test("a finished mark is not lowered by a launch for credit either", async ({ lms }) => {
  await loseAPoint(await lms.resume(FULL_MARKS, { lesson_mode: "normal", credit: "credit" }));
  const { core, suspend_data } = await lms.leave();
  expect(core).toMatchObject(FULL_MARKS.core);
  expect(suspend_data).toContain("grid=[[-8]]");
});
