// The suites for the element, `dist/dungeon-game.js`. This runs in the page.
import { atMost, growthRow, median, named, race, randomGrid, short, TENFOLD } from "./measure.mjs";

/** @import { Grid, Size } from "./measure.mjs" */
/** @typedef {{ grid: Grid, step: number, stepCount: number, ready: Promise<void>, play(): void, pause(): void }} Own */
/** @typedef {HTMLElement & Own} Game */

const FRAME = 16.7;

/** @type {WebAssembly.Memory} */
let wasmMemory;
const { instantiate } = WebAssembly;
Object.assign(WebAssembly, {
  /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
  async instantiate(bytes, imports) {
    const loaded = await instantiate(bytes, imports);
    wasmMemory = /** @type {WebAssembly.Memory} */ (loaded.instance.exports.memory);
    return loaded;
  },
});
await new Promise((onload, onerror) => {
  document.head.append(
    Object.assign(document.createElement("script"), { src: "/dist/dungeon-game.js", onload, onerror }),
  );
});

/** @type {() => Promise<number>} */
const nextFrame = () => new Promise(requestAnimationFrame);

/** From inside a frame, this resolves once the browser has laid it out and painted it. */
const nextTask = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(0);
  });

/**
 * The milliseconds from `action` until its result is painted, less the idle wait for the display.
 * @type {(game: Game, action: () => void) => Promise<number>}
 */
async function untilPainted(game, action) {
  await nextFrame();
  await nextTask();
  let frameStart = 0;
  // Asked for before the element asks, so this runs first in each frame.
  const mark = () => {
    frameStart = performance.now();
    marker = requestAnimationFrame(mark);
  };
  let marker = requestAnimationFrame(mark);
  const start = performance.now();
  action();
  await game.ready;
  const solving = performance.now() - start;
  await nextFrame();
  await nextTask();
  cancelAnimationFrame(marker);
  return solving + performance.now() - frameStart;
}

/**
 * Makes an element with this grid the page's only content.
 * @type {(size: Size) => Promise<Game>}
 */
async function show(size) {
  const game = /** @type {Game} */ (document.createElement("dungeon-game"));
  game.grid = randomGrid(size);
  document.body.replaceChildren(game);
  await game.ready;
  return game;
}

/**
 * Types a value that the cursor's room does not hold, and presses Enter.
 * @type {(game: Game) => void}
 */
function typeInRoom(game) {
  const cell = /** @type {HTMLInputElement} */ (game.shadowRoot?.querySelector("input.cell"));
  let edited = false;
  game.addEventListener("edit", () => (edited = true), { once: true });
  cell.focus();
  cell.value = String(-100 - (typed++ % 900));
  cell.dispatchEvent(new InputEvent("input"));
  cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  if (!edited) throw new Error("Typing did not edit the grid.");
}
let typed = 0;

/** @type {(count: number, trial: (index: number) => Promise<number>) => Promise<number[]>} */
async function repeat(count, trial) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await trial(index));
  return results;
}

/**
 * The median time of a seek and its frame. Multiples of the golden ratio jump about, and cover the timeline evenly.
 * @type {(game: Game) => Promise<number>}
 */
async function seekTime(game) {
  const jump = (/** @type {number} */ index) =>
    untilPainted(game, () => (game.step = game.stepCount * (((index + 1) * 0.618034) % 1)));
  return median(await repeat(21, jump));
}

export async function seek() {
  /** @type {(side: number) => () => Promise<number>} */
  const seeks = (side) => async () => seekTime(await show([side, side]));
  const [small, large] = await race(3, seeks(200), seeks(2000));
  const detail = `${short(large)} ms, beside ${short(small)} ms`;
  return [atMost("A seek and its frame, 2000×2000 beside 200×200", large / small, 2, "×", detail)];
}

/**
 * The longest that `work` keeps other tasks waiting, in milliseconds.
 * @type {(work: () => Promise<unknown>) => Promise<number>}
 */
async function longestTask(work) {
  let [longest, last] = [0, performance.now()];
  const beat = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(beat, 0);
  await work();
  clearInterval(timer);
  beat();
  return longest;
}

/** @type {(game: Game, name: string) => void} */
function press(game, name) {
  const button = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector(`button[aria-label="${name}"]`));
  button.click();
}

/** Each way to set the board moving. */
const STARTS = {
  Playing: (/** @type {Game} */ game) => game.play(),
  Stepping: (/** @type {Game} */ game) => press(game, "Step forward"),
};

/**
 * Lets 90 frames pass from this step, and counts those that come late.
 * @type {(game: Game, step: number, start: (game: Game) => void) => Promise<{ dropped: number, longest: number }>}
 */
async function move(game, step, start) {
  await untilPainted(game, () => (game.step = step));
  start(game);
  let [dropped, last] = [0, await nextFrame()];
  const longest = await longestTask(async () => {
    for (let frame = 0; frame < 90; frame++) {
      const now = await nextFrame();
      dropped += Math.max(0, Math.round((now - last) / FRAME) - 1);
      last = now;
    }
  });
  game.pause();
  return { dropped, longest };
}

