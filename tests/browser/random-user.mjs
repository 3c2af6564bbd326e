// A seeded user who presses anything, and the checks that must hold after each action.
import { expect, pasteOn } from "./fixtures.mjs";

/** The minimum starting health, by relaxing every room until nothing changes. It shares no code with the core. */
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

export function seededDice(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** What can be done to one element: `anywhere` in any mode, and `practice` to work on an exercise. */
export function actionsOn(game, { below, pick }) {
  const { element, page } = game;
  const useAny = (selector) =>
    element.locator(selector).evaluateAll(
      (all, dice) => {
        const control = all[dice % all.length];
        if (control?.matches("select")) {
          control.selectedIndex = (dice >> 8) % control.length;
          control.dispatchEvent(new Event("change"));
        } else control?.click();
      },
      below(2 ** 20),
    );
  const press = async (...keys) => {
    await element.locator(".app").focus();
    await page.keyboard.press(pick(keys));
  };
  const inMenu = (name, selector) => async () => {
    await useAny(`.menu.${name} > button`);
    await useAny(`.popup :is(${selector})`);
    await press("Escape");
  };
  const edit = async () => {
    // The list of problems has no board.
    if ((await game.get("mode")) === "problems") await game.button("Watch").click();
    const grid = await game.get("grid");
    await game.clickRoom(below(grid.length), below(grid[0].length));
    await page.keyboard.type(`${pick([below(19) - 12, below(19) - 12, "x", "1.5"])}\n`);
    await page.keyboard.press("Escape");
  };
  const paste = async () => {
    const cols = 1 + below(5);
    const rows = Array.from({ length: 1 + below(5) }, () => Array.from({ length: cols }, () => below(19) - 12));
    await element.locator(".app").focus();
    await pasteOn(element.locator(".app"), rows.map((row) => row.join("\t")).join("\n"));
  };
  const answer = async () => {
    const field = element.locator(".reply-field");
    if (!(await field.count())) return edit();
    await field.fill(String(1 + below(12)));
    await field.press("Enter");
  };
  // New dungeons are left out, because their seeds are not ours.
  const work = () => useAny('.practice-card button:not(:text-matches("^(New|Next)"))');
  const anywhere = [
    edit,
    edit,
    paste,
    () => useAny('button.tab, button:has-text("Compare"), .exercises button'),
    () => useAny("button.tab:first-of-type"),
    () => useAny(".controls button"),
    () => useAny(".chapter:last-child button"),
    () => useAny("button.play"),
    () => useAny('button[aria-label="Last step"]'),
    () => useAny(".verdict button, .bars button, .start button, .practice-card button, .zoom button"),
    () => press("Control+z", "Control+z", "Control+y", "ArrowRight", "End"),
    () => page.setViewportSize({ width: pick([320, 375, 800, 1280]), height: pick([700, 800]) }),
    inMenu("rules", "[type=checkbox]"),
    inMenu("picker", ".item"),
    inMenu("size", "button"),
    inMenu("examples", ".item"),
  ];
  return { anywhere, practice: [answer, answer, work, work, work, paste, () => useAny(".exercises button")] };
}

/** Checks each answer on screen against the oracle, and says how many there were. */
export async function checkAnswers(game) {
  const now = await game.element.evaluate(async (it) => {
    await it.ready.catch(() => {});
    const results = [...it.shadowRoot.querySelectorAll(".answer .result p")].map((result) => result.textContent);
    const overflow = document.documentElement.scrollWidth - innerWidth;
    return { grid: it.grid, moves: it.moves, cap: it.cap, potions: it.potions, results, overflow };
  });
  expect(now.overflow).toBeLessThanOrEqual(0);
  const answers = now.results.flatMap((result) => result.match(/^Minimum starting health([^?]+)$/)?.[1] ?? []);
  if (now.potions !== null) return 0;
  for (const shown of answers) expect(shown, JSON.stringify(now)).toBe(oracle(now.grid, now));
  return answers.length;
}
