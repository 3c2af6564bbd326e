/** The facts that the lesson's text can state about a figure. The solver works out each one. */

import { formatChance, formatNumber, isCertain } from "../../pkg/dungeon-game.js";
import { minHealth, potionTradeoff, solve, steps, survival } from "../api/index.js";
import type { DungeonGame } from "../element/index.js";

export interface Figure {
  grid: (number | null)[][];
  /** For its settings. */
  game: DungeonGame;
}

/** `null` where there is nothing to say, as when no route exists. */
export type Value = number | string | boolean | null;

export const format = (value: Value): string => (typeof value === "number" ? formatNumber(value) : String(value));

export const roomCount = ({ grid }: Figure): number => grid.length * (grid[0]?.length ?? 0);

/** The answer of the figure's own algorithm, under its own rules. */
function answer({ grid, game }: Figure): number | null {
  const { algorithm, moves, cap } = game;
  return solve(grid, { algorithm: algorithm ?? undefined, moves: moves ?? undefined, cap: cap ?? undefined }).health;
}

const routes = (grid: Figure["grid"]): number | null => solve(grid, { algorithm: "unique-paths" }).health;

function survivalOf({ grid, game }: Figure): ReturnType<typeof survival> {
  return survival(grid, { health: game.start ?? 1, slip: game.slip ?? 0 });
}

/** What the cheapest route adds to his health, if it adds any. */
function gain(figure: Figure): number | null {
  const cost = answer(figure);
  return cost !== null && cost < 0 ? -cost : null;
}

function directions({ grid }: Figure): string | null {
  const { path } = solve(grid);
  const moves = path.slice(1).map(({ row }, index) => (row === path[index]?.row ? "right" : "down"));
  return moves.join(", ") || null;
}

function tradeoff({ grid }: Figure): string | null {
  const drinks = (count: number): string => ["no potions", "one potion", "two potions"][count] ?? `${count} potions`;
  const points = potionTradeoff(grid).map(
    ({ potions, health }) => `With ${drinks(potions)}, he needs ${format(health)}.`,
  );
  return points.join(" ") || null;
}

/** A fact takes its figure, and the argument that follows a colon in the markup, if there is one. */
export const FACTS: Record<string, (figure: Figure, argument: string) => Value> = {
  setting: ({ game }, name) => (game.hasAttribute(name) ? Number(game.getAttribute(name)) : null),

  /** Under the plain rules, whatever the figure's. */
  best: ({ grid }) => minHealth(grid),
  answer,
  differs: (figure) => answer(figure) !== minHealth(figure.grid),
  answerOf: ({ grid }, algorithm) => solve(grid, { algorithm }).health,
  fails: ({ grid }, algorithm) => solve(grid, { algorithm }).health !== minHealth(grid),
  lastRoomNeed: ({ grid }) => solve(grid).table.at(-1)?.at(-1) ?? null,
  needLeftOfLast: ({ grid }) => solve(grid).table.at(-1)?.at(-2) ?? null,

  routes: ({ grid }) => routes(grid),
  routesAcross: (_, side) => routes(Array(Number(side)).fill(Array(Number(side)).fill(0))),
  directions,
  heals: ({ grid }) => grid.flat().some((room) => room !== null && room > 0),
  gain,
  guesses: ({ grid }) => [...steps(grid, { algorithm: "binary-search" })].filter((it) => it.kind === "probe").length,
  sweeps: ({ grid }) =>
    [...steps(grid, { algorithm: "value-iteration" })].filter((it) => it.kind === "sweep" && it.changes > 0).length,

  tradeoff,
  chance: (figure) => formatChance(survivalOf(figure).chance),
  certainStart: (figure) => survivalOf(figure).curve.find(([, chance]) => isCertain(chance))?.[0] ?? null,
};
