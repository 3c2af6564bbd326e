/**
 * All that the runners know of any problem: a right solution, by the name of its function. With one, a runner shrinks
 * a failing grid, and asks for the answer from each room. Without one, it reports the first case that fails.
 */

import dungeonCpp from "./cpp/dungeon.cpp";
import dungeonJava from "./java/dungeon.java";

export const REFERENCES: Record<string, { cpp: string; java: string }> = {
  calculateMinimumHP: { cpp: dungeonCpp, java: dungeonJava },
};
