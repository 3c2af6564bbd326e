import { expect, pasteOn, test } from "./fixtures.mjs";

/** The least start, by relaxing every room until nothing changes. It shares no code with the core. */
function oracle(grid, { moves, cap }) {
  const doors = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ].slice(0, moves === "four-way" ? 4 : 2);
  const needs = grid.map((row) => row.map(() => Infinity));
  for (let changed = true; changed; ) {
    changed = false;
    for (const [row, rooms] of grid.entries()) {
      for (const [col, room] of rooms.entries()) {
        const isLast = row === grid.length - 1 && col === rooms.length - 1;
        const ahead = isLast
          ? 1
          : Math.min(...doors.map(([down, right]) => needs[row + down]?.[col + right] ?? Infinity));
        const need = room === null ? Infinity : Math.max(1, ahead - room);
        if (need < needs[row][col] && need <= (cap ?? Infinity)) [needs[row][col], changed] = [need, true];
      }
    }
  }
  return needs[0][0] === Infinity ? "No route" : String(needs[0][0]);
}

for (const seed of [1, 2, 3]) {
  test(`random use with seed ${seed} raises no error and shows no wrong answer`, async ({ open, page }) => {
    test.slow();
    let state = seed;
    const below = (limit) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    const pick = (items) => items[below(items.length)];
    page.on("console", (message) => expect(message.type(), message.text()).not.toBe("error"));
    const game = await open("speed=8");

    const useAny = async (selector) => {
      await page.locator(selector).evaluateAll(
        (all, dice) => {
          const control = all[dice % all.length];
          if (control?.matches("select")) {
            control.selectedIndex = (dice >> 8) % control.length;
            control.dispatchEvent(new Event("change"));
          } else control?.click();
        },
        below(2 ** 20),
      );
    };
    const inMenu = (name, selector) => async () => {
      await useAny(`.menu.${name} > button`);
      await useAny(`.popup :is(${selector})`);
      await page.keyboard.press("Escape");
    };
    const edit = async () => {
      const grid = await game.get("grid");
      await game.clickRoom(below(grid.length), below(grid[0].length));
      await page.keyboard.type(`${pick([below(19) - 12, below(19) - 12, "x", "1.5"])}\n`);
      await page.keyboard.press("Escape");
    };
    const paste = () => {
      const cols = 1 + below(5);
      const text = Array.from({ length: 1 + below(5) }, () =>
        Array.from({ length: cols }, () => below(19) - 12).join("\t"),
      ).join("\n");
      return pasteOn(page.locator("body"), text);
    };
    const actions = [
      edit,
      edit,
      paste,
      () => useAny("button.tab, .exercises button"),
      () => useAny("button.tab:first-of-type"),
      () => useAny(".controls button"),
      () => useAny(".chapter:last-child button"),
      () => useAny("button.play"),
      () => useAny(".algorithm select"),
      () => useAny(".verdict button, .bars button, .practice-card button, .zoom button"),
      () => page.keyboard.press(pick(["Control+z", "Control+z", "Control+y", "ArrowRight", "End"])),
      () => page.setViewportSize({ width: pick([320, 375, 800, 1280]), height: pick([700, 800]) }),
      inMenu("rules", "[type=checkbox]"),
      inMenu("size", "button"),
      inMenu("examples", ".item"),
    ];

    let answersSeen = 0;
    for (let turn = 0; turn < 120; turn++) {
      await pick(actions)();
      const now = await game.element.evaluate(async (it) => {
        await it.ready.catch(() => {});
        const results = [...it.shadowRoot.querySelectorAll(".answer .result p")].map((result) => result.textContent);
        const overflow = document.documentElement.scrollWidth - innerWidth;
        return { grid: it.grid, moves: it.moves, cap: it.cap, potions: it.potions, results, overflow };
      });
      expect(now.overflow).toBeLessThanOrEqual(0);
      for (const result of now.results) {
        const shown = result.match(/^Least starting health([^?]+)$/)?.[1];
        if (!shown || now.potions !== null) continue;
        expect(shown, JSON.stringify(now)).toBe(oracle(now.grid, now));
        answersSeen++;
      }
    }
    expect(answersSeen).toBeGreaterThan(5);
  });
}
