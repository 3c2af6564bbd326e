// Every tab fits five common windows, with nothing covered, cut or given away.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.mjs";

const WINDOWS = [
  [375, 700],
  [844, 340],
  [1280, 590],
  [1280, 800],
  [1920, 1080],
];

/** The forward trap, a hundred times larger. Its answer is 201 and the mistake's is 401, which no room holds. */
const TRAP = "grid=[[100,-300,300],[0,-200,0],[-300,-300,-300]]";

/** For each view, what must be whole and uncovered with no scrolling, and whether the answer is known there. */
const VIEWS = [
  [TRAP, [".lead", ".board", ".answer", ".toolbar", ".controls"]],
  [`${TRAP}&step=4&predict`, [".sentence", ".board", ".answer", ".controls"]],
  [`${TRAP}&step=99`, [".next", ".board", ".result p", ".controls"], "is known"],
  [`${TRAP}&mode=compare`, [".board", ".answer", ".controls"]],
  [`${TRAP}&mode=compare&step=9`, [".board", ".answer", ".controls"], "is known"],
  [`${TRAP}&mode=compare&step=6`, [".column.forked .board", ".column.forked .sentence", ".controls"], "is known"],
  [`${TRAP}&mode=practice`, [".exercises", ".question", ".board"]],
  [`${TRAP}&mode=check`, [".editor"]],
  ["problem=triangle", [".lead", ".board", ".controls"]],
];

/** Runs in the page. Lists what is outside the window, under something else, or too wide for its box. */
function faults(app, selectors) {
  const root = app.getRootNode();
  const isOnTop = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
    return edges.every((point) => part.contains(root.elementFromPoint(...point)));
  };
  const hidden = [".header", ...selectors].filter((selector) => {
    const parts = [...app.querySelectorAll(selector)];
    return parts.length === 0 || !parts.every(isOnTop);
  });
  const texts = app.querySelectorAll(".header, .card, .chapter button, .examples span");
  const cut = [...texts].filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
  return [...hidden, ...cut, ...(document.documentElement.scrollWidth > innerWidth ? ["the page's width"] : [])];
}

for (const [width, height] of WINDOWS) {
  test(`every tab fits ${width} × ${height}, keeps its answer back, and passes axe`, async ({ open, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    for (const [index, [fragment, whole, isKnown]] of VIEWS.entries()) {
      // The colours do not change the layout, so the two schemes take turns.
      await page.emulateMedia({ colorScheme: (index + height / 10) % 2 ? "dark" : "light" });
      const app = (await open(fragment)).element.locator(".app");
      await expect
        .configure({ soft: true })
        .poll(() => app.evaluate(faults, whole), fragment)
        .toEqual([]);
      expect
        .soft(
          /[24]01/.test(await app.evaluate((it) => it.outerHTML.replace(/style="[^"]*"|<!--.*?-->/g, ""))),
          fragment,
        )
        .toBe(Boolean(isKnown));
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          fragment,
        )
        .toEqual([]);
    }
  });
}

test("the rooms and the text grow with the window", async ({ open, page }) => {
  const game = await open();
  const sizes = async () => [
    (await game.cell.boundingBox()).width,
    await page.locator(".lead").evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize)),
  ];
  const [room, text] = await sizes();
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(async () => (await sizes())[0] / room).toBeGreaterThan(1.3);
  expect((await sizes())[1] / text).toBeGreaterThan(1.3);
});

test("on a phone the question comes before the toolbar, and the board holds still in a run", async ({ open, page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  const game = await open();
  expect(await top(".lead")).toBeLessThan(await top(".toolbar"));
  const places = new Set();
  for (let step = 1; step < 19; step++) {
    await game.button("Step forward").click();
    places.add(await top(".board"));
  }
  expect([...places]).toHaveLength(1);
});

for (const height of [667, 812]) {
  test(`a phone of 375 × ${height} shows a large board, the question, the guess and Play`, async ({ open, page }) => {
    await page.setViewportSize({ width: 375, height });
    const game = await open();
    const app = game.element.locator(".app");
    expect(await app.evaluate(faults, [".tab", ".lead", ".guess", ".board", "button.play"])).toEqual([]);
    const canvas = await page.locator(".board canvas").boundingBox();
    expect(Math.min(canvas.width, canvas.height)).toBeGreaterThanOrEqual(348);
    await page.getByLabel("Your guess").fill("9");
    await game.button("Last step").click();
    expect(await app.evaluate(faults, [".guess-badge", ".board"])).toEqual([]);
  });
}

test("on a lower phone, or with a call tree, the board gives way and stays whole", async ({ open, page }) => {
  for (const [height, fragment] of [
    [553, ""],
    [667, "algorithm=memo&step=6"],
    [667, "algorithm=rolling-row&step=5"],
  ]) {
    await page.setViewportSize({ width: 375, height });
    const app = (await open(fragment)).element.locator(".app");
    expect.soft(await app.evaluate(faults, [".explanation", ".board", ".controls"]), fragment).toEqual([]);
  }
});

test("no algorithm makes a phone scroll sideways, alone or compared", async ({ open, page }) => {
  test.slow();
  await page.setViewportSize({ width: 375, height: 667 });
  const game = await open();
  await game.button(/^Algorithm:/).click();
  const ids = await page.locator(".popup .item").evaluateAll((items) => items.map(({ value }) => value));
  await page.keyboard.press("Escape");
  for (const id of ids) {
    for (const view of [`algorithm=${id}&step=3`, `mode=compare&versus=${id}`, `mode=compare&versus=${id}&step=999`]) {
      await open(view);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(375);
    }
  }
});

for (const height of [553, 667]) {
  test(`on a phone ${height} high, each reply in Practice is on the screen`, async ({ open, page }) => {
    await page.setViewportSize({ width: 375, height });
    for (const exercise of ["knight", "fill", "break"]) {
      const game = await open(`mode=practice&exercise=${exercise}`);
      for (const button of ["Hint", "Show me"]) {
        // A real click would scroll its button, and so the reply, into view.
        await game.button(button).dispatchEvent("click");
        await expect(page.locator(".feedback .reply").last()).toBeInViewport({ ratio: 1 });
      }
    }
  });
}
