import { expect, Game } from "./fixtures.mjs";
import { gameIn, htmlPage, SCRIPT, test } from "./hosting.mjs";
import { actionsOn, checkAnswers, seededDice } from "./random-user.mjs";

test.beforeEach(({ context }) => {
  test.slow();
  context.on("console", (message) => expect(message.type(), message.text()).not.toBe("error"));
  context.on("weberror", (problem) => expect(problem.error()).toBeUndefined());
});

/** The user's work: the grid, the settings, and how far a walk or a table has come. */
const workIn = (game) =>
  game.element.evaluate(async (it) => {
    await it.ready.catch(() => {});
    const names = ["mode", "exercise", "algorithm", "versus", "moves", "cap", "start", "potions", "slip"];
    const question = it.shadowRoot.querySelector(".question:not(.break) .lead")?.textContent;
    return { grid: it.grid, settings: names.map((name) => it[name]), question };
  });

/** Records the score events, and checks that the score which all share never runs backward. */
async function watchScores(context) {
  const events = [];
  await context.exposeFunction("recordScore", (score) => events.push(score));
  await context.addInitScript(() =>
    addEventListener("score", ({ detail, target }) => window.recordScore({ ...detail, from: target.id })),
  );
  const check = () => {
    const latest = {};
    for (const score of events) {
      expect(score.asked).toBeGreaterThanOrEqual(latest[score.exercise]?.asked ?? 0);
      expect(score.earned).toBeGreaterThanOrEqual(latest[score.exercise]?.earned ?? 0);
      latest[score.exercise] = score;
    }
    expect(events.length).toBeGreaterThan(2);
  };
  return { events, check };
}

/** Mostly practice, where the most is saved and shared. */
async function act(game, dice) {
  const { anywhere, practice } = actionsOn(game, dice);
  const isPractising = (await game.get("mode")) === "practice";
  if (!isPractising && dice.below(3) === 0) await game.button("Practice").click();
  else await dice.pick(isPractising && dice.below(5) > 0 ? practice : anywhere)();
  await checkAnswers(game);
}

for (const seed of [1, 2, 3]) {
  test(`random use with seed ${seed} raises no error and shows no wrong answer`, async ({ open }) => {
    const [game, dice] = [await open("speed=8"), seededDice(seed)];
    let answersSeen = 0;
    // Many views show no answer, so the user goes on until some have been checked.
    for (let turn = 0; turn < (answersSeen > 5 ? 120 : 500); turn++) {
      await dice.pick(actionsOn(game, dice).anywhere)();
      answersSeen += await checkAnswers(game);
    }
    expect(answersSeen).toBeGreaterThan(5);
  });
}

test("a second visit finds the work as it was left, and scores nothing by itself", async ({ open, page, context }) => {
  const scores = await watchScores(context);
  const [game, dice] = [await open("mode=practice"), seededDice(4)];
  for (let visit = 0; visit < 10; visit++) {
    for (let turn = 0; turn < 6; turn++) await act(game, dice);
    const [left, scored, address] = [await workIn(game), scores.events.length, page.url()];
    if (visit % 2) await page.reload();
    else {
      await page.goto("about:blank");
      await page.goto(address);
    }
    expect(await workIn(game)).toEqual(left);
    expect(scores.events).toHaveLength(scored);
  }
  scores.check();
});

/** Two elements take turns. Neither may change the other's work, or fire the other's events. */
async function takeTurns(games, scores, dice) {
  for (const [index, game] of games.entries()) await game.element.evaluate((it, id) => (it.id = id), `game${index}`);
  for (let round = 0; round < 16; round++) {
    const [active, idle] = [games[round % 2], games[1 - (round % 2)]];
    const [before, scored] = [await workIn(idle), scores.events.length];
    await active.page.bringToFront();
    for (let turn = 0; turn < 4; turn++) await act(active, dice);
    // Any action makes an element read what the other has saved.
    await idle.page.bringToFront();
    await idle.cell.focus();
    await idle.cell.blur();
    expect(await workIn(idle)).toEqual(before);
    expect(scores.events.slice(scored).filter(({ from }) => from !== `game${round % 2}`)).toEqual([]);
  }
  scores.check();
}

test("two tabs leave each other's work alone", async ({ open, page, context }) => {
  const scores = await watchScores(context);
  const first = await open("mode=practice");
  const tab = await context.newPage();
  await tab.goto(page.url());
  const games = [first, new Game(tab.locator("dungeon-game"))];
  await takeTurns(games, scores, seededDice(5));
  for (const game of games) {
    const left = await workIn(game);
    await game.page.reload();
    expect(await workIn(game)).toEqual(left);
  }
});

test("two elements on a page leave each other's work alone", async ({ publish, page, context }) => {
  const scores = await watchScores(context);
  const element =
    '<dungeon-game mode="practice" show="tabs examples algorithm rules edit answer play timeline"></dungeon-game>';
  const pages = { "/two.html": htmlPage(SCRIPT + element + element), "/favicon.ico": " " };
  await page.goto(`${(await publish("dist", { pages })).url}two.html`);
  await takeTurns([gameIn(page, 0), gameIn(page, 1)], scores, seededDice(6));
});
