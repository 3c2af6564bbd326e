// `<dungeon-game>` as an author meets it: one script tag on a page of their own.
import { expect, pasteOn } from "./fixtures.mjs";
import {
  test as base,
  boardOf,
  CLASSIC,
  editAndPlay,
  gameIn,
  isPainted,
  passFrames,
  pictureOf,
  SCRIPT,
} from "./hosting.mjs";

const tag = (attributes = "") => `<dungeon-game ${attributes}></dungeon-game>`;
const GAP = '<div style="height: 3000px"></div>';
/** A seeded 1000 × 1000 grid, which takes many slices to solve. */
const LARGE = "r1_1000x1000_7_end";

const test = base.extend({
  /** Opens a page with one element, and waits until that has loaded. */
  embed: async ({ host }, use) => {
    await use(async (attributes, before = "") => {
      const game = await host(before + SCRIPT + tag(attributes));
      await boardOf(game).waitFor();
      return game;
    });
  },
});

const set = (game, properties) => game.element.evaluate((it, values) => void Object.assign(it, values), properties);

/** Collects `[type, detail]` of the events that reach the document from now on. */
async function record(page, ...types) {
  const events = await page.evaluateHandle((types) => {
    const events = [];
    for (const type of types) document.addEventListener(type, (event) => events.push([type, event.detail]));
    return events;
  }, types);
  return () => events.jsonValue();
}

/** Whether some pixel of the board is exactly this colour. */
const paints = (game, color) =>
  boardOf(game).evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0]);
  }, color);

test.describe("attributes and properties", () => {
  test("each follows the other", async ({ embed }) => {
    const game = await embed();
    for (const [name, text, value, unset = null] of [
      ["mode", "compare", "compare"],
      ["exercise", "fill", "fill"],
      ["algorithm", "memo", "memo"],
      ["versus", "no-clamp", "no-clamp"],
      ["moves", "four-way", "four-way"],
      ["cap", "20", 20],
      ["start", "5", 5],
      ["potions", "1", 1],
      ["slip", "0.25", 0.25],
      ["border", "", true, false],
      ["language", "rust", "rust"],
      ["speed", "2", 2],
      ["loop", "2-5", "2-5"],
      ["show", "play", "play"],
      ["theme", "dark", "dark"],
      ["readonly", "", true, false],
      ["step", "3", 3, 0],
    ]) {
      await game.element.evaluate((it, [name, text]) => it.setAttribute(name, text), [name, text]);
      await game.ready();
      expect(await game.get(name), name).toBe(value);
      await set(game, { [name]: undefined });
      expect(await game.get(name), name).toBe(unset);
      await set(game, { [name]: value });
      await expect(game.element).toHaveAttribute(name, text);
      await set(game, { [name]: null });
    }
  });

  test("grid takes rows, a flat grid or text, and null for the first example", async ({ embed }) => {
    const game = await embed();
    await set(game, { grid: [[1, null, -3]] });
    expect(await game.get("grid")).toEqual([[1, null, -3]]);
    await game.element.evaluate((it) => {
      it.grid = { rows: 2, cols: 1, cells: Int32Array.of(4, -9) };
    });
    await expect(game.element).toHaveAttribute("grid", "[[4],[-9]]");
    await set(game, { grid: "1, 2\n3, 4" });
    expect(JSON.stringify(await game.get("grid"))).toBe("[[1,2],[3,4]]");
    await game.element.evaluate((it) => {
      it.removeAttribute("grid");
      it.grid = [[5]];
      it.grid = null;
    });
    expect(await game.get("grid")).toEqual(JSON.parse(CLASSIC));
  });

  test("what the user does shows in the attributes", async ({ embed }) => {
    const game = await embed();
    await editAndPlay(game);
    await expect(game.element).toHaveAttribute("step", "19");
    await game.chooseAlgorithm("memo");
    await expect(game.element).toHaveAttribute("algorithm", "memo");
  });

  const SETUP = `<script>
    Object.assign(document.querySelector("dungeon-game"), { step: 2, grid: [[-1, -2]], algorithm: "memo" });
  </script>`;
  for (const [moment, scripts] of Object.entries({ defined: SETUP + SCRIPT, loaded: SCRIPT + SETUP })) {
    test(`properties can be set before the element is ${moment}`, async ({ host }) => {
      const game = await host(tag('grid="[[9]]"') + scripts);
      await game.ready();
      await expect(game.element).toHaveAttribute("grid", "[[-1,-2]]");
      await expect(game.element).toHaveAttribute("algorithm", "memo");
      await expect(game.explanation).toContainText("step 2");
    });
  }

  test("settings that change together are checked together", async ({ embed }) => {
    const game = await embed('algorithm="table"');
    await set(game, { moves: "four-way", algorithm: "value-iteration" });
    expect(await game.get("error")).toBeNull();
    await set(game, { algorithm: "table" });
    expect(await game.get("error")).toContain("table");
  });

  test("solution and stepCount describe the grid, and step stays within them", async ({ embed }) => {
    const game = await embed(`grid="${CLASSIC}"`);
    await game.ready();
    const { health, path, table } = await game.get("solution");
    expect([health, path.map((room) => room.health), table[0]]).toEqual([7, [5, 2, 5, 6, 1], [7, 5, 2]]);
    expect(await game.get("stepCount")).toBe(9 + 5 + 5);
    for (const [asked, step] of Object.entries({ 99: 19, "-1": 0, 2.7: 2 })) {
      await set(game, { step: Number(asked) });
      await expect(game.element).toHaveAttribute("step", String(step));
    }
  });

  test("ready waits for the grid that was set last", async ({ embed }) => {
    const game = await embed();
    const [early, late] = await game.element.evaluate(async (it, grid) => {
      it.grid = grid;
      const early = it.stepCount;
      await it.ready;
      return [early, it.stepCount];
    }, LARGE);
    expect(early).toBe(0);
    expect(late).toBeGreaterThan(1000 * 1000);
  });

  test("setting step paints by the next frame", async ({ page, embed }) => {
    const game = await embed();
    await passFrames(page);
    const before = await pictureOf(game);
    const next = await game.element.evaluate((it) => {
      it.step = 5;
      return new Promise((done) =>
        requestAnimationFrame(() => done(it.shadowRoot.querySelector("canvas").toDataURL())),
      );
    });
    await passFrames(page);
    expect([next === before, next === (await pictureOf(game))]).toEqual([false, true]);
  });
});

