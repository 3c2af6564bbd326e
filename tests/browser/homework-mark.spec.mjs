// A mark never goes down, and the page claims no more than the LMS has said.
import { press, reply, rescue, winBreakIt } from "./exercises.mjs";
import { expect } from "./fixtures.mjs";
import { fillTable, launchAs, panel, walkBestRoute } from "./homework.mjs";
import { notice, paste, test } from "./lms.mjs";

const ANA = { core: { student_id: "ana" } };
const raw = async (lms) => (await lms.core()).score.raw;

/** Gives up on Fill the table and Break it. */
async function giveUpTheRest(game) {
  await press(game, /Fill the table/);
  await game.element.evaluate(async (it) => {
    const showMe = () => [...it.shadowRoot.querySelectorAll("button")].find((b) => b.textContent === "Show me");
    while (await it.ready.then(showMe)) showMe().click();
  });
  await press(game, /Break it/, "Show me");
  await expect(panel(game)).toContainText("You have finished");
}

async function expectNoFall(lms) {
  // As a list of grades shows them.
  const marks = (await lms.marks()).map((mark) => Number(mark.toFixed(5)));
  expect(marks).toEqual(marks.toSorted((a, b) => a - b));
}

test("a second tab shows the first one's work, and adds to its mark", async ({ lms }) => {
  test.slow();
  await lms.start(ANA);
  const other = await lms.newTab();
  const first = await lms.open();
  const second = await other.open();
  await walkBestRoute(first);
  await press(first, "Next task");
  await fillTable(first);
  expect(await raw(lms)).toBe("67");

  await press(second, /Break it/, "Show me");
  expect(await raw(lms)).toBe("67");
  await expect(panel(first)).toContainText("You have finished, with a mark of 67%");
  await expect(first.button("Watch")).toBeVisible();
  await press(second, /Be the knight.*Done/);
  await expect(reply(second)).toContainText("Correct.");
  await other.leave();
  const saved = await lms.leave();
  expect(saved.core).toMatchObject({ lesson_status: "completed", score: { raw: "67" } });
  await expectNoFall(lms);
  await lms.page.evaluate(() => localStorage.clear());
  await expect((await lms.resume(saved)).button(/Fill the table/)).toContainText("Done: 26 of 26");
});

test("a tab that the LMS gave an old record opens on the latest work", async ({ lms }) => {
  await lms.start(ANA);
  const other = await lms.newTab();
  await walkBestRoute(await lms.open());
  const second = await other.open();
  await expect(panel(second)).toContainText("Mark so far: 33%");
  await press(second, /Break it/);
  await winBreakIt(second);
  await other.leave();
  expect((await lms.leave()).core.score.raw).toBe("67");
  await expectNoFall(lms);
});

test("where the browser keeps nothing, the student is told, and a wrong answer sends no 0", async ({
  lms,
  context,
}) => {
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await lms.start(ANA);
  const second = await (await lms.newTab()).open();
  await expect(notice(second)).toContainText("Use only one tab");
  await walkBestRoute(await lms.open());
  await press(second, "Show me");
  expect(await raw(lms)).toBe("33");
});

test("a new attempt starts from nothing, and the browser's copy of an earlier one stays out of it", async ({ lms }) => {
  await walkBestRoute(await launchAs(lms, "ana"));
  await lms.leave();
  await expect(panel(await launchAs(lms, "ana"))).toContainText("Mark so far: 0%");
  const game = await lms.resume(await lms.leave());
  await expect(panel(game)).toContainText("Mark so far: 0%");
  expect(await raw(lms)).toBeUndefined();
});

test("a wrong answer in free practice does not lower the mark", async ({ lms }) => {
  const game = await lms.launch({ suspend_data: "s1|mode=practice|" });
  await rescue(game);
  await paste(game, [[-8]]);
  await press(game, "Show me");
  expect((await lms.leave()).core.score.raw).toBe("33");
});

test("replacing a record that cannot be read keeps its mark", async ({ lms }) => {
  const game = await lms.launch({ suspend_data: "s2|", core: { score: { raw: "90" } } });
  await rescue(game);
  await press(game, "Replace it");
  expect((await lms.leave()).core.score.raw).toBe("90");
});

