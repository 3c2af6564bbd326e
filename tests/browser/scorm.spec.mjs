import { strFromU8 } from "fflate";
import { answer, press, rescue, score } from "./exercises.mjs";
import { expect, Game } from "./fixtures.mjs";
import { notice, paste, test, unzip } from "./lms.mjs";

/** As version 0.1.0 wrote it: the knight scored, and he is one move into a second dungeon. Never update this. */
const PINNED =
  "s1|grid=[[-1,4],[-9,-2]]&mode=practice|p1;1,1,1,2351185471,1,e2 p0.1;0,0,0,0,0,;0,0,0,0,0,;3598785247 2351185471";

/** A record that is on the classic grid, and has no homework. */
const FREE = { suspend_data: "s1|mode=practice|" };

/** Values with no pattern for a link to compress. */
function noise(side) {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return (state % 1999) - 999;
  };
  return Array.from({ length: side }, () => Array.from({ length: side }, next));
}

test("the manifest is SCORM 1.2, and lists exactly the zip's files", async ({ page }) => {
  const { "imsmanifest.xml": manifest, ...files } = unzip();
  const found = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const all = (selector, name) => [...xml.querySelectorAll(selector)].map((it) => it.getAttribute(name));
    return {
      errors: xml.querySelectorAll("parsererror").length,
      version: xml.querySelector("schemaversion").textContent,
      files: all("file", "href"),
      launches: all("resource", "href"),
      types: all("resource", "adlcp:scormtype"),
      references: [all("item", "identifierref"), all("organizations", "default")],
      identifiers: [all("resource", "identifier"), all("organization", "identifier")],
    };
  }, strFromU8(manifest));
  expect(found).toMatchObject({ errors: 0, version: "1.2", launches: ["index.html"], types: ["sco"] });
  expect(found.files).toEqual(Object.keys(files));
  expect(found.references).toEqual(found.identifiers);
});

test("it opens on Practice, asks for no other file, and gives no score before an answer", async ({ lms, host }) => {
  host.requests.length = 0;
  const game = await lms.launch();
  await expect(game.element).toHaveAttribute("mode", "practice");
  await expect(notice(game)).toHaveCount(0);
  expect(host.requests.filter((path) => path.startsWith("/package/"))).toEqual(["/package/index.html"]);
  const { core } = await lms.leave();
  expect(core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  expect(core.score.raw).toBeUndefined();
});

test("it commits each score, and completes once all three exercises are finished", async ({ lms }) => {
  const game = await lms.launch(FREE);
  await rescue(game);
  expect(await lms.core()).toMatchObject({ lesson_status: "incomplete", score: { raw: "33", min: "0", max: "100" } });

  await press(game, "Break it", "New dungeon", "Show me");
  await expect(score(game)).toContainText("0 of 1");
  await press(game, "Fill the table");
  await paste(game, [[-5]]);
  expect((await lms.core()).lesson_status).toBe("incomplete");
  while (await game.button("Show me").isVisible()) await press(game, "Show me");
  expect(await lms.core()).toMatchObject({ lesson_status: "completed", score: { raw: "33" } });

  await lms.resume(await lms.leave(), { lesson_mode: "normal", credit: "credit" });
  expect((await lms.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "33" } });
});

test("it resumes in the middle of an exercise, on the same dungeon", async ({ lms }) => {
  const first = await lms.launch(FREE);
  await rescue(first);
  await paste(first, [
    [-1, 4],
    [-9, -2],
  ]);
  await answer(first, "2");
  await press(first, "Go right");
  const cmi = await lms.leave();

  const game = await lms.resume(cmi);
  await expect(game.element.locator(".reply")).toHaveText("In room (0, 1) he has 5.");
  await press(game, "Go down");
  await expect(score(game)).toContainText("2 of 2");
});

test("it resumes on the exercise and the tab that were on screen", async ({ lms }) => {
  await press(await lms.launch(FREE), "Fill the table", "Watch");
  const game = await lms.resume(await lms.leave());
  await expect(game.button("Watch")).toHaveAttribute("aria-pressed", "true");
  await press(game, "Practice");
  await expect(game.button("Fill the table")).toHaveAttribute("aria-pressed", "true");
});

test("a pinned suspend_data opens whole", async ({ lms }) => {
  const game = await lms.launch({ suspend_data: PINNED });
  expect(JSON.stringify(await game.get("grid"))).toBe("[[-1,4],[-9,-2]]");
  await expect(game.element.locator(".reply")).toHaveText("In room (0, 1) he has 5.");
  await expect(score(game)).toContainText("1 of 1");
  await expect(notice(game)).toHaveCount(0);
});

test("a dungeon that would pass 4,096 characters is dropped, and the score is not", async ({ lms }) => {
  const first = await lms.launch(FREE);
  await rescue(first);
  await paste(first, noise(60));
  await expect(notice(first)).toContainText("too large for the course to keep");
  const cmi = await lms.leave();
  expect(cmi.suspend_data.length).toBeLessThanOrEqual(4096);
  await expect(score(await lms.resume(cmi))).toContainText("1 of 1");
});

