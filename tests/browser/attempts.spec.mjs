// An attempt belongs to its exercise, its grid and its element.
import { answer, press, question, reply, rescue, score, winBreakIt } from "./exercises.mjs";
import { expect } from "./fixtures.mjs";
import { CLASSIC, gameIn, SCRIPT, test } from "./hosting.mjs";

const BREAK = "mode=practice&exercise=break&versus=no-clamp";
const tag = (attributes = "") => `<dungeon-game mode="practice" ${attributes}></dungeon-game>`;
const LISTEN = `<script>
  scores = [];
  addEventListener("score", ({ target, detail }) => scores.push([target.id, detail.earned, detail.asked]));
</script>`;

async function expectFreshBreakIt(game) {
  await expect(game.button("Check")).toBeVisible();
  await expect(reply(game)).toHaveCount(0);
}

async function secondTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

test("Break it opens one edit from failing, and is a new exercise after a win", async ({ open, page }) => {
  for (const points of ["1 of 1", "2 of 2"]) {
    await page.goto("about:blank");
    const game = await open();
    await press(game, "Practice", "Break it");
    await expectFreshBreakIt(game);
    await winBreakIt(game);
    await expect(score(game)).toContainText(points);
  }
});

test("Break it gives back the grid and the table that it took the place of", async ({ open }) => {
  const game = await open("mode=practice&exercise=fill");
  await game.clickRoom(2, 2);
  await press(game, "Break it", "Fill the table");
  await expect(game.element).toHaveAttribute("grid", CLASSIC);
  await expect(question(game)).toContainText("enter (2, 2)");
});

test("an edit in Break it outlasts a reload, and Undo after the win is a fresh exercise", async ({ open, page }) => {
  const game = await open(`grid=[[-3,0]]&${BREAK}`);
  await game.typeRoom(0, 1, "5");
  await expect(page).toHaveURL(/-3,5/);
  await page.reload();
  await press(game, "Check");
  await expect(score(game)).toContainText("1 of 1");

  await open(`grid=[[-4,0]]&${BREAK}`);
  await expectFreshBreakIt(game);
  await game.typeRoom(0, 1, "5");
  await press(game, "Check", "Undo");
  await expectFreshBreakIt(game);
});

test("a link to a grid that already fails earns nothing", async ({ open }) => {
  const game = await open(`grid=[[-3,0]]&${BREAK}`);
  await press(game, "Hint");
  await open(`grid=[[-3,5]]&${BREAK}`);
  await expect(question(game)).toContainText("already fails");
  await expect(game.button("Check")).toHaveCount(0);
});

test("a locked embed can be broken, and is fresh when it is reloaded", async ({ host, page }) => {
  const game = await host(SCRIPT + tag('exercise="break" readonly'));
  await game.ready();
  await winBreakIt(game);
  await page.reload();
  await expectFreshBreakIt(game);
});

test("two elements keep their own attempts and events, also after a reload", async ({ host, page }) => {
  const first = await host(LISTEN + SCRIPT + tag('id="a"') + tag('id="b"') + tag('id="c" grid="[[-1]]"'));
  const [second, third] = [gameIn(page, 1), gameIn(page, 2)];
  await answer(second, 9);
  await rescue(first);
  await press(second, "Go right");
  await answer(third, 1);
  expect(await page.evaluate(() => scores)).toEqual([
    ["a", 1, 1],
    ["c", 1, 2],
  ]);
  await page.reload();
  await expect(reply(first)).toContainText("Correct.");
  await expect(reply(second)).toHaveText("In room (0, 1) he has 4.");
  await expect(reply(third)).toContainText("He dies");
});

test("two tabs keep their own attempts, and add to one score", async ({ open, page }) => {
  const first = await open("mode=practice");
  const tab = await secondTab(page);
  const second = gameIn(tab);
  await answer(first, 7);
  await answer(second, 9);
  await page.reload();
  await press(first, "Go right", "Go right", "Go down", "Go down");
  await expect(reply(first)).toContainText("Correct.");
  await press(second, "Go right");
  await expect(reply(second)).toHaveText("In room (0, 1) he has 4.");
  await expect(score(second)).toContainText("1 of 1");
});

