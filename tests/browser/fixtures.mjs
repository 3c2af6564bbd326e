import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves a folder on a free loopback port. `pages` adds files by path, and `types` overrides MIME types. */
export async function serve(folder, { pages = {}, headers = {}, types = {}, prefix = "" } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    requests.push(pathname);
    const path = pathname.slice(prefix.length).replace(/\/$/, "/index.html");
    const body = pathname.startsWith(prefix) && (pages[path] ?? (await readFile(join(folder, path)).catch(() => null)));
    const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}/`, requests, close };
}

/** Sends a paste event with this text, which needs no leave to use the clipboard. */
export const pasteOn = (locator, text) =>
  locator.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
  }, text);

/** The site fetches its other parts when it is idle. After this, it waits for `runIdleWork`. */
export const holdIdleWork = (page) =>
  page.addInitScript(() => {
    const held = [];
    window.requestIdleCallback = (work) => held.push(work);
    window.runIdleWork = () => Promise.all(held.splice(0).map((work) => work())).then(() => {});
  });

export const runIdleWork = (page) => page.evaluate(() => window.runIdleWork());

/** A `<dungeon-game>`, as a person uses it. */
export class Game {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.cell = element.locator("input.cell");
    this.explanation = element.locator(".explanation");
    this.answer = element.locator(".answer strong");
  }

  ready = () => this.element.evaluate((game) => game.ready);
  get = (property) => this.element.evaluate((game, name) => game[name], property);
  button = (name) => this.element.getByRole("button", { name, exact: typeof name === "string" });

  /** Opens a page of the Options menu: "Paste a grid", /Size/ or "Rules". */
  async openOptions(page) {
    if (await this.element.locator(".options .popup").count()) await this.button("Options").click();
    await this.button("Options").click();
    if (page) await this.element.locator(".popup").getByRole("button", { name: page }).click();
  }

  /** Picks an algorithm by its id, from "More" if it is there. */
  async chooseAlgorithm(id) {
    await this.button(/^Algorithm:/).click();
    const item = this.element.locator(`.popup [value="${id}"]`);
    if (!(await item.isVisible())) await this.element.locator(".popup summary").click();
    await item.click();
  }

  /** The middle of a room, in the canvas's pixels, while the whole grid is in view. */
  async placeOf(row, col) {
    const grid = await this.get("grid");
    const [rows, cols] = [grid.length, grid[0].length];
    const { width, height } = await this.element.locator(".board canvas").first().boundingBox();
    const scale =
      width /
      (await this.element
        .locator(".board canvas")
        .first()
        .evaluate((it) => it.offsetWidth));
    const pitch = Math.min((width - 48 * scale) / cols, (height - 48 * scale) / rows, 320 * scale);
    return { x: width / 2 + (col + 0.5 - cols / 2) * pitch, y: height / 2 + (row + 0.5 - rows / 2) * pitch };
  }

  async clickRoom(row, col) {
    const canvas = this.element.locator(".board canvas").first();
    await canvas.scrollIntoViewIfNeeded();
    const [box, { x, y }] = [await canvas.boundingBox(), await this.placeOf(row, col)];
    await this.page.mouse.click(box.x + x, box.y + y);
  }

  async typeRoom(row, col, text) {
    await this.clickRoom(row, col);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }
}

/** Every test fails on an uncaught error, or on a request to anywhere but this machine. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  page: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(hostname)) problems.push(request.url());
    });
    await use(page);
    expect(problems).toEqual([]);
  },
  /** Opens the page at a fragment, and gives its element once that has settled. */
  open: async ({ page, site }, use) => {
    await use(async (fragment = "", file = "") => {
      await page.goto(`${site.url}${file}${fragment && `#${fragment}`}`);
      const game = new Game(page.locator("dungeon-game").first());
      await game.ready().catch(() => {});
      return game;
    });
  },
});
