// A learning management system for the SCORM package to run in.
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { test as base, expect, Game, pasteOn, serve } from "./fixtures.mjs";

export const unzip = () => unzipSync(readFileSync("dist/dungeon-game-scorm.zip"));

/**
 * Runs in the LMS's page. scorm-again checks each call, and `record` stands for the server. As in Moodle, a commit
 * sends only the values that changed, counts them as sent even if it fails, and is stored in any mode.
 */
function installApi(cmi) {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ cmi });
  window.record = {
    cmi: { ...cmi, core: { ...cmi.core, score: { ...cmi.core?.score } } },
    isOnline: true,
    finishes: 0,
    refused: [],
  };
  const placeOf = (name) => {
    const path = name.split(".");
    const key = path.pop();
    return [path.reduce((parent, part) => parent[part], record), key];
  };
  const values = new Map();
  const sent = new Map();
  const { LMSSetValue } = API;
  API.LMSSetValue = (name, value) => {
    const result = LMSSetValue.call(API, name, value);
    const [parent, key] = placeOf(name);
    if (!sent.has(name)) sent.set(name, parent[key] ?? "");
    if (result === "true" && value.length <= 4096) values.set(name, value);
    else record.refused.push(name);
    return result;
  };
  API.LMSCommit = () => {
    for (const [name, value] of values) {
      const [parent, key] = placeOf(name);
      if (record.isOnline && sent.get(name) !== value) parent[key] = value;
      sent.set(name, value);
    }
    return String(record.isOnline);
  };
  API.on("LMSFinish", () => record.finishes++);
}

class Lms {
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  async start(cmi = {}) {
    await this.page.goto(`${this.host.url}lms.html`);
    await this.page.evaluate(installApi, cmi);
  }

  frame = (src) =>
    this.page.evaluate((src) => document.body.append(Object.assign(document.createElement("iframe"), { src })), src);

  async open() {
    await this.frame("package/index.html");
    const game = new Game(this.page.frameLocator("iframe").locator("dungeon-game"));
    await game.ready();
    return game;
  }

  async launch(cmi) {
    await this.start(cmi);
    return this.open();
  }

  /** As in Moodle, a completed attempt reopens for review, unless `launch` says otherwise. */
  resume({ suspend_data, core: { student_id, lesson_status, score } }, launch = {}) {
    const review = lesson_status === "completed" ? { lesson_mode: "review", credit: "no-credit" } : {};
    const core = { entry: "resume", student_id, lesson_status, score, ...review, ...launch };
    return this.launch({ suspend_data, core });
  }

  /** Closes the activity, and gives what the LMS keeps. */
  async leave() {
    await this.page.locator("iframe").evaluate((iframe) => iframe.setAttribute("src", "about:blank"));
    await expect.poll(() => this.page.evaluate(() => record.finishes)).toBe(1);
    expect(await this.page.evaluate(() => record.refused)).toEqual([]);
    return this.saved();
  }

  setOnline = (isOnline) => this.page.evaluate((isOnline) => Object.assign(record, { isOnline }), isOnline);
  saved = () => this.page.evaluate(() => record.cmi);
  core = async () => (await this.saved()).core;
}

export const test = base.extend({
  /** The unzipped package, beside the LMS's page. */
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const files = Object.entries(unzip()).map(([name, bytes]) => [`/package/${name}`, Buffer.from(bytes)]);
      const pages = {
        ...Object.fromEntries(files),
        "/lms.html": `<!doctype html><title>LMS</title><script src="scorm12.js"></script>
          <style>body { margin: 0 } iframe { width: 100%; height: 95vh; border: 0 }</style><body>`,
        "/frame.html": `<!doctype html><body style="margin: 0"><iframe width="1200" height="720"></iframe>
          <script>document.querySelector("iframe").src = location.hash.slice(1)</script>`,
      };
      const host = await serve("node_modules/scorm-again/dist", { pages });
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],
  lms: ({ page, host }, use) => use(new Lms(page, host)),
});

export const notice = (game) => game.element.locator(".notice");

export async function paste(game, grid) {
  await pasteOn(game.element, JSON.stringify(grid));
  await game.ready();
}
