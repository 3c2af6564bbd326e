// A dungeon, a rule or a place in the history is never lost on the way to something else.
import { press } from "./exercises.mjs";
import { expect, Game, pasteOn, test } from "./fixtures.mjs";

const TRAP = "[[1,-3,3],[0,-2,0],[-3,-3,-3]]";
const FAST = "grid=r1_50x50_1_end&speed=16&loop";

/** Too large for a link. Its first room tells it from the others. */
const large = (first) => `${first} ${`${"1 ".repeat(600)}\n`.repeat(500).slice(2)}`;
const firstRoom = (game) => game.element.evaluate((it) => it.grid?.[0][0]);

async function chooseProblem(game, id) {
  if (!(await game.get("problem"))) await game.element.locator(".examples > button").click();
  await game.element.getByLabel("Problem", { exact: true }).selectOption(id);
}

test("Back during fast play on a slow device opens the earlier view, and Forward the later one", async ({
  open,
  page,
}) => {
  test.slow();
  const game = await open("grid=[[1,-2],[3,4]]&step=2");
  const earlier = page.url();
  await open(FAST);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 8 });
  for (let round = 0; round < 3; round++) {
    await expect(game.element).toHaveAttribute("grid", "r1_50x50_1_end");
    await game.element.evaluate(async (it) => {
      await it.ready;
      it.play();
      await new Promise((done) => it.addEventListener("step", done));
      history.back();
    });
    await expect(game.element).toHaveAttribute("grid", "[[1,-2],[3,4]]");
    await expect(game.button("Play")).toBeVisible();
    expect(page.url()).toBe(earlier);
    await page.goForward();
  }
});

