// The conditions that course sites impose. In each, a learner can still edit a room and play.
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "./fixtures.mjs";
import { CLASSIC, editAndPlay, gameIn, htmlPage, SCRIPT, test } from "./hosting.mjs";

const GAME = `<dungeon-game grid="${CLASSIC}"></dungeon-game>`;
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const underPolicy = (policy) => ({ headers: { "content-security-policy": policy } });

const checkCorrectCode = async (game) =>
  game.element.evaluate((it, source) => it.checkCode(source), await readFile("listings/table.js", "utf8"));

/** An iframe from `localhost`, which to a page on 127.0.0.1 is another site. */
const foreignFrame = (site, fragment, attributes = "") =>
  `<iframe src="${site.url.replace("127.0.0.1", "localhost")}embed.html#${fragment}" width="1000" height="700" ${attributes}></iframe>`;

test.describe("from a file", () => {
  test("embed.html needs no other, and its address keeps an edit", async ({ page }, info) => {
    await copyFile("dist/embed.html", info.outputPath("embed.html"));
    await page.goto(`${pathToFileURL(info.outputPath("embed.html"))}#grid=${CLASSIC}`);
    await editAndPlay(gameIn(page));
    await expect(page).toHaveURL(/step=19/);
    await page.reload();
    await expect(gameIn(page).answer).toHaveText("8");
  });

  test("the script tag works, and so does the code checker", async ({ page }, info) => {
    const script = `<script src="${pathToFileURL(resolve("dist/dungeon-game.js"))}"></script>`;
    await writeFile(info.outputPath("host.html"), htmlPage(script + GAME));
    await page.goto(pathToFileURL(info.outputPath("host.html")).href);
    await editAndPlay(gameIn(page));
    expect(await checkCorrectCode(gameIn(page))).toMatchObject({ verdict: "pass" });
  });
});

test.describe("in an iframe from another site", () => {
  test("a sandbox that allows only scripts is enough", async ({ page, host, site }) => {
    await host(foreignFrame(site, `grid=${CLASSIC}`, 'sandbox="allow-scripts"'));
    const game = gameIn(page.frameLocator("iframe"));
    await editAndPlay(game);
    await expect(game.element.evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
  });

  test("the frame's backdrop follows the element's theme", async ({ page, host, site }) => {
    for (const [fragment, scheme] of [
      ["theme=dark", "dark"],
      ["theme=light", "light"],
    ]) {
      await host(foreignFrame(site, fragment));
      await expect(page.frameLocator("iframe").locator("html")).toHaveCSS("color-scheme", scheme);
    }
  });

  test("a new fragment replaces every attribute of the old", async ({ page, host, site }) => {
    await host(foreignFrame(site, "grid=[[-4]]&algorithm=memo&readonly"));
    const game = gameIn(page.frameLocator("iframe"));
    await expect(game.element).toHaveAttribute("algorithm", "memo");
    await page.locator("iframe").evaluate((frame) => {
      frame.src = frame.src.replace(/#.*/, "#step=2");
    });
    await expect(game.element).not.toHaveAttribute("algorithm");
    expect(await game.get("step")).toBe(2);
    await editAndPlay(game);
  });

  test("lti.frameResize fits the frame as the element grows and shrinks", async ({ page, host, site }) => {
    const canvasLms = `<script>
      onmessage = ({ data }) => {
        if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
      };
    </script>`;
    await host(canvasLms + foreignFrame(site, `grid=${CLASSIC}`));
    const [frame, game] = [page.locator("iframe"), gameIn(page.frameLocator("iframe"))];
    const spareHeight = () => game.element.evaluate((it) => innerHeight - Math.ceil(it.getBoundingClientRect().height));
    await game.ready();
    await expect.poll(spareHeight).toBe(0);
    const wide = Number(await frame.getAttribute("height"));

    await frame.evaluate((it) => it.setAttribute("width", 400));
    await expect.poll(async () => Number(await frame.getAttribute("height"))).toBeGreaterThan(wide);
    await expect.poll(spareHeight).toBe(0);
    await frame.evaluate((it) => it.setAttribute("width", 1000));
    await expect(frame).toHaveAttribute("height", String(wide));
    await editAndPlay(game);
  });
});

test.describe("under a strict content security policy", () => {
  test("nothing is violated, in any mode or popup", async ({ page, host }) => {
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) => violations.push(event.effectiveDirective));
    });
    const game = await host(SCRIPT + GAME, underPolicy(STRICT));
    await editAndPlay(game);
    await expect(game.button("Play")).toHaveCSS("background-color", "rgb(91, 63, 209)");
    for (const opener of await game.element.locator(".menu > button").all()) await opener.click();
    for (const mode of ["compare", "practice", "check"]) {
      await game.element.evaluate((it, mode) => it.setAttribute("mode", mode), mode);
      await game.ready();
    }
    await expect(game.element.getByRole("textbox", { name: "Your code" })).toBeVisible();
    // One violation of the test's own shows that the policy is in force, and that none before it is still on its way.
    await page.evaluate(() => void fetch("host.html").catch(() => {}));
    await expect.poll(() => page.evaluate(() => violations)).toEqual(["connect-src"]);
  });

  test("checkCode says that it is blocked", async ({ host }) => {
    const game = await host(SCRIPT + GAME, underPolicy(STRICT));
    expect(await checkCorrectCode(game)).toEqual({
      verdict: "error",
      language: "javascript",
      message: expect.stringContaining("security policy"),
    });
  });

  test("the element says so if WebAssembly is forbidden", async ({ host }) => {
    const game = await host(SCRIPT + GAME, underPolicy("script-src 'self'"));
    await expect(game.element.getByRole("alert")).toContainText("WebAssembly could not be loaded");
    await expect(game.ready()).rejects.toThrow("WebAssembly");
  });
});

