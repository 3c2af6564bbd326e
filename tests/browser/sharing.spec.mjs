import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Game, serve, test } from "./fixtures.mjs";
import { choose, openShare, save } from "./share.mjs";

const VIEW = "grid=[[-4,6,-12],[8,-7,2]]&algorithm=rolling-row&step=6";

async function expectView(element) {
  await expect(element.locator(".answer strong")).toHaveText("5");
  await expect(element.locator(".explanation")).toContainText("overwrites slot 0");
}

test("the link, the preview and both snippets show the current view", async ({ open, page }) => {
  const game = await open(VIEW);
  await game.button("Share").click();
  const text = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
  expect(await text("Link")).toBe(page.url());
  await game.button("Embed").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
  await page.getByLabel("Lock editing").check();
  await expectView(page.frameLocator("iframe").locator("dungeon-game"));

  const host = await serve("dist", {
    pages: { "/course.html": `<!doctype html>${await text("Iframe")}${await text("Script")}` },
  });
  await page.goto(`${host.url}course.html`);
  await expectView(page.frameLocator("iframe").locator("dungeon-game"));
  await expectView(page.locator("dungeon-game"));
  await expect(page.getByRole("button", { name: "Paste a grid" })).toHaveCount(0);
  host.close();
});

test("the offline file works from disk, and a hostile grid text stays text in it", async ({ open, page }) => {
  const hostile = encodeURIComponent('"></dungeon-game><script>window.pwned=true</script> $& ');
  const game = await open(VIEW.replace("grid=", `grid=${hostile}`));
  await openShare(game, "Embed");
  await page.goto(pathToFileURL(await save(game, "Offline page")).href);
  await expectView(page.locator("dungeon-game"));
  expect(await page.evaluate(() => window.pwned)).toBeUndefined();
  const offline = new Game(page.locator("dungeon-game"));
  await offline.typeRoom(0, 0, "-9");
  await expect(offline.answer).toHaveText("10");
});

test("the PNG and the SVG are the same picture", async ({ open, page }) => {
  const game = await open(VIEW);
  await openShare(game, "Picture");
  const png = readFileSync(await save(game, "Save"));
  await choose(game, { Format: "SVG" });
  const svg = readFileSync(await save(game, "Save"));
  expect(String(svg)).toContain(">−12</text>");
  const sources = [
    `data:image/png;base64,${png.toString("base64")}`,
    `data:image/svg+xml;base64,${svg.toString("base64")}`,
  ];
  const { differing, inked } = await page.evaluate(async (sources) => {
    const [a, b] = await Promise.all(
      sources.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(600, 400).getContext("2d");
        context.drawImage(image, 0, 0, 600, 400);
        return context.getImageData(0, 0, 600, 400).data;
      }),
    );
    const share = (test) => a.filter(test).length / a.length;
    return { differing: share((it, index) => Math.abs(it - b[index]) > 60), inked: share((it) => it < 128) };
  }, sources);
  expect(inked).toBeGreaterThan(0.005);
  expect(differing).toBeLessThan(inked / 4);
});

test("a snippet has the colours that were chosen, whatever the system's are", async ({ open, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const game = await open(VIEW);
  await openShare(game, "Embed");
  const preview = page.frameLocator("iframe").locator(".app");
  await expect(preview).toHaveCSS("background-color", "rgb(247, 245, 240)");
  await expect(page.getByRole("textbox", { name: "Script" })).toHaveValue(/theme="light"/);
  await page.emulateMedia({ colorScheme: "light" });
  await choose(game, { Colours: "Dark" });
  await expect(preview).toHaveCSS("background-color", "rgb(21, 20, 27)");
});

test("a picture depends on its options, and not on the window, the system's colours or an edit", async ({
  open,
  page,
}) => {
  const both = async (game) => {
    await openShare(game, "Picture");
    const png = readFileSync(await save(game, "Save"));
    await choose(game, { Format: "SVG" });
    return [png.toString("base64"), readFileSync(await save(game, "Save"), "utf8")];
  };
  const first = await both(await open("grid=[[-2,4],[1,-6]]&step=4"));
  expect(first[1]).toContain('fill="#f7f5f0"');
  await page.goto("about:blank");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  const game = await open("grid=[[-2,9],[1,-6]]&step=4");
  await game.typeRoom(0, 1, "4");
  expect(await both(game)).toEqual(first);

  await choose(game, { Colours: "Dark", Width: "1280 px" });
  await page.getByLabel("With equation and sentence").uncheck();
  const dark = readFileSync(await save(game, "Save"), "utf8");
  expect(dark).toMatch(/^<svg [^>]*width="1280"[^>]*>\s*<rect [^>]*fill="#15141b"/);
  expect([first[1].includes("max("), dark.includes("max(")]).toEqual([true, false]);
});

test("on a small phone, each job fits the width of the window", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const game = await open(VIEW);
  await game.button("Share").click();
  for (const job of ["Link", "Embed", "Picture", "Animation", "Handout"]) {
    await game.button(job).click();
    const spill = (it) => Math.max(it.scrollWidth - it.clientWidth, it.getBoundingClientRect().right - innerWidth);
    expect(await game.element.locator(".popup").evaluate(spill), job).toBeLessThanOrEqual(0);
  }
});