test.describe("events", () => {
  test("playing tells of each step, and then of the finish", async ({ page, embed }) => {
    const game = await embed('grid="[[3]]" speed="8"');
    const events = await record(page, "step", "finish", "edit");
    await game.element.evaluate((it) => it.play());
    await expect.poll(events).toEqual([
      ["step", { step: 1, stepCount: 3, text: expect.stringMatching(/\w/) }],
      ["step", { step: 2, stepCount: 3, text: expect.stringMatching(/\w/) }],
      ["step", { step: 3, stepCount: 3, text: expect.stringContaining("The answer is 1") }],
      ["finish", { step: 3 }],
    ]);
  });

  test("edit is for the user's changes, and not the host's", async ({ page, embed }) => {
    const game = await embed();
    const events = await record(page, "edit");
    await set(game, { grid: [[1, 2, 3]] });
    await game.typeRoom(0, 2, "-8");
    await game.button("Undo").click();
    expect(await events()).toEqual(Array(2).fill(["edit", { rows: 1, cols: 3 }]));
  });

  test("a step in a large grid is told once that is solved", async ({ page, embed }) => {
    const game = await embed();
    const events = await record(page, "step", "finish");
    await set(game, { grid: LARGE, step: 2_000_000 });
    await game.ready();
    const last = await game.get("stepCount");
    expect(await events()).toMatchObject([
      ["step", { step: last, stepCount: last }],
      ["finish", { step: last }],
    ]);
  });

  test("a listener can play again from the finish", async ({ page, embed }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const game = await embed('grid="[[3]]" speed="8"');
    const events = await record(page, "finish");
    await game.element.evaluate((it) => {
      it.addEventListener("finish", () => it.play(), { once: true });
      it.play();
    });
    await expect.poll(events).toHaveLength(2);
  });
});

