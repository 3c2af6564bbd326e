import { readFileSync } from "node:fs";
import { expect, pasteOn, test } from "./fixtures.mjs";
import { openTab } from "./my-code.mjs";

const listing = (id) => readFileSync(`listings/${id}.js`, "utf8");
const [correct, forward] = ["table", "forward-least-start"].map((id) =>
  new Function(`${listing(id)}; return calculateMinimumHP`)(),
);

/** A seeded 30 × 30 grid on which the forward rule is wrong. */
function largeGrid() {
  let seed = 5;
  const room = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 22) - 15;
  };
  for (;;) {
    const grid = Array.from({ length: 30 }, () => Array.from({ length: 30 }, room));
    if (forward(grid) !== correct(grid)) return grid;
  }
}

const LARGE = largeGrid();
const RESULT = `Wrong Answer\n41 / 45 testcases passed\nInput\ndungeon =\n${JSON.stringify(LARGE)}\nUse Testcase\nOutput\n${forward(LARGE)}\nExpected\n${correct(LARGE)}`;

async function pasteResult(open) {
  const game = await open();
  await pasteOn(game.element.locator(".app"), RESULT);
  return { game, suspect: game.element.getByRole("listitem").filter({ hasText: "lowest starting health" }) };
}

async function expectSmallFailure(game) {
  await expect.poll(async () => (await game.get("grid")).flat().length).toBeLessThanOrEqual(20);
  const grid = await game.get("grid");
  expect(forward(grid)).not.toBe(correct(grid));
}

test("a failed submission, pasted anywhere, names the mistakes and shrinks", async ({ open }) => {
  const { game, suspect } = await pasteResult(open);
  const reply = game.element.locator(".result-reply");
  await expect(reply).toContainText(`returned ${forward(LARGE)}. The answer is ${correct(LARGE)}.`);
  expect(await game.get("grid")).toEqual(LARGE);
  await suspect.getByRole("button", { name: "Shrink this grid" }).click();
  await expectSmallFailure(game);
  await expect(reply).toContainText(`still fails on ${JSON.stringify(await game.get("grid"))}`);
});

test("Show where zooms to the room, in view on a phone, and both sides explain it", async ({ open, page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const { game, suspect } = await pasteResult(open);
  await suspect.getByRole("button", { name: "Show where" }).click();
  await expect(game.element.getByText("It goes wrong here")).toBeAttached();
  const headings = await game.explanation.locator(".heading").allTextContents();
  const rooms = headings.map((text) => text.match(/\(\d+,\s\d+\)/)?.[0]);
  expect(rooms).toEqual([expect.any(String), rooms[0]]);
  await expect(game.button("Fit to view")).toHaveAttribute("aria-disabled", "false");
  await expect(game.element.locator('.board canvas[data-pane="1"]')).toBeInViewport({ ratio: 0.9 });

  await game.button("Shrink this grid").click();
  await expectSmallFailure(game);
});

test("the learner's own code shrinks a large grid", async ({ open }) => {
  const tab = await openTab(open);
  const { game } = tab;
  await tab.run(listing("forward-least-start"));
  await expect(tab.title).toHaveText("Wrong answer");
  await pasteOn(game.element.locator(".app"), JSON.stringify(LARGE));
  await game.button("Run on this grid").click();
  await game.button("Shrink this grid").click();
  await expectSmallFailure(game);
});

test("a typed output and a pasted table are checked against the grid on the board", async ({ open }) => {
  const game = await open("mode=check");
  await game.element.getByText("Another language?").click();
  const [output, reply] = [game.element.getByLabel("My code returned"), game.element.locator(".result-reply")];
  await output.fill("7");
  await output.press("Enter");
  await expect(reply).toContainText("7 is the correct answer");

  const table = game.element.getByLabel("Paste my table");
  await table.fill("1 2\n3 4");
  await game.button("Check my table").click();
  await expect(game.element.locator(".table-reply .error")).toContainText("The table is 2 × 2");
  await expect(table).toHaveValue("1 2\n3 4");
  await table.fill("[[7, 5, 2, inf], [5, 10, 5, inf], [0, 0, 6, 1], [2147483647, 2147483647, 1, inf]]");
  await game.button("Check my table").click();
  await expect(game.element.locator(".table-reply")).toContainText(/first goes wrong in room \(2,\s1\)/);
  await expect(game.explanation).toContainText("already dead");
});

test("an element with no tabs says what a failed submission shows in a notice", async ({ open }) => {
  const game = await open("show=edit");
  await pasteOn(game.element.locator(".app"), RESULT);
  await expect(game.element.locator(".notice")).toContainText("forward rule");
  expect(await game.get("grid")).toEqual(LARGE);
});
