// A learning management system for the SCORM package to run in.
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { test as base, expect, Game, pasteOn, serve } from "./fixtures.mjs";

export const unzip = () => unzipSync(readFileSync("dist/dungeon-game-scorm.zip"));

/** Runs in the LMS's page. `record` stands for the server, and `marks` lists each mark that it was given. */
function installServer(cmi) {
  window.record = {
    cmi: { ...cmi, core: { ...cmi.core, score: { ...cmi.core?.score } } },
    connection: "good",
    marks: [],
    refused: [],
  };
}

/**
 * Runs in each tab of the LMS, and behaves as Moodle's `scorm_12.js` and `request.js` do. scorm-again checks each value.
 *
 * - The tab reads the record once, when its page loads.
 * - A commit sends only the values that changed, and counts them as sent even if it fails. It is stored in any mode.
 * - A score is kept as a number, so `33.0` after `33` is no change.
 * - If the server answers with an error, the commit says "false". If the connection drops, it says "true".
 */
function installApi() {
  const { record } = opener ?? window;
  const flatten = (object, path) =>
    Object.entries(object).flatMap(([key, value]) =>
      typeof value === "object" ? flatten(value, `${path}.${key}`) : [[`${path}.${key}`, value ?? ""]],
    );
  const values = new Map(flatten(record.cmi, "cmi"));
  const sent = new Map(values);
  if (!values.get("cmi.core.lesson_status")) values.set("cmi.core.lesson_status", "not attempted");
  const checker = new Scorm12API({ logLevel: 5 });
  checker.LMSInitialize("");
  let isOpen = false;

  function store(name, value) {
    const path = name.split(".");
    const key = path.pop();
    path.reduce((parent, part) => parent[part], record)[key] = String(value);
    if (name === "cmi.core.score.raw") record.marks.push(value);
  }

  function commit() {
    for (const [name, value] of values) {
      const isChange = sent.get(name) !== value && value !== "not attempted" && name !== "cmi.core.session_time";
      if (isChange && record.connection === "good") store(name, value);
      sent.set(name, value);
    }
    return String(record.connection !== "refusing");
  }

  window.finishes = 0;
  window.API = {
    LMSInitialize() {
      const wasOpen = isOpen;
      isOpen = true;
      return String(!wasOpen);
    },
    LMSGetValue: (name) => values.get(name) ?? "",
    LMSGetLastError: () => "0",
    LMSSetValue(name, value) {
      const isValid = isOpen && checker.LMSSetValue(name, value) === "true" && value.length <= 4096;
      if (isValid) values.set(name, name.includes(".score.") ? Number(value) : value);
      else record.refused.push(name);
      return String(isValid);
    },
    LMSCommit: () => (isOpen ? commit() : "false"),
    LMSFinish() {
      isOpen = false;
      window.finishes++;
      if (values.get("cmi.core.lesson_status") === "not attempted") values.set("cmi.core.lesson_status", "completed");
      return commit();
    },
  };
}

/** One tab of the LMS. The server lives in the `first`. */
class Lms {
  constructor(page, host, first = page) {
    this.page = page;
    this.host = host;
    this.first = first;
  }

  async start(cmi = {}) {
    await this.page.goto(`${this.host.url}lms.html`);
    await this.page.evaluate(installServer, cmi);
    await this.page.evaluate(installApi);
  }

  /** Another tab on the same attempt. It has the record as it is now, and has not yet opened the package. */
  async newTab() {
    const popup = this.first.waitForEvent("popup");
    await this.first.evaluate(() => void open("lms.html"));
    const page = await popup;
    await page.waitForURL(/lms\.html/);
    await page.evaluate(installApi);
    return new Lms(page, this.host, this.first);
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
    const finishes = () => this.page.evaluate(() => window.finishes);
    const before = await finishes();
    await this.page.locator("iframe").evaluate((iframe) => iframe.setAttribute("src", "about:blank"));
    await expect.poll(finishes).toBe(before + 1);
    await this.page.locator("iframe").evaluate((iframe) => iframe.remove());
    expect(await this.first.evaluate(() => record.refused)).toEqual([]);
    return this.saved();
  }

  /** "good", "refusing" or "dropped". */
  setConnection = (connection) =>
    this.first.evaluate((connection) => Object.assign(record, { connection }), connection);
  saved = () => this.first.evaluate(() => record.cmi);
  marks = () => this.first.evaluate(() => record.marks);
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