/**
 * The calls that paint on a canvas, in 60 frames of a board that has come to rest by itself.
 * @type {(game: Game) => Promise<number>}
 */
async function paintsWhileIdle(game) {
  await untilPainted(game, () => (game.step = 4));
  STARTS.Stepping(game);
  await new Promise((done) => setTimeout(done, 3000));
  const { prototype } = CanvasRenderingContext2D;
  const { fill } = prototype;
  let paints = 0;
  prototype.fill = () => void paints++;
  await repeat(60, nextFrame);
  prototype.fill = fill;
  return paints;
}

export async function playing() {
  const rows = [];
  for (const [side, isZoomed] of /** @type {const} */ ([
    [3, false],
    [20, false],
    [200, false],
    [2000, false],
    [2000, true],
  ])) {
    const game = await show([side, side]);
    await untilPainted(game, () => isZoomed && press(game, "Follow the knight"));
    for (const [way, start] of Object.entries(STARTS)) {
      let [dropped, longest] = [0, 0];
      // Late in the fill and late in the walk, when there is most to draw.
      for (const step of [0.8 * side * side, side * side + 1.3 * side]) {
        let best = await move(game, step, start);
        // Another process can take a frame too, so a run that drops one gets two more tries.
        for (let tries = 0; tries < 2 && best.dropped > 0; tries++) {
          const run = await move(game, step, start);
          if (run.dropped < best.dropped) best = run;
        }
        [dropped, longest] = [dropped + best.dropped, Math.max(longest, best.longest)];
      }
      const what = `${way} ${named([side, side])}${isZoomed ? " zoomed in" : ""}`;
      rows.push(
        atMost(`${what}, dropped frames in 180`, dropped, 0, ""),
        atMost(`${what}, longest task`, longest, 50, " ms"),
      );
    }
  }
  return [...rows, atMost("Shapes painted while idle", await paintsWhileIdle(await show([3, 3])), 0, "")];
}

export async function opening() {
  const [game, grid] = [await show([3, 3]), randomGrid([2000, 2000])];
  const lines = Array.from({ length: 2000 }, (_, row) => grid.cells.subarray(row * 2000, (row + 1) * 2000).join());
  const drop = (/** @type {string} */ text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "grid.txt"));
    return async () => {
      game.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      await new Promise((edited) => game.addEventListener("edit", edited, { once: true }));
      await untilPainted(game, () => {});
    };
  };
  const ways = {
    "a typed array": () => untilPainted(game, () => (game.grid = grid)),
    "a CSV file": drop(lines.join("\n")),
    "a JSON file": drop(`[[${lines.join("],[")}]]`),
  };
  const rows = [];
  for (const [way, open] of Object.entries(ways)) {
    const longest = Math.min(...(await repeat(3, () => longestTask(open))));
    rows.push(atMost(`Opening 2000×2000 from ${way}, longest task`, longest, 50, " ms"));
  }
  return rows;
}

export async function edit() {
  const rows = [];
  for (const [side, limit] of [
    [200, FRAME],
    [1000, 100],
  ]) {
    const game = await show([side, side]);
    game.step = side * side;
    const times = await repeat(25, () => untilPainted(game, () => typeInRoom(game)));
    const detail = `the quickest took ${short(Math.min(...times))} ms`;
    rows.push(atMost(`Edit to repaint, ${named([side, side])}`, median(times.slice(4)), limit, " ms", detail));
  }
  return rows;
}

/** The bytes of wasm memory, which never shrinks, and of live JavaScript objects. */
async function bytesHeld() {
  // What observers and finalizers hold goes only at a second collection.
  for (let round = 0; round < 2; round++) {
    await nextFrame();
    await globalThis.gc?.({ type: "major", execution: "async" });
  }
  return { wasm: wasmMemory.buffer.byteLength, script: Reflect.get(performance, "memory").usedJSHeapSize };
}

/**
 * What 1,000 turns add to memory, once 200 have warmed up the compiler and the allocator.
 * @type {(what: string, turn: () => Promise<unknown>) => Promise<import("./measure.mjs").Row>}
 */
async function leak(what, turn) {
  const after = async (/** @type {number} */ turns) => {
    for (let index = 0; index < turns; index++) await turn();
    return bytesHeld();
  };
  const [before, now] = [await after(200), await after(1000)];
  const [wasm, script] = [(now.wasm - before.wasm) / 1024, (now.script - before.script) / 1024];
  const detail = `wasm ${short(wasm)} KB, JavaScript ${short(script)} KB`;
  return atMost(`Memory added by 1,000 ${what}`, wasm + Math.max(0, script), 1024, " KB", detail);
}

export async function memory() {
  // A copy of this grid kept at each turn would add 10 MB.
  const game = await show([50, 50]);
  const edits = await leak("edits", () => {
    typeInRoom(game);
    return game.ready;
  });
  const elements = await leak("elements added and removed", () => show([50, 50]));

  // Last, since a leak could hide in the memory that it frees.
  const large = await show([2000, 2000]);
  const solved = (await bytesHeld()).wasm / 4e6;
  await repeat(5, () => untilPainted(large, () => typeInRoom(large)));
  const edited = (await bytesHeld()).wasm / 4e6;
  return [
    atMost("Memory a room, 2000×2000, while editing", edited, 32, " B", `${short(solved)} B before any edit`),
    edits,
    elements,
  ];
}