test.describe("styling", () => {
  test("custom properties colour the panels and the board, also when changed later", async ({ page, embed }) => {
    const game = await embed('step="3"', "<style>body { --dg-accent: hsl(120 100% 20%); --dg-radius: 3px }</style>");
    await expect(game.button("Play")).toHaveCSS("background-color", "rgb(0, 102, 0)");
    await expect(game.element.locator("[part=app]")).toHaveCSS("border-radius", "3px");
    await expect.poll(() => paints(game, [0, 102, 0])).toBe(true);
    await passFrames(page);
    await page.evaluate(() => document.body.style.setProperty("--dg-accent", "#c01080"));
    await expect.poll(() => paints(game, [192, 16, 128])).toBe(true);
  });

  test("each documented part can be styled", async ({ embed }) => {
    const parts = "app tabs toolbar board card explanation code answer controls play notice practice".split(" ");
    const rules = parts.map((part) => `dungeon-game::part(${part}) { --styled-${part}: yes }`);
    const game = await embed(
      'show="tabs edit explanation code answer play" theme="bad"',
      `<style>${rules.join("")}</style>`,
    );
    for (const part of parts) {
      if (part === "practice") await set(game, { mode: "practice" });
      await expect(game.element.locator(`[part~=${part}]`).first()).toHaveCSS(`--styled-${part}`, "yes");
    }
  });

  test("a host's own styles change not one pixel", async ({ page, embed }) => {
    const game = await embed('step="3"', "<style>dungeon-game { position: fixed; inset: 0 auto auto 0 }</style>");
    await expect.poll(() => isPainted(game)).toBe(true);
    const before = await game.element.screenshot();
    await page.addStyleTag({
      content: `
        html { font-size: 40px; direction: rtl; color-scheme: only light; --ink: red; --gap: 50px }
        * { font: italic 900 30px/3 serif !important; color: lime !important; letter-spacing: 4px; text-align: right;
          text-transform: uppercase; text-shadow: 2px 2px red; text-indent: 3em; white-space: pre; word-spacing: 1em }
        div, p, button, canvas, select, .card, .board { margin: 30px !important; border: 5px solid red !important }`,
    });
    await passFrames(page);
    expect((await game.element.screenshot()).equals(before)).toBe(true);
  });

  test("the theme follows the system unless it is fixed", async ({ page, embed }) => {
    const game = await embed('step="3"');
    const accents = { light: [91, 63, 209], dark: [174, 156, 255] };
    for (const [colorScheme, theme, shown] of [
      ["dark", null, "dark"],
      ["dark", "light", "light"],
      ["light", "dark", "dark"],
      ["light", "auto", "light"],
    ]) {
      await page.emulateMedia({ colorScheme });
      await set(game, { theme });
      await expect.poll(() => paints(game, accents[shown])).toBe(true);
    }
  });

  test("nothing sticks out of a 320 px container", async ({ page, embed }) => {
    const game = await embed('step="3"', "<style>body { width: 320px; margin: 0 auto }</style>");
    const overflowing = () =>
      game.element.evaluate((it) => {
        const { left, right } = document.body.getBoundingClientRect();
        // A listing scrolls within its card.
        return [...it.shadowRoot.querySelectorAll(":not(pre *, .unseen, .unseen *)")]
          .map((node) => [node, node.getBoundingClientRect()])
          .filter(([, box]) => box.width > 0 && (box.left < left - 1 || box.right > right + 1))
          .map(([node]) => `${node.localName}.${node.className}`);
      });
    for (const opener of await game.element.locator(".menu > button").all()) {
      await opener.click();
      expect.soft(await overflowing(), await opener.textContent()).toEqual([]);
      await page.keyboard.press("Escape");
    }
    for (const mode of ["compare", "practice", "check", "watch"]) {
      await set(game, { mode });
      await passFrames(page);
      expect.soft(await overflowing(), mode).toEqual([]);
    }
    await editAndPlay(game);
  });
});

test.describe("an author's choices", () => {
  test("show picks the panels, down to the bare board", async ({ embed }) => {
    const game = await embed();
    const parts = () => game.element.locator("[part]").evaluateAll((all) => all.map((it) => [...it.part].at(-1)));
    expect(await parts()).toEqual(["app", "toolbar", "board", "explanation", "code", "answer", "controls", "play"]);
    await set(game, { show: "tabs, answer" });
    // Compare is a mode, so it comes with the tabs.
    expect(await parts()).toEqual(["app", "tabs", "toolbar", "board", "answer"]);
    await expect(game.element.locator("[part=toolbar] button")).toHaveText(["Compare"]);
    await set(game, { show: "board" });
    expect(await parts()).toEqual(["app", "board"]);
  });

  for (const attributes of ["readonly", 'readonly theme="blue"']) {
    test(`${attributes} refuses typing, walls and pasting`, async ({ page, embed }) => {
      const game = await embed(attributes);
      const paste = () => pasteOn(game.cell, "[[1,2]]");
      await game.typeRoom(0, 1, "9");
      for (const key of ["x", "Delete"]) await page.keyboard.press(key);
      await paste();
      expect(await game.get("grid")).toEqual(JSON.parse(CLASSIC));
      await expect(game.button("Play")).toBeVisible();
      await set(game, { readonly: false });
      await paste();
      expect(await game.get("grid")).toEqual([[1, 2]]);
    });
  }

  test("loop goes round its range until it is paused", async ({ page, embed }) => {
    const game = await embed('loop="2-4" step="2" speed="8"');
    const events = await record(page, "step");
    await game.element.evaluate((it) => it.play());
    await expect.poll(async () => (await events()).slice(0, 5).map(([, { step }]) => step)).toEqual([3, 4, 2, 3, 4]);
    await game.element.evaluate((it) => it.pause());
    await expect(game.button("Play")).toBeVisible();
  });

  test("loop = true goes round every step", async ({ page, embed }) => {
    const game = await embed('grid="[[3]]" speed="8"');
    const events = await record(page, "finish");
    await set(game, { loop: true, autoplay: true });
    await expect.poll(async () => (await events()).length).toBeGreaterThan(1);
  });

  test("autoplay plays, except for someone who prefers less motion", async ({ page, embed }) => {
    const game = await embed("autoplay");
    await expect.poll(() => game.get("step")).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.reload();
    await game.ready();
    await passFrames(page);
    expect(await game.get("step")).toBe(0);
  });
});

