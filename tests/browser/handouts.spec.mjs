import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.mjs";
import { choose, openShare, save } from "./share.mjs";

const FORWARD = "Find where a forward table fails";

async function openHandout(open, view) {
  const game = await open(view);
  await openShare(game, "Handout");
  return game;
}

async function view(game, path) {
  const page = await game.page.context().newPage();
  await page.goto(pathToFileURL(path).href);
  return page;
}

const needs = async (board) =>
  (await board.locator('text[font-weight="700"][text-anchor="middle"]').allTextContents()).join(" ");
const rooms = (board) => board.locator('text[text-anchor="start"]').allTextContents();

/** Prints on both papers, and checks that nothing reaches out of its page. */
async function expectPages(page, count) {
  const margin = { top: "1in", right: "1in", bottom: "1in", left: "1in" };
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), format).toHaveLength(count);
  }
  await page.emulateMedia({ media: "print" });
  const spills = (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
  for (const part of await page.locator("section, .pair").all()) expect(await part.evaluate(spills)).toBe(false);
}

test("the worksheet has a blank table, and its key on the next page", async ({ open }) => {
  const game = await openHandout(open);
  const page = await view(game, await save(game, "Worksheet"));
  expect(await needs(page.locator(".blank"))).toBe("");
  await expect(page.locator(".blank")).toContainText("+30");
  expect(await needs(page.locator(".key"))).toBe("7 5 2 6 11 5 1 1 6");
  await expect(page.locator(".answer")).toHaveText("7");
  await expect(page.locator("body")).not.toContainText(/wall|∞|forward/);
  await expectPages(page, 2);
});

test("a sheet explains the walls and the infinity that it has", async ({ open }) => {
  const game = await openHandout(open, "grid=[[-1,2,null],[-3,null,1],[0,0,-2]]");
  const page = await view(game, await save(game, "Worksheet"));
  await expect(page.locator(".sheet")).toContainText("is a wall");
  await expect(page.locator(".sheet")).toContainText("Write ∞");
  expect(await needs(page.locator(".key"))).toBe("7 ∞ 6 2 3 3 3");
});

test("a class set has numbered sheets with a name line, and its keys in another file", async ({ open }) => {
  const game = await openHandout(open);
  await choose(game, { Sheets: 3, Seed: 42 });
  const sheets = await view(game, await save(game, "Save the sheets"));
  const keys = await view(game, await save(game, "Save the keys"));
  await expect(sheets.locator("h1")).toHaveText([1, 2, 3].map((it) => `Dungeon Game: sheet ${it}`));
  await expect(keys.locator("h1")).toHaveText([1, 2, 3].map((it) => `Answer key: sheet ${it}`));
  await expect(sheets.getByText("Name:")).toHaveCount(3);
  expect(await needs(sheets)).toBe("");
  expect(await rooms(sheets)).toHaveLength(3 * 12);
  expect(await rooms(keys)).toEqual(await rooms(sheets));
});

for (const [name, rules, fields] of [
  ["6×4", "", { Rows: 6, Columns: 4 }],
  ["15×12 with walls and rules", "moves=four-way&cap=12", { Rows: 15, Columns: 12, "With walls": true }],
  ["15×2", "", { Rows: 15, Columns: 2 }],
  ["forward 3×4", "", { "The sheet asks": FORWARD }],
  ["forward 4×5 with walls", "", { "The sheet asks": FORWARD, Rows: 4, Columns: 5, "With walls": true }],
  ["forward 4×3 with walls", "", { "The sheet asks": FORWARD, Rows: 4, Columns: 3, "With walls": true }],
]) {
  test(`each sheet and key is one page of A4 and of Letter: ${name}`, async ({ open }) => {
    const game = await openHandout(open, rules);
    await choose(game, { Sheets: 3, ...fields });
    for (const button of ["Save the sheets", "Save the keys"])
      await expectPages(await view(game, await save(game, button)), 3);
  });
}

test("only the key of a forward sheet names the room", async ({ open }) => {
  const game = await openHandout(open, "grid=[[1,-3,3],[0,-2,0],[-3,-3,-3]]");
  await choose(game, { "The sheet asks": FORWARD });
  const page = await view(game, await save(game, "Worksheet"));
  // Into (1, 2), the route from the left needs 2 and totals −1. The one from above needs 3 and totals +1.
  await expect(page.locator(".claim")).toHaveText("5");
  await expect(page.locator(".answer")).toHaveText("3");
  await expect(page.locator(".room")).toHaveText("(1, 2)");
  await expect(page.locator(".sheet")).not.toContainText("(1, 2)");
  await expectPages(page, 2);
});

test("the files do not depend on the window, the colours or an edit", async ({ open, page }) => {
  const both = async (game) => {
    await choose(game, { Sheets: 2 });
    return [await save(game, "Worksheet"), await save(game, "Save the keys")].map((it) => readFileSync(it, "utf8"));
  };
  const first = await both(await openHandout(open, "grid=[[-2,4],[1,-6]]"));
  await page.goto("about:blank");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  const game = await open("grid=[[-2,9],[1,-6]]&step=4");
  await game.element.evaluate((it) => it.style.setProperty("--dg-ink", "#fff"));
  await game.typeRoom(0, 1, "4");
  await openShare(game, "Handout");
  expect(await both(game)).toEqual(first);
});

test("300 sheets are made, and 301 are refused at once", async ({ open }) => {
  const game = await openHandout(open);
  await choose(game, { Sheets: 301 });
  await game.button("Save the sheets").click();
  await expect(game.element.locator(".popup [role=alert]")).toHaveText("Sheets: must be from 1 to 300.");
  await choose(game, { Sheets: 300 });
  expect(readFileSync(await save(game, "Save the sheets"), "utf8").match(/<section/g)).toHaveLength(300);
  await expect(game.element.locator(".popup [role=alert]")).toHaveCount(0);
});

test("the work shows its progress, ignores a second press, and can be cancelled and started again", async ({
  open,
  page,
}) => {
  const game = await openHandout(open);
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await choose(game, { Sheets: 2 });
  // All are pressed in one task, so that the work cannot be over first.
  await game.button("Save the sheets").evaluate((button) => {
    button.click();
    button.click();
    button.closest(".popup").querySelector("progress + button").click();
  });
  await expect(game.button("Cancel")).toHaveCount(0);
  await save(game, "Save the keys");
  await save(game, "Save the sheets");
  expect(downloads).toEqual(["dungeon-fill-1-keys.html", "dungeon-fill-1-sheets.html"]);
});
