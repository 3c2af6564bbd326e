// Each kind of text goes where it belongs, wherever it is pasted.
import { expect, pasteOn, test } from "./fixtures.mjs";
import { CORRECT, MyCode, openTab, SLIP } from "./my-code.mjs";

const TRAP = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";
const WRONG = `Wrong Answer\n41 / 45 testcases passed\nInput\nUse Testcase\ndungeon =\n${TRAP}\nOutput\n5\nExpected\n3`;
const SLOW = `Time Limit Exceeded\n41 / 45 testcases passed\nLast Executed Input\nUse Testcase\ndungeon =\n${TRAP}`;
const CRASH = `Runtime Error\nLine 9: in std::vector<int>::at, return dp[0][3]\nLast Executed Input\ndungeon =\n${TRAP}`;

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator(".board canvas").dispatchEvent("drop", { dataTransfer });
}

test("a result from LeetCode is read in the editor and on the page, and the code stays", async ({ open, page }) => {
  const tab = await openTab(open);
  await tab.write(SLIP);
  for (const target of [tab.editor, page.locator("body")]) {
    for (const [text, reply] of [
      [WRONG, "your code returned 5. The answer is 3."],
      [SLOW, "ran out of time"],
      [CRASH, "stopped with an error"],
    ]) {
      await pasteOn(target, text);
      await expect(page.locator(".result-reply")).toContainText(reply);
      expect(await tab.text()).toBe(SLIP);
    }
  }
  expect(await tab.game.get("grid")).toEqual(JSON.parse(TRAP));
  await pasteOn(page.locator("body"), `/*\n${WRONG}\n*/\n${CORRECT}`);
  await expect.poll(tab.text).toContain("Wrong Answer");
});

test("a result is read from the paste box, and for a related problem", async ({ open, page }) => {
  const game = await open();
  await game.openOptions("Paste a grid");
  await page.getByLabel("Grid as text").fill(WRONG);
  await game.button("Load").click();
  await expect(page.locator(".result-reply")).toContainText("returned 5");

  const tab = new MyCode(await open("problem=unique-paths&mode=check"));
  await pasteOn(tab.editor, "Wrong Answer\nInput\nm =\n3\nn =\n7\nOutput\n21\nExpected\n28");
  await expect(page.locator(".notice")).toContainText("returned 21. The answer is 28.");
  expect(await tab.text()).not.toContain("Wrong");
});

test("a second solution replaces the first, and a helper or a test is inserted", async ({ open }) => {
  const tab = await openTab(open);
  await tab.write(SLIP);
  await pasteOn(tab.editor, CORRECT);
  expect(await tab.text()).toBe(CORRECT);
  const helper = "function check() { return calculateMinimumHP([[0]]) === 1; }";
  await tab.editor.press("ControlOrMeta+End");
  await pasteOn(tab.editor, helper);
  expect(await tab.text()).toBe(CORRECT + helper);
});

test("several triangles are offered one by one, and a bare size is read", async ({ open, page }) => {
  const game = await open("problem=triangle");
  await pasteOn(page.locator("body"), "[[1],[2,3]]\n[[-10]]");
  await expect(game.element).toHaveAttribute("grid", "[[1],[2,3]]");
  await page.getByLabel("Which grid").selectOption("1");
  await expect(game.element).toHaveAttribute("grid", "[[-10]]");
  await open("problem=unique-paths");
  await pasteOn(page.locator("body"), "3\n7");
  await expect.poll(() => game.get("grid")).toEqual(Array(3).fill(Array(7).fill(0)));
});

test("an empty file and a solution that is too long are named, and nothing changes", async ({ open, page }) => {
  const game = await open("grid=[[9]]");
  const alert = page.getByRole("alert");
  const padded = (lines) => CORRECT + "// padding\n".repeat(lines);
  for (const [text, message] of [
    ["", "“solution.js” is empty"],
    [padded(100_000), "too long"],
    ["\r\n", "“solution.js” is empty"],
    [padded(200_000), "too long"],
  ]) {
    await drop(page, "solution.js", text);
    await expect(alert).toContainText(message);
  }
  expect(await game.get("grid")).toEqual([[9]]);
});

test("a refused paste leaves the draft, even once it is edited", async ({ open, page }) => {
  const game = await open();
  const box = page.getByLabel("Grid as text");
  await game.openOptions("Paste a grid");
  await box.fill("1 2\n3");
  await page.keyboard.press("Escape");
  await pasteOn(page.locator("body"), "5 6\n7 8o");
  await expect(box).toHaveValue("5 6\n7 8o");
  await page.keyboard.press("Escape");
  await game.openOptions("Paste a grid");
  await expect(box).toHaveValue("1 2\n3");
  await page.keyboard.press("Escape");

  await pasteOn(page.locator("body"), "5 6\n7 8o");
  await box.fill("5 6\n7 80");
  await page.reload();
  await game.openOptions("Paste a grid");
  await expect(box).toHaveValue("5 6\n7 80");
  for (const text of ["1 2\n3", "5 6\n7 80"]) {
    await game.button("Bring back my earlier text").click();
    await expect(box).toHaveValue(text);
  }
});
