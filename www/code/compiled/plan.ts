/** Packs the judge's plan for a runner. A large grid is replaced by a similar one that a short recipe makes. */

import type { Plan } from "../../../pkg/judge.js";
import { INT_MAX, packCount, packList, packNumber } from "./packing.js";

type Grid = number[][];
type Case = Plan["cases"][number];

/** The plan as the runner holds it, and as text. */
export interface PackedPlan extends Plan {
  text: string;
}

/** The most values in a grid that is written out in full. */
const MOST_WRITTEN = 64;
const PALETTE_SIZE = 32;
/** The most values in a grid that gets milder copies. */
const MOST_COPIED = 16;
/** Some online compilers take only 64 KB. So a runner that can shrink keeps only a few middle-sized grids of each shape. */
const [MOST_ALWAYS_KEPT, KEPT_OF_A_SHAPE] = [9, 3];

/** The arguments of an input. A whole number is a grid with one value. */
export const gridsOf = (input: string): Grid[] =>
  (JSON.parse(input) as (Grid | number)[]).map((it) => (typeof it === "number" ? [[it]] : it));

/** Each row is longer than the last by the same amount: 0 in a rectangle, and 1 in a triangle. */
function packGrid(grid: Grid, palette: number[] = []): string {
  const width = grid[0]?.length ?? 0;
  const shape = [grid.length, width, (grid[1]?.length ?? width) - width];
  const values = grid.flat();
  const written = palette.length === 0 ? values : [values[0] ?? 0, values.at(-1) ?? 0];
  return shape.map(packCount).join("") + packList(palette, packNumber) + written.map(packNumber).join("");
}

const packInput = (input: string): string => packList(gridsOf(input), packGrid);

/** Values spread evenly through the grid's own, so that each is about as common as it was. */
function paletteOf(grid: Grid): number[] {
  const sorted = grid.flat().sort((a, b) => a - b);
  const at = (index: number): number => sorted[Math.floor(((index + 0.5) * sorted.length) / PALETTE_SIZE)] ?? 0;
  return at(0) === at(PALETTE_SIZE - 1) ? [at(0)] : Array.from({ length: PALETTE_SIZE }, (_, index) => at(index));
}

/** The grid that a runner makes: the same shape and the same first and last values, with the rest from the palette. */
function regenerate(grid: Grid, palette: number[]): Grid {
  let seed = 1;
  return grid.map((values, row) =>
    values.map((value, col) => {
      seed = (seed * 48271) % INT_MAX;
      const isEnd = row + col === 0 || (row === grid.length - 1 && col === values.length - 1);
      return isEnd ? value : (palette[seed % palette.length] ?? 0);
    }),
  );
}

function packCase(given: Case, solve: (input: string) => number): Case & { text: string } {
  const [grid, other] = gridsOf(given.input);
  if (!grid || other || grid.flat().length <= MOST_WRITTEN) return { ...given, text: packInput(given.input) };
  const palette = paletteOf(grid);
  const input = JSON.stringify([regenerate(grid, palette)]);
  return { input, expected: solve(input), text: packList([grid], (it) => packGrid(it, palette)) };
}

function thinned(cases: Case[]): Case[] {
  const seen = new Map<string, number>();
  return cases.filter(({ input }) => {
    const [grid = []] = gridsOf(input);
    const [size, shape] = [grid.flat().length, `${grid.length} ${grid[0]?.length}`];
    const count = (seen.get(shape) ?? 0) + 1;
    seen.set(shape, count);
    return size <= MOST_ALWAYS_KEPT || size > MOST_WRITTEN || count <= KEPT_OF_A_SHAPE;
  });
}

/** A small grid, and copies of it whose values are scaled down to at most 1 and at most 2. */
function withMilderCopies(input: string): string[] {
  const [grid, other] = gridsOf(input);
  if (!grid || other || grid.flat().length > MOST_COPIED) return [input];
  const largest = Math.max(...grid.flat().map(Math.abs));
  const scaled = (most: number): Grid => grid.map((row) => row.map((value) => Math.round((value * most) / largest)));
  return [input, ...[1, 2].filter((most) => most < largest).map((most) => JSON.stringify([scaled(most)]))];
}

/** The cases of a runner that cannot shrink. The first that fails has the fewest values, and then the smallest. */
function simplestFirst(cases: Case[], solve: (input: string) => number): Case[] {
  const measured = [...new Set(cases.flatMap(({ input }) => withMilderCopies(input)))].map((input) => {
    const values = gridsOf(input).flat(2);
    return { input, count: values.length, total: values.reduce((sum, value) => sum + Math.abs(value), 0) };
  });
  measured.sort((a, b) => a.count - b.count || a.total - b.total);
  return measured.map(({ input }) => ({ input, expected: solve(input) }));
}

/** `solve` gives the right answer to an input. A plan with one case is the learner's own grid, which stays as it is. */
export function packPlan(
  { cases: given, probes, samples, examples }: Plan,
  solve: (input: string) => number,
  canShrink: boolean,
): PackedPlan {
  const cases =
    given.length === 1
      ? given.map((it) => ({ ...it, text: packInput(it.input) }))
      : (canShrink ? thinned(given) : simplestFirst(given, solve)).map((it) => packCase(it, solve));
  const answers = cases.map((it) => packNumber(it.expected)).join("");
  const others = [probes, samples, examples].map((inputs) => packList(inputs, packInput));
  const text = packList(cases, (it) => it.text) + answers + others.join("");
  return { cases, probes, samples, examples, text };
}
