import { expect, test } from "./fixtures.mjs";
import { minimumStart, openLesson, routesOf, showAll, topic } from "./lesson.mjs";

const CORRECT_CHOICES = {
  routes: "Billions",
  recursion: "Six",
  cheapest: "The one with less damage",
  backward: "The health that he still needs",
  row: "The row below",
  interview: "O(mn)",
  search: "The one with more health",
  blocked: "Infinity",
  route: "No",
  limit: "Not always",
  "four-way": "No",
  mdp: "His room and his health",
};

test.beforeEach(({ open }) => openLesson(open));

test("every topic of the main path asks, and no answer shows before it is asked for", async ({ page }) => {
  const topics = page.locator("#main-path section[id]:not(#follow-ups)");
  await expect(topics).toHaveCount(Object.keys(CORRECT_CHOICES).length + 3);
  for (const root of await topics.all()) await expect(root.getByRole("button", { name: "Show me" })).toBeVisible();
  await expect(page.locator("#main-path [data-fact]:visible")).toHaveCount(0);
  expect(await page.locator("#main-path").innerText()).not.toMatch(/backward from|max\(1|is better|fails|binary/i);
});

test("each wrong choice gets its own reason, and only the correct one shows the answer", async ({ page }) => {
  const reasons = [];
  for (const [id, correct] of Object.entries(CORRECT_CHOICES)) {
    const { root, reply, press } = topic(page, id);
    const choices = await root.locator(".choices > button:not(.link)").allInnerTexts();
    for (const choice of choices.filter((it) => it !== correct)) {
      await press(choice);
      await expect(reply).toHaveText(/^Not quite\. .{20}/);
      await expect(root.locator("div.answer").first()).toBeHidden();
      reasons.push(await reply.innerText());
    }
    await press(correct);
    await expect(reply).toHaveText("Correct.");
    await expect(root.locator("div.answer").first()).toBeVisible();
  }
  expect(new Set(reasons).size).toBe(reasons.length);
});

test("a typed need is judged by the grid on the board, also after an edit", async ({ page }) => {
  const { root, game, reply, press } = topic(page, "recurrence");
  const answer = async (number, text) => {
    await root.getByLabel("Its need").fill(String(number));
    await page.keyboard.press("Enter");
    await expect(reply).toContainText(text);
  };
  await answer(6 - 30, "dead before he enters");
  await answer(6, "can enter with less");
  await expect(root.locator(".formula")).toBeHidden();
  await answer(minimumStart([[30, -5]]), "Correct.");
  await expect(root.locator(".formula")).toBeVisible();

  await game.typeRoom(2, 1, "-2");
  await expect(reply).toBeHidden();
  await answer(1, "too little");
  await press("Show me");
  await expect(reply).toHaveText(`The answer: ${minimumStart([[-2, -5]])}.`);
});

test("shown answers outlast a reload, until the reader starts again", async ({ page }) => {
  const { root, press, reply } = topic(page, "interview");
  await press("Show me");
  await expect(reply).toHaveText("The answer: O(mn).");
  await page.reload();
  await expect(root.locator("dt")).toHaveText(["State", "Recurrence", "Base case", "Order", "Proof", "Cost"]);
  await expect(root.locator("blockquote")).toBeVisible();
  await expect(page.locator(".answered")).toHaveCount(1);
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(root.locator("blockquote")).toBeHidden();
});

test("the main path is about 1,000 words, with every answer shown", async ({ page }) => {
  await showAll(page);
  const text = await page.locator("#main-path").innerText();
  const words = text.split(/\s+/).filter((it) => /\p{L}/u.test(it));
  expect(words.length).toBeGreaterThan(850);
  expect(words.length).toBeLessThan(1100);
  expect(await page.locator("main").innerText()).not.toMatch(/\b(cap|clamp|least start)\b/i);
});

for (const choice of ["A", "B"]) {
  test(`keeping route ${choice} shows the result, and the last demon changes the winner`, async ({ page }) => {
    const figure = page.locator(".two-routes");
    await expect(figure.locator(".so-far")).toHaveText([/with 2, and has 1 here/, /with 3, and has 4 here/]);
    await expect(figure.getByRole("img").first()).toHaveAccessibleName(/Route A goes down, right, right.*−3/);
    await expect(figure.getByRole("slider")).toBeHidden();

    const keep = figure.getByRole("button", { name: `Keep ${choice}` });
    await keep.press("Enter");
    await expect(keep).toHaveAttribute("aria-pressed", "true");
    await expect(figure.getByRole("status")).toContainText(new RegExp(`You kept ${choice}.*takes 3.*B is better`, "s"));

    await figure.getByRole("slider", { name: "Change the last demon" }).press("Home");
    for (const damage of [0, 1, 2, 3, 4]) {
      const a = minimumStart([[1, 0, -2, 0, -damage]]);
      const b = minimumStart([[1, -3, 3, 0, -damage]]);
      const verdict = a === b ? "They are equal" : `${a < b ? "A" : "B"} is better`;
      await expect(figure.locator(".result")).toContainText(`A must start with ${a}, and B with ${b}. ${verdict}.`);
      if (damage === 4) await expect(figure.locator("svg text", { hasText: "−4" })).toHaveCount(2);
      await page.keyboard.press("ArrowRight");
    }
    await expect(figure.locator(".zones span")).toHaveText(["A is better", "Equal", "B is better"]);
  });
}

for (const [width, height] of [
  [375, 700],
  [844, 340],
]) {
  test(`after the choice, the boards and the slider are in view together at ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.locator("#forward").evaluate((it) => it.scrollIntoView());
    await page.getByRole("button", { name: "Keep A" }).click();
    for (const part of [".boards", ".result", ".demon-slider"]) {
      await expect(page.locator(`.two-routes ${part}`)).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("each forward rule fails where the text says that it does", async ({ page }) => {
  await showAll(page);
  const { game } = topic(page, "forward");
  for (const [algorithm, last] of [
    ["forward-least-start", "-3"],
    ["forward-most-health", "0"],
  ]) {
    await game.element.evaluate((it, id) => it.setAttribute("algorithm", id), algorithm);
    await game.typeRoom(2, 2, last);
    await game.ready();
    expect((await game.get("solution")).health).toBeGreaterThan(minimumStart(routesOf(await game.get("grid"))));
  }
});

test("on a phone, the slider and Pause stay under the finger", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await showAll(page);
  const top = async (locator) => (await locator.boundingBox()).y;
  const slider = page.getByRole("slider", { name: "Change the last demon" });
  await slider.press("Home");
  const sliderTop = await top(slider);
  for (const damage of "1234") {
    await slider.fill(damage);
    expect(await top(slider)).toBe(sliderTop);
  }
  for (const id of ["forward", "route", "slippery"]) {
    const { game } = topic(page, id);
    const play = game.element.locator("[part~=play]");
    await play.scrollIntoViewIfNeeded();
    const before = await play.boundingBox();
    await play.click();
    await expect(play).toHaveText("Pause");
    const stepCount = await game.get("stepCount");
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const step = Math.round(share * stepCount);
      await game.element.evaluate((it, step) => it.setAttribute("step", step), step);
      expect(await play.boundingBox()).toEqual(before);
    }
  }
});
