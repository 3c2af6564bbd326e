// A clicker in a real reveal.js deck, with a run on the middle one of three slides.
import { readFile } from "node:fs/promises";
import { expect } from "./fixtures.mjs";
import { gameIn, SCRIPT, test } from "./hosting.mjs";

/** Two rooms to fill, two to walk, and two with too little health. */
const GRID = "[[-1,-2]]";
const STEPS = 6;

test.use({ viewport: { width: 1920, height: 1080 } });

async function openDeck(page, host, slide, options = {}) {
  const [css, script] = await Promise.all(
    ["css", "js"].map((type) => readFile(`node_modules/reveal.js/dist/reveal.${type}`, "utf8")),
  );
  await host(`<meta charset="utf-8"><style>${css}</style>${SCRIPT}
    <div class="reveal"><div class="slides"><section>One</section><section>${slide}</section><section>Three</section></div></div>
    <script>${script}</script><script>Reveal.initialize(${JSON.stringify({ hash: true, ...options })})</script>`);
  await page.waitForFunction(() => Reveal.isReady());
}

/** Gives a function that presses a key, and waits for the deck and the run to be at this slide and this step. */
const clickerFor = (page, game) => async (key, slide, step) => {
  await page.keyboard.press(key);
  const place = async () => [await page.evaluate(() => Reveal.getIndices().h), await game.get("step")];
  await expect.poll(place).toEqual([slide, step]);
};

test("the clicker goes through the run between two slides, and back, also after a reload", async ({ page, host }) => {
  await openDeck(page, host, `<dungeon-game present grid="${GRID}"></dungeon-game>`);
  const game = gameIn(page);
  const click = clickerFor(page, game);
  await game.ready();
  await click("PageDown", 1, 0);
  for (let step = 1; step <= STEPS; step++) await click("PageDown", 1, step);
  const size = await game.element.locator(".sentence").evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  expect(size * (await page.evaluate(() => Reveal.getScale()))).toBeGreaterThanOrEqual(28);
  await click("PageDown", 2, STEPS);
  await click("PageUp", 1, STEPS);
  for (let step = STEPS - 1; step >= 0; step--) await click("PageUp", 1, step);
  await expect(page).toHaveURL(/#\/1/);
  await page.reload();
  await game.ready();
  await click("PageDown", 1, 1);
  // The deck's black screen.
  await click("b", 1, 1);
  await click("PageDown", 1, 1);
  await click("b", 1, 1);
  await click("PageUp", 1, 0);
  await click("PageUp", 0, 0);
});

test("after a click on a room, Escape keeps the slide as it is, and the last step leads on", async ({ page, host }) => {
  await openDeck(page, host, `<dungeon-game present grid="${GRID}" step="5"></dungeon-game>`, { transition: "none" });
  const game = gameIn(page);
  const click = clickerFor(page, game);
  await click("PageDown", 1, 5);
  await game.clickRoom(0, 0);
  await click("Escape", 1, 5);
  expect(await game.get("present")).toBe(true);
  await game.clickRoom(0, 0);
  await click("PageDown", 1, 6);
  await click("PageDown", 2, 6);
  await click("ArrowLeft", 1, 6);
});

test("an element without present leaves the clicker to the deck until its button is pressed", async ({
  page,
  host,
}) => {
  await openDeck(page, host, `<dungeon-game grid="${GRID}" step="5"></dungeon-game>`, { transition: "none" });
  const game = gameIn(page);
  const click = clickerFor(page, game);
  await click("PageDown", 1, 5);
  await click("PageDown", 2, 5);
  await click("PageUp", 1, 5);
  await game.button("Present").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await click("PageDown", 1, 6);
  await click("PageDown", 2, 6);
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("embed.html from another site takes the clicker on its slide, and hands it back", async ({ page, host, site }) => {
  const src = `${site.url.replace("127.0.0.1", "localhost")}embed.html#grid=${GRID}&step=5&present`;
  const options = { preventIframeAutoFocus: false, transition: "none" };
  await openDeck(page, host, `<iframe src="${src}" width="960" height="600"></iframe>`, options);
  const game = gameIn(page.frameLocator("iframe"));
  const click = clickerFor(page, game);
  const frameHasKeys = () => page.evaluate(() => document.activeElement.localName === "iframe");
  await game.ready();
  await click("PageDown", 1, 5);
  await expect.poll(frameHasKeys).toBe(true);
  await click("PageDown", 1, 6);
  await click("PageDown", 2, 6);
  await expect.poll(frameHasKeys).toBe(false);
  await click("PageUp", 1, 6);
  await expect.poll(frameHasKeys).toBe(true);
  for (let step = 5; step >= 0; step--) await click("PageUp", 1, step);
  await click("PageUp", 0, 0);
});