test("a very long attempt stays within 4,096 characters, and keeps its score", async ({ lms }) => {
  const first = await lms.launch(FREE);
  await press(first, "Fill the table");
  await paste(first, noise(20));
  const lengths = await first.element.evaluate((element) => {
    const hint = [...element.shadowRoot.querySelectorAll("button")].find((it) => it.textContent.trim() === "Hint");
    return Array.from({ length: 1600 }, () => {
      hint.click();
      return parent.record.cmi.suspend_data.length;
    });
  });
  expect(Math.max(...lengths)).toBeGreaterThan(3000);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(4096);
  const [tally] = (await score(first).innerText()).match(/\d+ of \d+/);
  await expect(score(await lms.resume(await lms.leave()))).toContainText(tally);
});

for (const [what, suspend_data] of Object.entries({
  "a later version": PINNED.replace("s1|", "s2|"),
  "later progress": PINNED.replace("|p1;", "|p2;"),
  "a later kind of grid": "s1|grid=z2_AAAA&mode=practice|",
  "damaged text": PINNED.slice(0, 70),
})) {
  test(`a record with ${what} is kept, and the learner is told`, async ({ lms }) => {
    const game = await lms.launch({ suspend_data, core: { score: { raw: "90" } } });
    await rescue(game);
    await expect(notice(game)).toContainText("cannot be read");
    expect(await lms.leave()).toMatchObject({ suspend_data, core: { score: { raw: "90" } } });
  });
}

test("the learner may replace a record that cannot be read", async ({ lms }) => {
  const game = await lms.launch({ suspend_data: "s2|" });
  await rescue(game);
  await press(game, "Replace it");
  await expect(notice(game)).toHaveCount(0);
  expect(await lms.leave()).toMatchObject({
    suspend_data: expect.stringMatching(/^s1\|/),
    core: { score: { raw: "33" } },
  });
});

test("after failed commits, Try again saves the mark, the status and the record", async ({ lms }) => {
  const game = await lms.launch(FREE);
  await lms.setConnection("refusing");
  await rescue(game);
  await press(game, "Break it", "Show me", "Fill the table");
  await paste(game, [[-5]]);
  await press(game, "Show me", "Show me", "Try again");
  await expect(notice(game)).toContainText("did not save");
  expect(await lms.core()).toMatchObject({ lesson_status: "incomplete", score: {} });

  await lms.setConnection("good");
  // A save that was still waiting may get through first, and take the button away.
  await game.element.evaluate((it) => it.shadowRoot.querySelector(".notice button")?.click());
  await expect(notice(game)).toHaveCount(0);
  const saved = await lms.saved();
  expect(saved.core).toMatchObject({ lesson_status: "completed", score: { raw: "33", min: "0", max: "100" } });
  await expect(score(await lms.resume(saved))).toContainText("0 of 2");
});

test("a save that gets through carries the values of one that failed", async ({ lms }) => {
  await lms.start(FREE);
  await lms.setConnection("refusing");
  const game = await lms.open();
  await expect(notice(game)).toContainText("did not save");
  await lms.setConnection("good");
  await rescue(game);
  expect(await lms.core()).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "33" } });
});

test("the record that a retry commits first opens as the real one does", async ({ lms }) => {
  const game = await lms.launch({ suspend_data: PINNED.replace("practice|", "practice&|") });
  await expect(game.element.locator(".reply")).toHaveText("In room (0, 1) he has 5.");
});

for (const [who, student_id, code] of [
  ["the next learner does not see it", "ben", ""],
  ["its writer sees it again", "ana", "// mine"],
]) {
  test(`code is typed on a shared computer, and ${who}`, async ({ lms }) => {
    const checker = { suspend_data: "s1|mode=check|" };
    const editor = (game) => game.element.locator("#source, .cm-content");
    await editor(await lms.launch({ ...checker, core: { student_id: "ana" } })).fill("// mine");
    await lms.leave();
    const game = await lms.launch({ ...checker, core: { student_id } });
    const text = () => editor(game).evaluate((it) => it.value ?? it.textContent);
    await expect.poll(async () => (await text()).match("// mine")?.[0] ?? "").toBe(code);
  });
}

test("it finds the LMS above a frame of another origin", async ({ page, lms, host }) => {
  await lms.start(FREE);
  await lms.frame(`${host.url.replace("127.0.0.1", "localhost")}frame.html#${host.url}package/index.html`);
  await rescue(new Game(page.frameLocator("iframe").frameLocator("iframe").locator("dungeon-game")));
  expect((await lms.core()).score.raw).toBe("33");
});

test("it finds the LMS in the window that opened it", async ({ page, lms }) => {
  await lms.start(FREE);
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("package/index.html"))]);
  await rescue(new Game(popup.locator("dungeon-game")));
  expect((await lms.core()).score.raw).toBe("33");
});

test("with no LMS it works, and says that nothing is reported", async ({ page, host }) => {
  await page.goto(`${host.url}package/index.html`);
  const game = new Game(page.locator("dungeon-game"));
  await rescue(game);
  await expect(score(game)).toContainText("1 of 1");
  await expect(notice(game)).toContainText("nothing is being reported");
});