test.describe("as a guest", () => {
  test("it takes neither the focus nor the scroll position", async ({ page, host }) => {
    const games = tag('autoplay speed="20"') + tag('mode="practice" exercise="fill"') + tag('mode="check"');
    const game = await host(`<input id="notes"><div style="height: 600px"></div>${games}`);
    await page.locator("#notes").focus();
    await page.addScriptTag({ url: "dungeon-game.js" });
    await expect(game.element).toHaveAttribute("step", "19");
    await set(game, { mode: "practice" });
    await passFrames(page);
    expect(await page.evaluate(() => [document.activeElement.id, scrollY])).toEqual(["notes", 0]);
  });

  test("the wheel scrolls the page, even over a board that could zoom", async ({ page, host }) => {
    const game = await host(SCRIPT + tag('grid="r1_80x80_1_end"') + GAP);
    await game.button("Zoom in").waitFor();
    await boardOf(game).hover();
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  });

  test("a click finds its room on a board that has just scrolled in, before its first paint", async ({ embed }) => {
    const game = await embed('show="board" style="--dg-board-height: 240px"', GAP);
    await game.ready();
    const place = await game.placeOf(2, 2);
    await boardOf(game).evaluate((canvas, { x, y }) => {
      canvas.scrollIntoView();
      const { left, top } = canvas.getBoundingClientRect();
      canvas.dispatchEvent(new MouseEvent("click", { clientX: left + x, clientY: top + y }));
    }, place);
    await game.page.keyboard.type("9\n");
    await expect(game.element).toHaveAttribute("grid", "[[-2,-3,3],[-5,-10,1],[10,30,9]]");
  });

  test("keys reach the host only after Escape", async ({ page, embed }) => {
    const game = await embed();
    const events = await record(page, "keydown", "keypress", "keyup");
    await game.typeRoom(0, 0, "12");
    await game.button("Step forward").click();
    for (const key of ["n", "/", "ArrowRight"]) await page.keyboard.press(key);
    expect([await events(), await game.get("step")]).toEqual([[], 2]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("n");
    expect((await events()).map(([type]) => type)).toContain("keypress");
    await expect(game.element).toHaveAttribute("data-lm-suppress-shortcuts", "true");
  });

  test("a click on the host's own menu closes a popup", async ({ page, embed }) => {
    const game = await embed("", '<p class="menu">Contents</p>');
    await game.openOptions(/Size/);
    await expect(game.element.locator(".popup")).toBeVisible();
    await page.getByText("Contents").click();
    await expect(game.element.locator(".popup")).toHaveCount(0);
  });

  test("the script can run twice", async ({ page, host }) => {
    await host(SCRIPT + tag('show="board"') + SCRIPT + tag());
    await editAndPlay(gameIn(page, 1));
  });

  for (const name of ["grid", "algorithm", "step", "loop", "show", "theme"]) {
    test(`a bad ${name} is an error in that element alone, as text, until it is put right`, async ({ page, host }) => {
      const bad = await host(SCRIPT + tag(name === "grid" ? 'grid="[[1,<xmp>]]"' : `${name}="<xmp>"`) + tag());
      await expect(bad.ready()).rejects.toThrow("<xmp>");
      await expect(bad.element.getByRole("alert")).toContainText("<xmp>");
      await expect(page.locator("xmp")).toHaveCount(0);
      await gameIn(page, 1).ready();
      await expect(gameIn(page, 1).element.getByRole("alert")).toHaveText("");
      await set(bad, { [name]: null });
      await bad.ready();
      await expect(bad.element.getByRole("alert")).toHaveText("");
    });
  }

  test("a refused grid has no solution", async ({ embed }) => {
    const game = await embed('grid="[[1,2],[3]]"');
    expect(await game.get("solution")).toBeNull();
  });
});

test.describe("twenty on a page", () => {
  /** Counts wasm instances, frames asked for by the script, and paints. */
  const SPIES = `<script>
    var spied = { instances: [], frames: 0, painted: new Set() };
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const result = await instantiate(...args);
      spied.instances.push(result.instance ?? result);
      return result;
    };
    const request = requestAnimationFrame;
    requestAnimationFrame = (callback) => {
      if (new Error().stack.includes("dungeon-game.js")) spied.frames++;
      return request(callback);
    };
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function (...args) {
      spied.painted.add(this.canvas.getRootNode().host);
      fill.apply(this, args);
    };
  </script>`;

  async function activity(page) {
    await page.evaluate(() => Object.assign(spied, { frames: 0, painted: new Set() }));
    await passFrames(page);
    return page.evaluate(() => ({ frames: spied.frames, painted: spied.painted.size }));
  }

  test("share one wasm instance, and draw nothing while idle or off screen", async ({ page, host }) => {
    await host(SPIES + SCRIPT + tag('show="board"').repeat(19) + GAP + tag("autoplay loop"));
    const last = gameIn(page, 19);
    await expect.poll(() => isPainted(gameIn(page))).toBe(true);
    await expect.poll(() => activity(page)).toEqual({ frames: 0, painted: 0 });
    expect([await isPainted(last), await last.get("step")]).toEqual([false, 0]);

    await last.element.scrollIntoViewIfNeeded();
    await expect.poll(() => activity(page)).toMatchObject({ painted: 1 });
    expect((await activity(page)).frames).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => activity(page)).toEqual({ frames: 0, painted: 0 });
    expect(await page.evaluate(() => spied.instances.length)).toBe(1);
  });

  test("free their memory when removed", async ({ page, host }) => {
    await host(SPIES + SCRIPT);
    const sizes = await page.evaluate(async () => {
      // Holding on to them keeps the garbage collector from doing the element's job.
      const [held, sizes] = [[], []];
      for (let round = 0; round < 4; round++) {
        const games = Array.from({ length: 20 }, () => document.createElement("dungeon-game"));
        for (const game of games) game.grid = "r1_120x120_1_end";
        document.body.append(...games);
        await Promise.all(games.map((game) => game.ready));
        sizes.push(spied.instances[0].exports.memory.buffer.byteLength);
        for (const game of games) game.remove();
        held.push(games);
        await new Promise(requestAnimationFrame);
      }
      return sizes;
    });
    // Each round needs over 3 MB, at 4 bytes a room and 8 for its need.
    expect(sizes[3] - sizes[0]).toBeLessThan(3e6);
  });
});

