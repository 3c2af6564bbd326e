/**
 * All that the runners know of any problem: a right solution, by the name of its function. With one, a runner shrinks
 * a failing grid, and asks for the answer from each room. Without one, it gets its cases in order of simplicity, and
 * reports the first that fails.
 */

import dungeonCpp from "./cpp/dungeon.cpp";
import dungeonJava from "./java/dungeon.java";

export const REFERENCES: Record<string, { cpp: string; java: string }> = {
  calculateMinimumHP: { cpp: dungeonCpp, java: dungeonJava },
};
