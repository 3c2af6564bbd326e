// For each problem: a right answer and random inputs within LeetCode's limits. Neither comes from the judge.
import { readFileSync } from "node:fs";

/** @typedef {(low: number, high: number) => number} Between */
/** @typedef {(number | string | number[] | number[][])[]} Input */

/** @type {(seed: number) => Between} */
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (Math.floor(state / 7) % (high - low + 1));
  };
}

/**
 * Values between two that are chosen anew for each input, so that some inputs have ties and some are extreme.
 * @type {(between: Between, low: number, high: number) => () => number}
 */
function values(between, low, high) {
  const ends = [low, low, Math.max(low, -3), Math.max(low, 0), Math.min(high, 3), between(low, high), high, high];
  const [first = 0, second = 0] = [0, 1].map(() => ends[between(0, ends.length - 1)]);
  return () => between(Math.min(first, second), Math.max(first, second));
}

/** @type {(rows: number, width: (row: number) => number, value: () => number) => number[][]} */
const gridOf = (rows, width, value) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: width(row) }, value));

/**
 * `side` gives a length up to a limit.
 * @typedef {(between: Between, side: (most: number) => number) => Input} Maker
 */

/** @type {(most: number, low: number, high: number, shape?: "square" | "triangle") => Maker} */
const grid = (most, low, high, shape) => (between, side) => {
  const rows = side(most);
  const cols = shape ? rows : side(most);
  return [gridOf(rows, (row) => (shape === "triangle" ? row + 1 : cols), values(between, low, high))];
};

/** @type {(most: number, blocker: number, high: number, isSquare: boolean) => Maker} */
const blocked = (most, blocker, high, isSquare) => (between, side) => {
  const [rows, share, open] = [side(most), between(0, 35), values(between, 0, high)];
  const cols = isSquare ? rows : side(most);
  const cells = gridOf(
    rows,
    () => cols,
    () => (between(1, 100) <= share ? blocker : open()),
  );
  // In Cherry Pickup the two corners are never blocked.
  if (isSquare) for (const at of [0, rows - 1]) cells[at]?.splice(at, 1, open());
  return [cells];
};

/** @type {(between: Between, length: number) => string} */
function word(between, length) {
  const last = 97 + between(1, 5) ** 2;
  return Array.from({ length }, () => String.fromCharCode(between(97, last))).join("");
}

/** @type {Record<string, Maker>} */
const MAKERS = {
  dungeon: grid(200, -1000, 1000),
  "unique-paths": blocked(100, 1, 0, false),
  "min-path-sum": grid(200, 0, 200),
  triangle: grid(200, -10_000, 10_000, "triangle"),
  "min-falling-path": grid(100, -100, 100, "square"),
  "cherry-pickup": blocked(50, -1, 1, true),
  "cherry-pickup-2": (between, side) => grid(70, 0, 100)(between, (most) => Math.max(2, side(most))),
  "out-of-boundary": (between, side) => {
    const [rows, cols] = [side(50), side(50)];
    return [rows, cols, side(51) - 1, between(0, rows - 1), between(0, cols - 1)];
  },
  "knight-probability": (between, side) => {
    const size = side(25);
    return [size, side(101) - 1, between(0, size - 1), between(0, size - 1)];
  },
  "house-robber": (between, side) => [Array.from({ length: side(100) }, values(between, 0, 400))],
  "jump-game": (between, side) => [Array.from({ length: side(300) }, values(between, 0, between(1, 6)))],
  "coin-change": (between, side) => {
    const amount = side(3000) * 3 - 3;
    return [Array.from({ length: between(1, 6) }, values(between, 1, 3 + (amount >> between(1, 5)))), amount];
  },
  "equal-partition": (between, side) => [Array.from({ length: side(40) }, values(between, 1, 100))],
  "frog-jump": (between, side) => {
    const stones = [0, between(1, 12) > 1 ? 1 : 2];
    for (let more = side(200) - 1; more > 0; more--)
      stones.push((stones.at(-1) ?? 0) + between(1, 2 + (stones.length >> 2)));
    return [stones];
  },
  "common-subsequence": (between, side) => [word(between, side(300)), word(between, side(300))],
  "edit-distance": (between, side) => [word(between, side(300) - 1), word(between, side(300) - 1)],
};

export const PROBLEMS = Object.keys(MAKERS);

/**
 * The tests check these listings against published cases.
 * @type {(problem: string) => string}
 */
const listingOf = (problem) =>
  readFileSync(
    problem === "dungeon" ? "bench/solutions/javascript/border.js" : `listings/family/${problem}.js`,
    "utf8",
  ).replace(/^export /m, "");

/** @type {(problem: string) => string} */
export const functionOf = (problem) => /^function (\w+)/m.exec(listingOf(problem))?.[1] ?? "";

/** @type {(problem: string, source?: string) => (input: Input) => number} */
export function solverOf(problem, source = listingOf(problem)) {
  const solve = new Function(`${source}; return ${functionOf(problem)}`)();
  return (input) => {
    const answer = solve(...structuredClone(input));
    return typeof answer === "boolean" ? Number(answer) : answer;
  };
}

/** @type {(problem: string, got: unknown, answer: number) => boolean} */
export const isRight = (problem, got, answer) =>
  typeof got === "number" && Math.abs(got - answer) <= (problem === "knight-probability" ? 1e-5 : 0);

/**
 * Most are small. One in `largeEvery` has sides up to the limits, and often at them.
 * @type {(problem: string, count: number, largeEvery: number) => { input: Input, answer: number }[]}
 */
export function randomCases(problem, count, largeEvery) {
  const between = seeded(7);
  const solve = solverOf(problem);
  const cases = Array.from({ length: count }, (_, index) => {
    /** @type {(most: number) => number} */
    const side = (most) =>
      index % largeEvery === 0 ? Math.min(most, between(1, Math.ceil(1.5 * most))) : between(1, 2 + (index % 11));
    const input = /** @type {Maker} */ (MAKERS[problem])(between, side);
    return { input, answer: solve(input) };
  });
  return cases.filter(({ answer }) => answer <= 2e9);
}
