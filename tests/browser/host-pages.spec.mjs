// The ways in which other people's pages lay the element out, set its properties and share the keyboard with it.
import { expect } from "./fixtures.mjs";
import { CLASSIC, SCRIPT, test } from "./hosting.mjs";

const TAG = "<dungeon-game></dungeon-game>";

test('a switch that is set to "" as a property, as React does, is on', async ({ host }) => {
  const game = await host(SCRIPT + TAG);
  const read = (value) =>
    game.element.evaluate((element, value) => {
      const names = ["readonly", "autoplay", "border", "loop"];
      for (const name of names) element[name] = value;
      return names.map((name) => element.hasAttribute(name));
    }, value);
  expect(await read("")).toEqual([true, true, true, true]);
  expect(await read(false)).toEqual([false, false, false, false]);
  expect(await read(true)).toEqual([true, true, true, true]);
  expect(await read(undefined)).toEqual([false, false, false, false]);
});

const SHRINKING_PLACES = {
  "a table cell": `<table><tr><td>${TAG}</td></tr></table>`,
  "a centred flex row": `<div style="display: flex; justify-content: center"><div>${TAG}</div></div>`,
  "a centred grid": `<div style="display: grid; place-items: center"><div>${TAG}</div></div>`,
  "an inline block": `<div style="display: inline-block">${TAG}</div>`,
  "a float": `<div style="float: left">${TAG}</div>`,
};

for (const [name, body] of Object.entries(SHRINKING_PLACES)) {
  test(`in ${name} it takes a useful width, and fits a phone`, async ({ host, page }) => {
    const game = await host(SCRIPT + body);
    await game.ready();
    expect((await game.element.boundingBox()).width).toBeGreaterThan(760);
    await page.setViewportSize({ width: 360, height: 700 });
    expect((await game.element.boundingBox()).width).toBeGreaterThan(320);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("Ctrl+Z elsewhere on the page belongs to that page", async ({ host, page }) => {
  const game = await host(`${SCRIPT}<p>Some text</p><textarea></textarea>${TAG}`);
  await game.ready();
  const notes = page.locator("body > textarea");
  await notes.pressSequentially("notes");
  await game.typeRoom(0, 0, "5");
  await notes.click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(notes).not.toHaveValue("notes");

  await game.typeRoom(0, 0, "6");
  await page.getByText("Some text").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(game.cell).not.toBeFocused();
  await expect(game.cell).toHaveCSS("opacity", "0");
  await expect(game.element).toHaveAttribute("grid", CLASSIC.replace("-2", "6"));
});

test("the styles that ship do not need light-dark()", async ({ page, site }) => {
  for (const file of ["dungeon-game.js", "index.html", "embed.html", "page.css", "lesson.css"]) {
    expect(await (await page.request.get(site.url + file)).text(), file).not.toContain("light-dark(");
  }
});

test("a browser without wasm SIMD is told which versions work", async ({ host, page }) => {
  await host(`<script>WebAssembly.validate = () => false</script>${SCRIPT}${TAG}`);
  await expect(page.getByRole("alert")).toContainText(/too old.*Chrome 96, Firefox 89 or Safari 16\.4/);
});

test("a browser that cannot read the script of embed.html is told the same", async ({ context, site }) => {
  // A page of its own, since the syntax error is uncaught.
  const page = await context.newPage();
  const embed = await (await page.request.get(`${site.url}embed.html`)).text();
  await page.setContent(embed.replace(/<script[^>]*>/, "$&) "));
  await expect(page.locator("body")).toHaveText(/It needs Chrome 96, Firefox 89 or Safari 16\.4/);
});
