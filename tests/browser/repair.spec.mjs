// The search for a repair, and what a verdict belongs to.
import { inGroups } from "../../bench/code/programs.mjs";
import { expect, test } from "./fixtures.mjs";
import { CORRECT, check, openTab, SLIP } from "./my-code.mjs";

const lineWith = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
/** Every edit of it is slow to try, so its search lasts. */
const SLOW = SLIP.replace("{\n", "{\n  if (dungeon.length > 2) Array(3e5).fill(1).join();\n");

test("checkCode gives whole lines with which the code passes, and none for code that passes", async ({ open }) => {
  const game = await open();
  const line = lineWith(SLIP, "max(0,");
  expect((await check(game, SLIP, { fix: true })).fix).toEqual([{ line, text: CORRECT.split("\n")[line - 1] }]);
  expect(await check(game, CORRECT, { fix: true })).not.toHaveProperty("fix");
});

test("two slips on two lines are both repaired", async ({ open }) => {
  const source = SLIP.replace("Math.min(", "Math.max(");
  const lines = source.split("\n");
  for (const { line, text } of (await check(await open(), source, { fix: true })).fix) lines[line - 1] = text;
  expect(lines.join("\n")).toBe(CORRECT);
});

test("with no repair, no line is red", async ({ open }) => {
  const tab = await openTab(open);
  await tab.run("function calculateMinimumHP(d) { return d.flat().length; }");
  await expect(tab.verdict).toContainText("No small change was found");
  await expect(tab.fault).toHaveCount(0);
});

test("the search ends on Stop, and when the code changes", async ({ open }) => {
  const tab = await openTab(open);
  const searching = tab.verdict.getByRole("progressbar", { name: /Looking for a small change/ });
  for (const end of [() => tab.game.button("Stop").click(), () => tab.editor.press("Space")]) {
    await tab.run(SLOW);
    await expect(searching).toBeVisible({ timeout: 60_000 });
    await end();
    await expect(searching).toHaveCount(0);
    await expect(tab.verdict).not.toContainText(/small change|Look at/);
  }
});

test("in an attempt to solve it cold, the line waits to be asked for, and counts as a hint", async ({ open }) => {
  const tab = await openTab(open);
  await tab.game.button("Solve it cold").click();
  await tab.run(SLIP);
  await expect(tab.game.button("Which line?")).toBeVisible();
  await expect(tab.fault).toHaveCount(0);
  await tab.game.button("Which line?").click();
  await expect(tab.fault).toHaveCount(1);
  await tab.game.button("Show the change").click();
  await expect(tab.game.element.getByRole("region", { name: "Hints" })).toContainText("2 hints");
});

test("a verdict names its problem, and is not shown for another", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.run(CORRECT);
  await expect(tab.verdict).toContainText(/Passed\s*Dungeon Game \(174\)/);
  await tab.run(SLOW.replace("max(0,", "max(1,"));
  await page.evaluate(() => Object.assign(location, { hash: "mode=check&problem=triangle" }));
  await expect(tab.verdict).toContainText("Triangle.");
  await expect(tab.verdict).not.toContainText("Passed");
});

test("another language is named, and leads to Paste my table", async ({ open }) => {
  const tab = await openTab(open);
  for (const { language, source } of ["learner-code", "verdicts-apart"].flatMap((file) =>
    inGroups(file, "other-language"),
  ))
    expect((await check(tab.game, source)).message).toContain(`in ${language}, which is not run here`);
  await tab.run(inGroups("learner-code", "other-language")[0].source);
  await expect(tab.title).toHaveText("Not judged");
  await tab.game.button("Paste my table").click();
  await expect(tab.game.element.getByRole("textbox", { name: /^Paste my table/ })).toBeFocused();
});

test("an async solution is told of its Promise, and an input past the limits does not count", async ({ open }) => {
  const game = await open();
  expect((await check(game, CORRECT.replace("function", "async function"))).message).toContain("returns a Promise");
  const { verdict, message } = await check(game, CORRECT.replaceAll("Infinity", "1e6"), { grid: [[0, -2e6]] });
  expect([verdict, message]).toEqual(["error", expect.stringContaining("outside the limits of LeetCode 174")]);
});