for (const file of ["host.html", "embed.html", "index.html"]) {
  const pages = { "/host.html": htmlPage(SCRIPT + GAME) };

  test(`${file} asks for nothing outside its sub-path`, async ({ page, publish }) => {
    const site = await publish("dist", { pages, prefix: "/cs101/week-7" });
    await page.goto(`${site.url}${file}#grid=${CLASSIC}`);
    await editAndPlay(gameIn(page));
    expect(site.requests.filter((path) => !/^\/(cs101\/week-7\/|favicon\.ico$)/.test(path))).toEqual([]);
  });

  test(`${file} works on a server that knows no type for .wasm or .mjs`, async ({ page, publish }) => {
    // Only the classic script can do without a type for .js as well.
    const unknown = file === "index.html" ? [".wasm", ".mjs"] : [".wasm", ".mjs", ".js"];
    const types = Object.fromEntries(unknown.map((extension) => [extension, "application/octet-stream"]));
    await page.goto(`${(await publish("dist", { pages, types })).url}${file}#grid=${CLASSIC}`);
    await editAndPlay(gameIn(page));
  });
}

test("the script leaves RequireJS and CommonJS globals alone", async ({ page, host }) => {
  const loader = `<script>
    var calls = [], exports = {}, module = { exports };
    var define = Object.assign(() => calls.push("define"), { amd: {} });
    var require = () => calls.push("require");
  </script>`;
  await editAndPlay(await host(loader + SCRIPT + GAME));
  expect(await page.evaluate(() => [calls, module])).toEqual([[], { exports: {} }]);
});

test("a page that declares no charset garbles nothing", async ({ page, host }) => {
  const game = await host(SCRIPT + GAME, { types: { ".html": "text/html" } });
  expect(await page.evaluate(() => document.characterSet)).not.toBe("UTF-8");
  await editAndPlay(game);
  await game.openOptions();
  await expect(game.button(/Size/)).toContainText("3 × 3");
  expect((await readFile("dist/dungeon-game.js", "utf8")).match(/\P{ASCII}/gu)).toBeNull();
});
