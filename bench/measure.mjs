// What the suites share: grids, timing and the rows of the report. This runs in the page.

/** @typedef {{ what: string, figure: string, target: string, met: boolean, detail: string }} Row */
/** @typedef {{ rows: number, cols: number, cells: Int32Array }} Grid */
/** @typedef {[rows: number, cols: number]} Size */

/**
 * Pairs of sizes, the second with ten times the rooms.
 * @type {[Size, Size][]}
 */
// biome-ignore format: a pair to a line
export const TENFOLD = [
  [[632, 632], [2000, 2000]],
  [[1, 1000], [1, 10_000]],
  [[1000, 1], [10_000, 1]],
];

/**
 * Seeded values from `low` to `high`. The default is the range of the page's random dungeons.
 * @type {(size: Size, low?: number, high?: number) => Grid}
 */
export function randomGrid([rows, cols], low = -15, high = 6) {
  const cells = new Int32Array(rows * cols);
  for (let index = 0, state = 174; index < cells.length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    cells[index] = low + Math.floor((state / 2 ** 32) * (high - low + 1));
  }
  return { rows, cols, cells };
}

/**
 * The milliseconds that one call takes. Quick calls are repeated until the clock can tell.
 * @type {(work: () => unknown) => number}
 */
export function time(work) {
  const start = performance.now();
  let calls = 0;
  do {
    work();
    calls++;
  } while (performance.now() - start < 2);
  return (performance.now() - start) / calls;
}

/**
 * The least that each of two trials gives. They take turns, so that a busy spell slows both, and
 * the first rounds, which warm them up, drop out by being slower.
 * @type {(rounds: number, ...trials: (() => number | Promise<number>)[]) => Promise<[number, number]>}
 */
export async function race(rounds, first, second) {
  let [a, b] = [Infinity, Infinity];
  for (let round = 0; round < rounds; round++) {
    a = Math.min(a, await first());
    b = Math.min(b, await second());
  }
  return [a, b];
}

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(value: number) => string} */
export const short = (value) => String(Number(value.toPrecision(3)));

/** @type {(size: Size) => string} */
export const named = (size) => size.join("×");

/** @type {(what: string, value: number, limit: number, unit: string, detail?: string) => Row} */
export function atMost(what, value, limit, unit, detail = "") {
  return { what, figure: short(value) + unit, target: `≤ ${limit}${unit}`, met: value <= limit, detail };
}

/** @type {(what: string, value: number, limit: number, unit: string, detail?: string) => Row} */
export function atLeast(what, value, limit, unit, detail = "") {
  return { what, figure: short(value) + unit, target: `≥ ${limit}${unit}`, met: value >= limit, detail };
}

/** @type {(what: string, sizes: Size[], times: [number, number], limit: number) => Row} */
export function growthRow(what, sizes, [small, large], limit) {
  const detail = `${short(small)} ms, then ${short(large)} ms`;
  return atMost(`${what}, ${sizes.map(named).join(" to ")}`, large / small, limit, "×", detail);
}

/** @type {(row: Row) => void} */
export function printRow({ what, figure, target, met, detail }) {
  console.log(what.padEnd(52), figure.padStart(10), "", target.padEnd(11), met ? "met   " : "MISSED", "", detail);
}