test("a step that is taken just as another link opens does not replace that link", async ({ open, page }) => {
  const game = await open();
  await game.element.evaluate((it) => {
    location.hash = "grid=[[-9]]";
    it.step = 3;
  });
  await expect(game.element).toHaveAttribute("grid", "[[-9]]");
  await expect(page).toHaveURL(/#grid=\[\[-9\]\](&step=0)?$/);
});

for (const file of ["", "embed.html"]) {
  test(`each problem's edited input outlasts a reload of ${file || "the page"} on another problem`, async ({
    open,
    page,
  }) => {
    const game = await open("", file);
    await game.typeRoom(0, 0, "-41");
    await chooseProblem(game, "triangle");
    await game.typeRoom(0, 0, "17");
    await chooseProblem(game, "knight-probability");
    await game.element.getByLabel("k", { exact: true }).fill("5");
    await page.keyboard.press("Enter");
    await chooseProblem(game, "min-path-sum");
    for (const [id, input] of [
      ["dungeon", "[[-41,-3,3],[-5,-10,1],[10,30,-5]]"],
      ["triangle", "[[17],[3,4],[6,5,7],[4,1,8,3]]"],
      ["knight-probability", "n=3,k=5,row=0,column=0"],
    ]) {
      await page.reload();
      await game.ready();
      await chooseProblem(game, id);
      await expect(game.element).toHaveAttribute("grid", input);
    }
  });
}

test("the dungeon outlasts a visit to a problem by way of the lesson, and another link on top", async ({
  open,
  page,
}) => {
  const game = await open();
  await game.typeRoom(0, 0, "-41");
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.waitForURL(/lesson/);
  await open("problem=triangle");
  await open("grid=[[5]]");
  await expect(game.element).toHaveAttribute("grid", "[[5]]");
  await page.goBack();
  await expect(game.element).toHaveAttribute("problem", "triangle");
  await chooseProblem(game, "dungeon");
  expect(await firstRoom(game)).toBe(-41);
});

/** Browsers hold text like this. Never change it. */
test("pinned inputs of the other problems open whole", async ({ open, page }) => {
  const inputs = "i1&dungeon=%5B%5B-41%5D%5D&triangle=%5B%5B17%5D%5D";
  await page.addInitScript((inputs) => sessionStorage.setItem("dungeon-game:inputs", inputs), inputs);
  const game = await open("problem=min-path-sum");
  await chooseProblem(game, "triangle");
  expect(await game.get("grid")).toEqual([[17]]);
  await chooseProblem(game, "dungeon");
  expect(await game.get("grid")).toEqual([[-41]]);
});

test("a dungeon too large for a link outlasts a reload on another problem", async ({ open, page }) => {
  const game = await open();
  await pasteOn(page.locator("body"), large(-7));
  await expect(page).toHaveURL(/stored=/);
  await chooseProblem(game, "triangle");
  await page.reload();
  await game.ready();
  await chooseProblem(game, "dungeon");
  await expect.poll(() => firstRoom(game)).toBe(-7);
});

test("a ninth large grid leaves the first, until the user deletes the others", async ({ open, page, context }) => {
  test.slow();
  const links = [];
  for (let first = 1; first <= 9; first++) {
    await page.goto("about:blank");
    await open();
    await pasteOn(page.locator("body"), large(first));
    await expect(page).toHaveURL(/stored=/);
    links.push(page.url());
  }
  const tab = await context.newPage();
  const other = new Game(tab.locator("dungeon-game"));
  await tab.goto(links[0]);
  await expect.poll(() => firstRoom(other)).toBe(1);

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Delete the other 8" }).click();
  await expect(page.getByRole("button", { name: /Delete the other/ })).toHaveCount(0);
  await tab.reload();
  await expect(other.element).toContainText("open it from its file");
  await tab.goto(links[8]);
  await expect.poll(() => firstRoom(other)).toBe(9);
});

for (const [what, fragment] of Object.entries({
  Compare: `grid=${TRAP}&mode=compare&step=99`,
  "the left board": `grid=${TRAP}&mode=compare&algorithm=forward-least-start&step=99`,
  Watch: `grid=${TRAP}&algorithm=forward-least-start&step=99`,
})) {
  test(`a link that is copied after Show where in ${what} opens the same view`, async ({ open, page }) => {
    const game = await open(fragment);
    await press(game, "Show where");
    const cards = () => game.element.locator(".explanation, .answer").allInnerTexts();
    const shown = await cards();
    await press(game, "Share");
    const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    await page.goto("about:blank");
    await page.goto(link);
    await expect.poll(cards).toEqual(shown);
    await press(game, "Step back");
    await expect(page).not.toHaveURL(/where/);
  });
}

test("Why forward fails says which rules it switches off, and Undo brings them back", async ({ open }) => {
  const game = await open("grid=[[-4,1]]&cap=20&step=999");
  await press(game, "Why forward fails");
  await expect(game.element.locator(".notices")).toContainText("Health limit");
  await press(game, "Undo");
  expect([await game.get("grid"), await game.get("cap")]).toEqual([[[-4, 1]], 20]);
});

test("a field of a problem shows the number in use, whatever was typed", async ({ open }) => {
  const game = await open("problem=knight-probability");
  const moves = game.element.getByLabel("k", { exact: true });
  for (const [typed, key, shown] of [
    ["101", "Enter", "2"],
    ["two", "Tab", "2"],
    ["02", "Enter", "2"],
    ["3", "Enter", "3"],
    ["", "Enter", "3"],
  ]) {
    await moves.fill(typed);
    await moves.press(key);
    await expect(moves).toHaveValue(shown);
  }
});

for (const [what, leave] of Object.entries({
  Escape: (game) => game.page.keyboard.press("Escape"),
  "another tab": (game) => press(game, "Practice", "Watch"),
  "another problem": (game) => chooseProblem(game, "min-path-sum"),
  "a pasted grid": (game) => pasteOn(game.page.locator("body"), "[[1,2],[3,4]]"),
  "another link": (game) => game.page.evaluate(() => location.assign("#grid=[[1,2],[3,4]]")),
  "a lock": (game) => game.element.evaluate((it) => it.toggleAttribute("readonly")),
  Present: (game) => game.element.evaluate((it) => it.toggleAttribute("present")),
})) {
  test(`Draw walls goes on through a wall and its Undo, and ends with ${what}`, async ({ open, page }) => {
    const game = await open();
    await game.openOptions("Rules");
    await page.getByLabel("Draw walls").click();
    await game.clickRoom(0, 1);
    await press(game, "Undo");
    await expect(game.button("Stop drawing walls")).toBeVisible();
    await leave(game);
    await expect(game.button("Stop drawing walls")).toHaveCount(0);
    await game.clickRoom(1, 0);
    expect((await game.get("grid")).flat()).not.toContain(null);
  });
}

const NO_CLAMP = `function calculateMinimumHP(d) {
  const m = d.length, n = d[0].length;
  const dp = Array.from({ length: m + 1 }, () => Array(n + 1).fill(Infinity));
  dp[m][n - 1] = dp[m - 1][n] = 1;
  for (let i = m - 1; i >= 0; i--)
    for (let j = n - 1; j >= 0; j--) dp[i][j] = Math.min(dp[i + 1][j], dp[i][j + 1]) - d[i][j];
  return Math.max(1, dp[0][0]);
}`;

for (const [name, value] of [
  ["problem", "triangle"],
  ["moves", "four-way"],
]) {
  test(`a host can set ${name} after checkCode has named a mistake`, async ({ open }) => {
    const game = await open("", "embed.html");
    await game.element.evaluate((it, source) => it.checkCode(source), NO_CLAMP);
    expect(await game.get("algorithm")).toBe("no-clamp");
    await game.element.evaluate((it, change) => Object.assign(it, change).ready, { [name]: value });
    expect([await game.get(name), await game.get("algorithm")]).toEqual([value, null]);
  });
}

test("a new problem drops the dungeon's earlier settings, but refuses one that is set with it", async ({ open }) => {
  const game = await open("algorithm=no-clamp&speed=2", "embed.html");
  await game.element.evaluate((it) => Object.assign(it, { problem: "triangle" }).ready);
  expect([await game.get("algorithm"), await game.get("speed")]).toEqual([null, 2]);
  await game.element.evaluate((it) => void Object.assign(it, { problem: "min-path-sum", cap: 5 }));
  expect(await game.get("error")).toContain("cap: this is for the dungeon");
});
