import { expect, test } from "./fixtures.mjs";

/** Keeps each different picture of the board, from now on. */
const film = (game) =>
  game.element.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector(".board canvas");
    window.pictures = new Set();
    const keep = () => {
      window.pictures.add(canvas.toDataURL());
      requestAnimationFrame(keep);
    };
    keep();
  });

const pictureCount = (page) => page.evaluate(() => window.pictures.size);

/** The board, once a frame has been painted. */
const picture = (game) =>
  game.element.evaluate(async (element) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return element.shadowRoot.querySelector(".board canvas").toDataURL();
  });

for (const [name, view, start] of [
  ["Step forward", "step=4", (game) => game.button("Step forward").click()],
  ["a clicker in Present", "step=4&present", (game) => game.page.keyboard.press("PageDown")],
  ["Play", "step=4&loop=4-5", (game) => game.button("Play").click()],
]) {
  test(`${name} moves the fill, and comes to the picture that a seek gives`, async ({ open, page }) => {
    const game = await open(view);
    await game.element.evaluate((element) => (element.step = 5));
    const settled = await picture(game);
    await game.element.evaluate((element) => (element.step = 4));
    await picture(game);
    await film(game);
    await start(game);
    await expect.poll(() => page.evaluate((it) => window.pictures.has(it), settled)).toBe(true);
    expect(await pictureCount(page)).toBeGreaterThan(6);
  });
}

test("with reduced motion, a step is one change of picture", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await open("step=4");
  await picture(game);
  await film(game);
  await game.button("Step forward").click();
  const first = await picture(game);
  await game.element.evaluate((element) => (element.step = 5));
  expect([await picture(game), await pictureCount(page)]).toEqual([first, 2]);
});

test("Pause in the middle of a step settles it at once", async ({ open }) => {
  const game = await open("step=4&speed=0.1");
  await game.button("Play").click();
  await expect.poll(() => game.get("step")).toBe(5);
  const moving = await picture(game);
  await game.button("Pause").click();
  const paused = await picture(game);
  await game.element.evaluate((element) => (element.step = 5));
  expect([paused === moving, paused === (await picture(game))]).toEqual([false, true]);
});

test("the rulers grow in Present", async ({ open, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      // Only a ruler writes 0 on this board.
      if (text === "0") window.rulerSize = Number.parseFloat(this.font.match(/[\d.]+px/)[0]);
      fillText.call(this, text, ...place);
    };
  });
  const game = await open("");
  await picture(game);
  const usual = await page.evaluate(() => window.rulerSize);
  await game.button("Present").click();
  await expect.poll(() => page.evaluate(() => window.rulerSize)).toBeGreaterThan(1.4 * usual);
});
