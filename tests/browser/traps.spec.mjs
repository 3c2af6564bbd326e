// The core has no known trap, so these tests cause one: in a canvas call, while the core is in the middle of painting.
import { expect } from "./fixtures.mjs";
import { CLASSIC, editAndPlay, gameIn, htmlPage, isPainted, SCRIPT, test } from "./hosting.mjs";
import { CORRECT, check, MyCode } from "./my-code.mjs";

const TRAPPER = `<script>
  // A module whose start function is "unreachable".
  const bytes = [0,97,115,109,1,0,0,0, 1,4,1,96,0,0, 3,2,1,0, 8,1,0, 10,5,1,3,0,0,11];
  const trapping = new WebAssembly.Module(Uint8Array.from(bytes));
  var trapsIn = () => false;
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...args) {
    if (trapsIn(this.canvas.getRootNode().host)) new WebAssembly.Instance(trapping);
    fill.apply(this, args);
  };
  function trapOnce(element) {
    trapsIn = (it) => it === element && (trapsIn = () => false);
    element.step++;
  }
</script>`;

/** A page of its own, since the trap is an uncaught error. Gives the page and its errors. */
async function hostWith(body, { context, publish }) {
  const site = await publish("dist", { pages: { "/host.html": htmlPage(TRAPPER + SCRIPT + body) } });
  const [page, errors] = [await context.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`${site.url}host.html`);
  await expect.poll(() => isPainted(gameIn(page))).toBe(true);
  return { page, errors };
}

const alertOf = (game) => game.element.getByRole("alert").filter({ hasText: /\S/ });

test("after a trap every element says so, keeps its grid and works", async ({ context, publish }) => {
  const { page, errors } = await hostWith(
    '<dungeon-game></dungeon-game><dungeon-game grid="[[-4,2]]" step="1"></dungeon-game>',
    { context, publish },
  );
  const [first, second] = [gameIn(page), gameIn(page, 1)];
  await second.typeRoom(0, 0, "-9");
  await first.element.scrollIntoViewIfNeeded();
  for (const round of [1, 2]) {
    await first.element.evaluate((element) => trapOnce(element));
    await expect.poll(() => errors.length).toBe(round);
    for (const game of [first, second]) await expect(alertOf(game)).toContainText("has restarted");
    expect(await first.get("step")).toBe(round);
  }
  expect(await second.get("grid")).toEqual([[-9, 2]]);
  expect((await second.get("solution")).health).toBe(10);
  await editAndPlay(first);
  expect(errors).toEqual(["unreachable", "unreachable"]);
});

test("on the site, a trap replaces both wasm files, and My code works again", async ({ context, publish }) => {
  const site = await publish("dist");
  const page = await context.newPage();
  await page.goto(`${site.url}#mode=check`);
  const tab = new MyCode(gameIn(page));
  await tab.write(CORRECT);
  await page.addScriptTag({ content: TRAPPER.replaceAll(/<\/?script>/g, "") });
  // The judge parses the input that it is given with this function, so the trap is inside the judge.
  await page.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      if (text !== "[[[-7]]]") return parse(text);
      JSON.parse = parse;
      return new Proxy([], { get: () => new WebAssembly.Instance(trapping) });
    };
  });
  await expect(check(tab.game, CORRECT, { grid: [[-7]] })).rejects.toThrow("unreachable");
  await expect(alertOf(tab.game)).toContainText("has restarted");
  expect(await check(tab.game, CORRECT, { grid: [[-7]] })).toMatchObject({ verdict: "pass" });
});

test("a trap keeps a grid that is too large for a link, with its walls and edits", async ({ context, publish }) => {
  const { page, errors } = await hostWith("<dungeon-game></dungeon-game>", { context, publish });
  const game = gameIn(page);
  await game.element.evaluate((element) => {
    const grid = Array.from({ length: 600 }, () => Array(600).fill(-1));
    grid[3][5] = null;
    element.grid = grid;
    return element.ready;
  });
  await expect(game.element).toHaveAttribute("grid", "too-large");
  await game.cell.focus();
  await page.keyboard.type("-7\n");
  // Timers run in order, so the element's copy has been made after this one.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 40)));
  await game.element.evaluate((element) => trapOnce(element));
  await expect(alertOf(game)).toContainText("has restarted");
  await game.ready();
  // Every route has 1,199 rooms, and the first now costs 6 more.
  expect(await game.element.evaluate((it) => [it.solution.health, it.grid[3][5]])).toEqual([1199 + 6 + 1, null]);
  expect(errors).toHaveLength(1);
});

test("a trap that repeats stops its element, and Try again keeps only the grid", async ({ context, publish }) => {
  const { page, errors } = await hostWith(`<dungeon-game grid="${CLASSIC}"></dungeon-game>`, { context, publish });
  const game = gameIn(page);
  await game.element.evaluate((element) => {
    trapsIn = (it) => it.algorithm === "memo";
    element.algorithm = "memo";
  });
  await expect(alertOf(game)).toContainText("has stopped");
  await expect(game.ready()).rejects.toThrow("has stopped");
  await game.button("Try again").click();
  await editAndPlay(game);
  expect(errors).toHaveLength(2);
});