export async function tableGrowth() {
  const game = await show([3, 3]);
  const rows = [];
  for (const sizes of TENFOLD) {
    const trials = sizes
      .map((size) => randomGrid(size))
      .map((grid) => () => untilPainted(game, () => (game.grid = grid)));
    rows.push(growthRow("Open to paint", sizes, await race(6, ...trials), 12));
  }
  return rows;
}

/** Work that is refused must not first fill the memory. Wasm memory never shrinks, so this is its peak. */
export async function refusalMemory() {
  const rows = [];
  const huge = (/** @type {number} */ side) => randomGrid([side, side], -100_000_000, 100_000_000);
  for (const [what, grid, settings] of /** @type {const} */ ([
    ["value iteration", [[2, -1, -1_000_000_000]], { moves: "four-way", algorithm: "value-iteration" }],
    ["a slippery floor, 14×14", huge(14), { slip: 0.2 }],
    ["a slippery floor, 17×17", huge(17), { slip: 0.2 }],
    ["a four-way slippery floor, 13×13", huge(13), { slip: 0.2, moves: "four-way", cap: 1e9 }],
    ["value iteration, 600×600", randomGrid([600, 600]), { algorithm: "value-iteration" }],
  ])) {
    const game = await show([3, 3]);
    Object.assign(game, { grid, ...settings });
    const reason = await game.ready.catch((/** @type {Error} */ error) => error.message);
    if (!reason?.includes("limit")) throw new Error(`${what} was not refused for its work`);
    rows.push(atMost(`Memory after refusing ${what}`, wasmMemory.buffer.byteLength / 2 ** 20, 150, " MB"));
  }
  return rows;
}

/** Slippery floors that are only just past the limit on work, which are the last to be refused. */
export async function refusal() {
  const rows = [];
  for (const [side, moves, cap] of /** @type {const} */ ([
    [150, "right-down", null],
    [30, "four-way", 100],
  ])) {
    const game = await show([side, side]);
    const start = performance.now();
    Object.assign(game, { slip: 0.2, moves, cap });
    const reason = await game.ready.catch((/** @type {Error} */ error) => error.message);
    if (!reason?.includes("limit")) throw new Error(`${moves}: the floor was not refused for its work`);
    rows.push(atMost(`Slippery floor refused, ${moves}, ${side}×${side}`, performance.now() - start, 2000, " ms"));
  }
  return rows;
}

/** @type {(side: number, low: number, high: number, length?: (row: number) => number) => string} */
function rowsText(side, low, high, length = () => side) {
  const { cells } = randomGrid([side, side], low, high);
  const row = (/** @type {number} */ index) => [...cells.subarray(index * side, index * side + length(index))];
  return JSON.stringify(Array.from({ length: side }, (_, index) => row(index)));
}

/** @type {(length: number, value: (index: number) => number) => string} */
const listText = (length, value) => JSON.stringify(Array.from({ length }, (_, index) => value(index)));

/** @type {(names: string[], length: number) => string} */
function wordsText(names, length) {
  const letters = String.fromCharCode(...randomGrid([names.length, length], 97, 122).cells);
  return names.map((name, index) => `${name} = "${letters.slice(index * length, (index + 1) * length)}"`).join(", ");
}

/** Each other problem, at the largest size that LeetCode allows, with the values that make the most work. */
export async function family() {
  const inputs = {
    "house-robber": `[${randomGrid([1, 100], 0, 400).cells}]`,
    "jump-game": listText(10_000, (index) => Math.max(0, 9998 - index)),
    "coin-change": `coins = ${listText(12, (index) => index + 1)}, amount = 10000`,
    "frog-jump": listText(2000, (index) => (index * (index + 1)) / 2),
    "common-subsequence": wordsText(["text1", "text2"], 1000),
    "edit-distance": wordsText(["word1", "word2"], 500),
    "equal-partition": listText(200, () => 100),
    "unique-paths": "m = 100, n = 100",
    "min-path-sum": rowsText(200, 0, 200),
    triangle: rowsText(200, -10_000, 10_000, (row) => row + 1),
    "min-falling-path": rowsText(100, -100, 100),
    "cherry-pickup": rowsText(50, 0, 1),
    "cherry-pickup-2": rowsText(70, 0, 100),
    "out-of-boundary": "m = 50, n = 50, maxMove = 50, startRow = 25, startColumn = 25",
    "knight-probability": "n = 25, k = 100, row = 12, column = 12",
  };
  const rows = [];
  for (const [problem, grid] of Object.entries(inputs)) {
    const game = await show([3, 3]);
    const open = await untilPainted(game, () => {
      game.setAttribute("problem", problem);
      game.setAttribute("grid", grid);
    });
    rows.push(
      atMost(`Opening ${problem}`, open, 500, " ms", `${game.stepCount} steps`),
      atMost(`A seek and its frame, ${problem}`, await seekTime(game), FRAME, " ms"),
    );
  }
  return rows;
}
