import { expect, Game } from "./fixtures.mjs";

/** One topic of the lesson, as a reader uses it. */
export function topic(page, id) {
  const root = page.locator(`#${id}`);
  const caption = root.locator("figcaption");
  return {
    root,
    game: new Game(root.locator("dungeon-game")),
    reply: root.locator(".question > .reply"),
    press: (name) => root.getByRole("button", { name, exact: true }).click(),
    says: (text) => expect(caption).toContainText(text, { useInnerText: true }),
    omits: (text) => expect(caption).not.toContainText(text, { useInnerText: true }),
  };
}

export async function openLesson(open, fragment = "") {
  const { page } = await open(fragment, "lesson.html");
  await expect(page.locator(".boards > svg")).toBeAttached();
  await expect(page.locator("figcaption:not(:has(.true))")).toHaveCount(0);
}

export const showAll = (page) => page.getByRole("button", { name: "Show all answers" }).click();

/** The values along each right-down route that has no wall. */
export function routesOf(grid, row = 0, col = 0) {
  const value = grid[row]?.[col] ?? null;
  if (value === null) return [];
  if (row === grid.length - 1 && col === grid[0].length - 1) return [[value]];
  return [...routesOf(grid, row, col + 1), ...routesOf(grid, row + 1, col)].map((rest) => [value, ...rest]);
}

/** The oracle: it walks every route from each starting health in turn. */
export function minimumStart(routes, limit = 200) {
  const step = (health, value) => (health < 1 ? 0 : Math.min(limit, health + value));
  for (let start = 1; start <= limit; start++) {
    if (routes.some((route) => route.reduce(step, start) >= 1)) return start;
  }
  return null;
}