test.describe("taken out and put back", () => {
  async function takeOutAndPutBack(game) {
    await game.element.evaluate(async (it) => {
      it.remove();
      await new Promise(requestAnimationFrame);
      if (it.shadowRoot.childElementCount > 0) throw new Error("It was not freed.");
      document.body.append(it);
      await it.ready;
    });
  }

  test("it revives where it was, and does not finish a second time", async ({ page, embed }) => {
    const game = await embed();
    await editAndPlay(game);
    const events = await record(page, "step", "finish", "edit");
    await takeOutAndPutBack(game);
    await expect(game.answer).toHaveText("8");
    expect(await events()).toEqual([]);
    await game.typeRoom(0, 1, "-3");
    await expect(game.answer).toHaveText("7");
    expect(await isPainted(game)).toBe(true);
  });

  test("it keeps a grid that is too large for its attribute", async ({ embed }) => {
    const game = await embed();
    await game.element.evaluate((it) => {
      it.grid = { rows: 600, cols: 600, cells: new Int32Array(360_000).fill(-1) };
    });
    await expect(game.element).toHaveAttribute("grid", "too-large");
    await takeOutAndPutBack(game);
    expect(await game.element.evaluate((it) => it.solution.health)).toBe(1199 + 1);
  });

  test("a move within the page keeps the undo history", async ({ embed }) => {
    const game = await embed();
    await game.typeRoom(0, 0, "5");
    await game.element.evaluate((it) => document.body.prepend(it));
    await game.button("Undo").click();
    await expect(game.element).toHaveAttribute("grid", CLASSIC);
  });
});
