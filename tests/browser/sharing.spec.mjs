import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Game, serve, test } from "./fixtures.mjs";

const VIEW = "grid=[[-4,6,-12],[8,-7,2]]&algorithm=rolling-row&step=6";

async function save(game, name) {
  const download = game.page.waitForEvent("download");
  await game.button(name).click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  return path;
}

async function expectView(element) {
  await expect(element.locator(".answer strong")).toHaveText("5");
  await expect(element.locator(".explanation")).toContainText("overwrites slot 0");
}

test("the link, the preview and both snippets show the current view", async ({ open, page }) => {
  const game = await open(VIEW);
  await game.button("Share").click();
  await page.getByLabel("Lock editing").check();
  await expectView(page.frameLocator("iframe").locator("dungeon-game"));
  const text = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
  expect(await text("Link")).toBe(page.url());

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
  await game.button("Share").click();
  await page.goto(pathToFileURL(await save(game, "Offline page")).href);
  await expectView(page.locator("dungeon-game"));
  expect(await page.evaluate(() => window.pwned)).toBeUndefined();
  const offline = new Game(page.locator("dungeon-game"));
  await offline.typeRoom(0, 0, "-9");
  await expect(offline.answer).toHaveText("10");
});

test("the PNG and the SVG are the same picture", async ({ open, page }) => {
  const game = await open(VIEW);
  await game.button("Share").click();
  const [png, svg] = [readFileSync(await save(game, "PNG")), readFileSync(await save(game, "SVG"))];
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
