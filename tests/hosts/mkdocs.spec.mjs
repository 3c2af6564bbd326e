import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { CACHE } from "../../scripts/programs.mjs";
import { expect } from "../browser/fixtures.mjs";
import { editAndPlay, gameIn, passFrames } from "../browser/hosting.mjs";
import { run, test } from "./workshop.mjs";

const VENV = join(CACHE, "mkdocs");
const PYTHON = join(VENV, "bin", "python");

test.beforeAll(async () => {
  if (!existsSync(PYTHON)) await run(".", "python3", ["-m", "venv", VENV]);
  await run("examples/mkdocs", PYTHON, ["-m", "pip", "install", "--quiet", "-r", "requirements.txt"]);
});

test.beforeEach(async ({ page, folder, publish }) => {
  await cp("examples/mkdocs", folder, { recursive: true });
  await cp("dist/dungeon-game.js", join(folder, "docs", "dungeon-game.js"));
  const { url } = await publish(join(folder, "site"), { prefix: "/course" });
  await run(folder, PYTHON, ["-m", "mkdocs", "build", "--strict"], { SITE_URL: url });
  // Until Material has the sitemap, a link loads a whole page.
  await Promise.all([page.waitForResponse(/sitemap\.xml$/).then((it) => it.finished()), page.goto(url)]);
});

test("the element works on each page that instant navigation brings", async ({ page }) => {
  const game = gameIn(page);
  await editAndPlay(game);
  const first = await game.element.elementHandle();

  await page.getByRole("link", { name: "what goes wrong" }).click();
  await expect(game.element).toHaveAttribute("mode", "compare");
  await game.button("Last step").click();
  await expect(game.answer).toHaveText(["3", "5"]);
  // The handle would not have outlived a real page load.
  expect(await first.evaluate((old) => [old.isConnected, old.shadowRoot.childElementCount])).toEqual([false, 0]);

  await page.goBack();
  await expect(game.element).not.toHaveAttribute("mode");
  await editAndPlay(game);
});

test("Material's shortcuts work outside the element, and not inside it", async ({ page }) => {
  const game = gameIn(page);
  const search = page.getByRole("textbox", { name: "Search" });
  await game.button("Step forward").click();
  for (const key of ["n", "s", "/"]) await page.keyboard.press(key);
  await passFrames(page);
  await expect(game.button("Step forward")).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("/");
  await expect(search).toBeFocused();
});