test("Try again sends the mark that was refused, however often it has failed", async ({ lms }) => {
  const game = await launchAs(lms, "ana");
  await lms.setConnection("refusing");
  await walkBestRoute(game);
  await press(game, "Try again", "Try again");
  await expect(notice(game)).toContainText("did not save");
  await lms.setConnection("good");
  // A save that was still waiting may get through first, and take the button away.
  await game.element.evaluate((it) => it.shadowRoot.querySelector(".notice button")?.click());
  await expect(notice(game)).toHaveCount(0);
  expect((await lms.core()).score).toEqual({ raw: "33", min: "0", max: "100" });
});

test("work that is done offline is not called saved, and is sent when the connection is back", async ({
  lms,
  context,
}) => {
  const game = await launchAs(lms, "ana");
  await lms.setConnection("dropped");
  await context.setOffline(true);
  await walkBestRoute(game);
  await giveUpTheRest(game);
  await expect(notice(game)).toContainText("You are offline");
  await expect(panel(game)).not.toContainText("your course");
  await lms.setConnection("good");
  await context.setOffline(false);
  await expect.poll(() => lms.core()).toMatchObject({ lesson_status: "completed", score: { raw: "33" } });
  await expect(notice(game)).toHaveCount(0);
});

test("a mark that was lost without a word is sent again with the finish", async ({ lms }) => {
  const game = await launchAs(lms, "ana");
  await lms.setConnection("dropped");
  await walkBestRoute(game);
  await lms.setConnection("good");
  await giveUpTheRest(game);
  expect(await lms.core()).toMatchObject({ lesson_status: "completed", score: { raw: "33" } });
});

for (const [how, recover] of Object.entries({
  "Send it again": (_, game) => press(game, "Send it again"),
  "the next visit": async (lms) => lms.resume(await lms.leave()),
})) {
  test(`a finish that was lost without a word is only called sent, and ${how} delivers it`, async ({ lms }) => {
    const game = await launchAs(lms, "ana");
    await lms.setConnection("dropped");
    await walkBestRoute(game);
    await giveUpTheRest(game);
    await expect(panel(game)).not.toContainText(/has it|saved/);
    await expect(panel(game)).toContainText("Check that your grades there show it");
    if (how === "Send it again") await lms.setConnection("good");
    await recover(lms, game);
    expect(await lms.core()).toMatchObject({ lesson_status: "completed", score: { raw: "33" } });
  });
}

test("after a refused save, reopening the package in the same LMS page sends the mark", async ({ lms }) => {
  const game = await launchAs(lms, "ana");
  await lms.setConnection("refusing");
  await walkBestRoute(game);
  await lms.leave();
  await lms.setConnection("good");
  await lms.open();
  expect(await raw(lms)).toBe("33");
});

test("a review shows the course's mark and tasks, whatever is answered in it", async ({ lms }) => {
  await walkBestRoute(await launchAs(lms, "ana"));
  const saved = await lms.leave();
  const game = await lms.resume(saved, { lesson_mode: "review", credit: "no-credit" });
  await press(game, /Break it/);
  await winBreakIt(game);
  await expect(panel(game)).toContainText("33%");
  await expect(game.button(/Break it/)).toContainText("To do");
  await lms.leave();
  await expect(panel(await lms.resume(saved))).toContainText("Mark so far: 33%");
});

test("a preview shows no mark", async ({ lms }) => {
  const game = await lms.launch({ core: { student_id: "ana", lesson_mode: "browse", credit: "no-credit" } });
  await walkBestRoute(game);
  await expect(reply(game)).toContainText("Correct.");
  await expect(panel(game)).not.toContainText("%");
});

/** Browsers hold text like this. Never change it. */
test("a pinned copy in the browser and a pinned record with an attempt's id open whole", async ({ lms }) => {
  const record = (knight) => `s1|attempt=42&mode=practice|p2;0,0,0 0,0,0 0,0,0;;338283141 ${knight} 0,0,0 0,0,0`;
  await lms.start({ suspend_data: record("0,0,0") });
  await lms.page.evaluate((copy) => localStorage.setItem("dungeon-game:course:42", copy), `c1|33|0|${record("1,1,1")}`);
  await expect((await lms.open()).button(/Be the knight/)).toContainText("Done: 1 of 1");
  expect(await raw(lms)).toBe("33");
});