test("a later visit finds the work of two tabs on two grids", async ({ open, page, site }) => {
  const links = ["[[-1,4]]", "[[-2,4]]"].map((grid) => `${site.url}#grid=${grid}&mode=practice`);
  const tabs = [await open(links[0].split("#")[1]), gameIn(await secondTab(page, links[1]))];
  for (const game of tabs) await answer(game, 5);
  await expect(reply(gameIn(await secondTab(page, links[0])))).toContainText("he has 4.");
  await expect(reply(gameIn(await secondTab(page, links[1])))).toContainText("he has 3.");
});

test("New dungeon in the middle of a walk loses its point, and tells the host", async ({ host, page }) => {
  const game = await host(LISTEN + SCRIPT + tag('id="a"'));
  await answer(game, 3);
  await press(game, "New dungeon");
  await expect(reply(game)).toContainText("counts as a wrong answer");
  expect(await page.evaluate(() => scores)).toEqual([["a", 0, 1]]);
});

test("with storage full the score still rises, and the learner is told", async ({ open, page }) => {
  const game = await open("mode=practice&exercise=fill");
  await game.clickRoom(2, 2);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await answer(game, 6);
  await game.clickRoom(2, 1);
  await game.clickRoom(2, 2);
  await answer(game, 1);
  await expect(score(game)).toContainText("5 of 5");
  await expect(page.locator(".feedback")).toContainText("cannot save your progress");
});

test("damaged progress is kept and reported until the learner replaces it", async ({ open, page }) => {
  const game = await open("mode=practice");
  await page.evaluate(() => localStorage.setItem("dungeon-game:progress", "p1;oops"));
  await page.reload();
  await rescue(game);
  await expect(page.locator(".feedback")).toContainText("cannot be read");
  expect(await page.evaluate(() => localStorage.getItem("dungeon-game:progress"))).toBe("p1;oops");
  await press(game, "Replace it");
  await expect(page.locator(".feedback")).not.toContainText("cannot be read");
  await page.reload();
  await expect(score(game)).toContainText("1 of 1");
});

for (const seed of [1, 2]) {
  test(`random practice with seed ${seed} in two tabs of two elements never crosses over`, async ({ host, page }) => {
    let state = seed;
    const below = (limit) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    await host(LISTEN + SCRIPT + tag('show="tabs"').repeat(2));
    const tabs = [page, await secondTab(page)];
    const games = tabs.flatMap((tab) => [gameIn(tab, 0), gameIn(tab, 1)]);
    /** What is an element's own. It is read after an action that changes nothing, which loads the shared store. */
    const look = (game) =>
      game.element.evaluate(async (it) => {
        const cell = await it.ready.then(() => it.shadowRoot.querySelector(".cell"));
        it.addEventListener("score", () => it.toggleAttribute("data-scored", true));
        cell.dispatchEvent(new Event("focus"));
        const texts = [...it.shadowRoot.querySelectorAll(".lead, .reply")].map((part) => part.textContent);
        return { grid: it.grid, texts, scored: it.hasAttribute("data-scored") };
      });
    const asked = () =>
      page.evaluate(() =>
        (localStorage.getItem("dungeon-game:progress")?.split(";")[1] ?? "0,0").match(/(?<=\b\d+,)\d+/g),
      );

    let total = 0;
    for (let turn = 0; turn < 50; turn++) {
      if (below(12) === 0) await tabs[below(2)].reload();
      const actor = games[below(4)];
      const others = games.filter((game) => game !== actor);
      for (const game of others) await game.element.evaluate((it) => it.removeAttribute("data-scored"));
      const before = await Promise.all(others.map(look));
      await look(actor);
      await actor.element.evaluate(
        ({ shadowRoot }, dice) => {
          for (const field of shadowRoot.querySelectorAll(".reply-field")) field.value = 1 + (dice % 20);
          const buttons = shadowRoot.querySelectorAll(".practice-card button, .exercises button:nth-child(-n + 3)");
          buttons[dice % buttons.length].click();
        },
        below(2 ** 20),
      );
      expect(await Promise.all(others.map(look))).toEqual(before);
      const now = (await asked()).reduce((sum, count) => sum + Number(count), 0);
      expect(now).toBeGreaterThanOrEqual(total);
      total = now;
    }
    expect(total).toBeGreaterThan(2);
  });
}
