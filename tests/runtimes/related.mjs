// For each related problem and language: a correct solution, and one change that makes it wrong.
import { existsSync, readFileSync } from "node:fs";
import { expect } from "../browser/fixtures.mjs";
import { lineOf } from "./compiled.mjs";

const inAll = (...slip) => ({ javascript: slip });

/** A slip is `[from, to]`. A third text is on the line that must be blamed. A language with none has JavaScript's slip. */
const SLIPS = {
  "house-robber": {
    python: ["most[i - 2] if i >= 2", "most[i - 2] if i > 2", "most[i] = "],
    javascript: ["i >= 2", "i > 2", "most[i] = "],
    cpp: ["dp[i + 2] + nums", "dp[i + 1] + nums", "dp[i] = "],
    java: ["dp[i - 2] + nums", "dp[i - 1] + nums", "dp[i] = "],
  },
  "unique-paths": {
    python: ["start + left + above", "start + max(left, above)", "routes[r][c] = "],
    javascript: ["left + above", "Math.max(left, above)", "routes[r][c] = "],
    cpp: ["+ dp[i][j - 1]", "+ dp[i - 1][j - 1]", "dp[i][j] = "],
    // A runner does not follow the row of a for-each loop, so the fit is weak, and no line may be blamed.
    java: ["dp[j] += dp", "dp[j] = dp"],
  },
  "min-path-sum": {
    python: ["min(left, above)", "(above if r else left)", "best[r][c] = "],
    javascript: ["Math.min(left, above)", "(r ? above : left)", "best[r][c] = "],
    cpp: ["+= min(", "+= max(", "max("],
    java: ["Math.min(", "Math.max(", "max("],
  },
  triangle: {
    python: ["min(", "max(", "best[r][i] = "],
    javascript: ["min(", "max(", "best[r][i] = "],
    cpp: ["min(dp", "max(dp", "max("],
    java: ["min(dp", "max(dp", "max("],
  },
  "min-falling-path": {
    python: ["c + 2", "c + 1", "best[r][c] = "],
    javascript: ["c + 2", "c + 1", "best[r][c] = "],
    cpp: ["min(j + 1, n - 1)", "j", "dp[i][j] += "],
    java: ["j > 0", "j > 1", "+= best"],
  },
  "cherry-pickup": {
    python: ["in {a, b}", "in (a, b)"],
    javascript: ["a !== b ? two : 0", "two"],
    cpp: ["a != b", "true"],
    java: ["Math.max(0, most(grid, 0, 0, 0))", "most(grid, 0, 0, 0)"],
  },
  "cherry-pickup-2": {
    python: ["in {a, b}", "in (a, b)"],
    javascript: ["a !== b", "true"],
    cpp: ["a != b", "true"],
    java: ["a != b", "true"],
  },
  "out-of-boundary": {
    python: ["range(maxMove)", "range(maxMove + 1)"],
    javascript: ["move < maxMove", "move <= maxMove"],
    cpp: ["auto old", "auto& old"],
    java: [" % 1000000007", ""],
  },
  "knight-probability": {
    python: ["/ 8", "// 8"],
    javascript: ["move = 0", "move = 1"],
    cpp: ["/ 8", "/ 4"],
    java: ["k == 0", "k <= 1"],
  },
  "jump-game": inAll("i + nums[i]", "i + nums[i] - 1"),
  "coin-change": inAll("coin <= a", "coin < a"),
  "equal-partition": inAll("above[s - num]", "can[s - num]"),
  "frog-jump": { ...inAll("<= k + 1", "< k + 1"), python: ["k + 2", "k + 1"] },
  "common-subsequence": {
    ...inAll("longest[i - 1][j - 1]", "longest[i - 1][j]", "longest[i][j] = longest"),
    python: ["longest[i - 1][j - 1]", "longest[i - 1][j]", "longest[i][j] = "],
  },
  "edit-distance": inAll("edits[i][j] = i + j", "edits[i][j] = i", "edits[i][j] = i"),
};

/** These get a wrong cell only if enough of the table is right. */
const UNSURE = [
  "cherry-pickup",
  "cherry-pickup-2",
  "out-of-boundary",
  "knight-probability",
  "jump-game",
  "coin-change",
  "equal-partition",
  "frog-jump",
];

export const PROBLEMS = Object.keys(SLIPS);

const otherShape = (file) =>
  [`tests/runtimes/related/${file}`, `listings/family/${file}`].find((path) => existsSync(path));

const FILES = {
  python: (id) => `listings/family/${id}.py`,
  javascript: (id) => `listings/family/${id}.js`,
  typescript: (id) => `listings/family/${id}.js`,
  cpp: (id) => otherShape(`${id}.cpp`),
  java: (id) => otherShape(`${id}.java`),
};

export function correctSolution(id, language) {
  const source = readFileSync(FILES[language](id), "utf8");
  return language === "typescript" ? source.replace(/^(function .*\)) \{/m, "$1: number | boolean {") : source;
}

/** The answer of a JavaScript listing. `tests/node/family.test.mjs` checks those against the published cases. */
const answerOf = (source, input) => new Function(`${source}; return ${/^function (\w+)/m.exec(source)[1]}`)()(...input);

/** `check` takes a source and gives the result of `checkCode`. */
export async function expectVerdicts(id, language, check) {
  const correct = correctSolution(id, language);
  const passed = await check(correct);
  expect({ ...passed, blame: passed.blame }, passed.message).toMatchObject({
    verdict: "pass",
    language,
    blame: undefined,
  });

  const [from, to, blamed] = SLIPS[id][language] ?? SLIPS[id].javascript;
  expect(correct).toContain(from);
  const slip = correct.replace(from, to);
  const { verdict, message, grid, expected, got, blame } = await check(slip);
  if (process.env.SHOW) console.log(id, language, passed.message, "\n   ", message, JSON.stringify(grid));
  expect(verdict, message).toBe("wrong");
  const named = [...message.matchAll(/\w+ = (\d+|\[[\d,]*\]|"\w*")/g)].map(([, value]) => JSON.parse(value));
  const input = named.length > 0 ? named : [grid];
  const answer = answerOf(correctSolution(id, "javascript"), input);
  expect(expected).toEqual(typeof answer === "boolean" ? answer : expect.closeTo(answer, 9));
  expect(got).not.toBe(expected);
  // Each slip shows on a tiny input, but for the missing modulo.
  const sizes = input.flat(2).map((value) => value.length ?? Math.abs(value));
  if (to) expect(Math.max(sizes.length, ...sizes), message).toBeLessThanOrEqual(10);
  if (UNSURE.includes(id) && blame) expect(blame.got, message).not.toBe(blame.expected);
  else expect(blame?.line, message).toBe(blamed && lineOf(slip, blamed));
}
