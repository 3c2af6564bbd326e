// Doing the homework as a student does.
import { answer, bestRoute, press } from "./exercises.mjs";

export const launchAs = (lms, student_id) => lms.launch({ core: { student_id } });
export const panel = (game) => game.element.locator(".homework");

export async function walkBestRoute(game, extraHealth = 0) {
  const { moves, need } = bestRoute(await game.get("grid"));
  await answer(game, need + extraHealth);
  await press(game, ...moves);
}

/** The needs of the first `wrong` rooms are first answered with one too many. */
export async function fillTable(game, wrong = 0) {
  const grid = await game.get("grid");
  for (let done = 0; done < 9; done++) {
    const [row, col] = [2 - Math.floor(done / 3), 2 - (done % 3)];
    await game.clickRoom(row, col);
    if (col < 2) await game.clickRoom(row, col + 1);
    if (row < 2) await game.clickRoom(row + 1, col);
    const { need } = bestRoute(grid, [row, col]);
    if (done < wrong) await answer(game, need + 1);
    await answer(game, need);
  }
}
