// Answers that owe nothing to the page: from trying every route, and from running a solution in Node or CPython.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";

/** @typedef {number[][]} Rows */
/**
 * What a solution's function returns for each list of arguments, with 1 for true, 0 for false, and `null` for
 * anything else but a number.
 * @typedef {(source: string, name: string, inputs: unknown[][]) => (number | null)[]} Native
 */

const lodash = createRequire(import.meta.url)("lodash");
const LIMIT = 30_000;

/**
 * The answer by definition: on the best route, the health never falls below 1.
 * @type {(grid: Rows) => number}
 */
export function bruteForce(grid) {
  /** @type {(row: number, col: number, before: number) => number} */
  const lowestSum = (row, col, before) => {
    const room = grid[row]?.[col];
    if (room === undefined) return -Infinity;
    const sum = before + room;
    const isLast = row === grid.length - 1 && col === (grid[0]?.length ?? 0) - 1;
    return isLast ? sum : Math.min(sum, Math.max(lowestSum(row + 1, col, sum), lowestSum(row, col + 1, sum)));
  };
  return Math.max(1, 1 - lowestSum(0, 0, 0));
}

/** @type {Native} */
export function inNode(source, name, inputs) {
  const { code } = transformSync(source.replace(/^export (default )?/gm, ""), { loader: "ts" });
  const calls = `;${JSON.stringify(inputs)}.map((input) => {
    try { return typeof Solution === "function" ? new Solution().${name}(...input) : ${name}(...input); } catch {}
  })`;
  try {
    /** @type {unknown[]} */
    const results = runInNewContext(code + calls, { _: lodash, console: { log() {} } }, { timeout: LIMIT });
    return Array.from(results, (result) => (["number", "boolean"].includes(typeof result) ? Number(result) : null));
  } catch {
    return inputs.map(() => null);
  }
}

const PYTHON_BEFORE = `import json, math, sys
from collections import defaultdict
from functools import cache
from heapq import heappop, heappush
from math import inf
from typing import List
sys.setrecursionlimit(10_000)
`;
const PYTHON_AFTER = `
def answer(name, arguments):
    try:
        value = (getattr(Solution(), name) if "Solution" in globals() else globals()[name])(*arguments)
        return float(value) if math.isfinite(value) else None
    except Exception:
        return None
print(json.dumps([answer(sys.argv[1], arguments) for arguments in json.load(sys.stdin)]), file=sys.stderr)`;

/** @type {Native} */
export function inCPython(source, name, inputs) {
  const options = { input: JSON.stringify(inputs), timeout: LIMIT };
  const { status, stderr } = spawnSync("python3", ["-c", PYTHON_BEFORE + source + PYTHON_AFTER, name], options);
  return status === 0 ? JSON.parse(String(stderr)) : inputs.map(() => null);
}
