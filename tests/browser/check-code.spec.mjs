import { readdirSync, readFileSync } from "node:fs";
import { expect, serve, test } from "./fixtures.mjs";
import { CORRECT, check, SLIP, solution } from "./my-code.mjs";

const listing = (id) => readFileSync(`listings/${id}.js`, "utf8");

for (const id of [
  "table",
  "table-edges-first",
  "rolling-row",
  "memo",
  "binary-search",
  "forward-pareto",
  "value-iteration",
]) {
  test(`the listing of ${id} passes`, async ({ open }) => {
    expect(await check(await open(), listing(id))).toMatchObject({
      verdict: "pass",
      message: expect.stringMatching(/all \d{4} cases.*not proof/),
    });
  });
}

for (const id of ["forward-least-start", "forward-most-health", "no-clamp", "wrong-order", "zero-border"]) {
  test(`the listing of ${id} is caught, named and opened`, async ({ open }) => {
    const game = await open();
    const { verdict, mistake, grid, expected, got } = await check(game, listing(id));
    expect([verdict, mistake]).toEqual(["wrong", id]);
    expect(grid.flat().length).toBeLessThanOrEqual(9);
    const run = (id) => new Function(`${listing(id)}; return calculateMinimumHP`)()(structuredClone(grid));
    expect([expected, got]).toEqual([run("brute-force"), run(id)]);
    expect(await game.get("grid")).toEqual(grid);
  });
}

test("a binary search capped at 2000 is caught", async ({ open }) => {
  const source = `var calculateMinimumHP = function (dungeon) {
    const lives = (start) => {
      const most = dungeon[0].map((_, col) => (col ? -Infinity : start));
      for (const row of dungeon) row.forEach((room, col) => {
        const health = Math.max(most[col], most[col - 1] ?? -Infinity) + room;
        most[col] = health < 1 ? -Infinity : health;
      });
      return most.at(-1) >= 1;
    };
    let [low, high] = [1, 2000];
    while (low < high) { const mid = (low + high) >> 1; if (lives(mid)) high = mid; else low = mid + 1; }
    return low;
  };`;
  expect(await check(await open(), source)).toMatchObject({
    verdict: "wrong",
    expected: 2001,
    got: 2000,
    message: expect.stringContaining("upper bound"),
  });
});

test("a function may overwrite its grid, since each is a fresh copy", async ({ open }) => {
  const source = `const calculateMinimumHP = (d) => {
    for (let r = d.length - 1; r >= 0; r--) for (let c = d[0].length - 1; c >= 0; c--) {
      const ahead = Math.min(d[r][c + 1] ?? Infinity, d[r + 1]?.[c] ?? Infinity);
      d[r][c] = Math.max(1, (ahead === Infinity ? 1 : ahead) - d[r][c]);
    }
    return d[0][0];
  } // no newline`;
  expect((await check(await open(), source)).verdict).toBe("pass");
});

test("errors show their line, and too slow is told apart from wrong", async ({ open }) => {
  const game = await open();
  const start = "function calculateMinimumHP(d) {\n  const a = 1;\n";
  expect(await check(game, `${start}  return a +* 2;\n}`)).toMatchObject({
    verdict: "error",
    line: 3,
    message: expect.stringContaining("SyntaxError"),
  });
  expect(await check(game, `${start}\n  return d[5][0];\n}`)).toMatchObject({
    verdict: "error",
    line: 4,
    message: expect.stringContaining("TypeError"),
  });
  expect(await check(game, "function solve() {}")).toMatchObject({
    verdict: "error",
    message: expect.stringContaining("calculateMinimumHP"),
  });
  expect(await check(game, `${start}}`)).toMatchObject({ verdict: "wrong", got: null });
  expect(await check(game, listing("brute-force"))).toMatchObject({
    verdict: "timeout",
    message: expect.stringContaining("too slow"),
  });
});

test("the code cannot reach the page, its storage or a server", async ({ open }) => {
  const server = await serve("dist");
  const source = `const url = "${server.url}leak";
    const tries = [
      () => fetch(url, { mode: "no-cors" }).catch(() => {}), () => import(url).catch(() => {}), () => importScripts(url),
      () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
      () => new WebSocket(url.replace("http", "ws")), () => new EventSource(url),
    ];
    for (const attempt of tries) try { attempt(); } catch {}
    const reached = [() => document, () => parent, () => localStorage, () => indexedDB.open("x")]
      .filter((reach) => { try { return reach(); } catch { return false; } });
    if (reached.length > 0 || origin !== "null") throw new Error("reached " + reached);
    ${listing("table")}`;
  expect(await check(await open(), source)).toMatchObject({ verdict: "pass" });
  expect(server.requests).toEqual([]);
  await fetch(`${server.url}control`);
  expect(server.requests).toEqual(["/control"]);
  server.close();
});

test("the cases download as JSON, with their answers", async ({ open, page }) => {
  const game = await open("mode=check");
  await page.getByText("Another language?").click();
  const download = page.waitForEvent("download");
  await game.button(/Cases as JSON/).click();
  const cases = JSON.parse(readFileSync(await (await download).path()));
  const table = new Function(`${listing("table")}; return calculateMinimumHP`)();
  expect(cases.length).toBeGreaterThan(1000);
  expect(cases.filter(({ dungeon, expected }) => table(dungeon) !== expected)).toEqual([]);
});

test("every shape of table is recorded: a slip is blamed, and correct code is not", async ({ open }) => {
  const game = await open();
  const grid = [
    [-3, 9, -2],
    [-4, -1, -5],
  ];
  for (const name of readdirSync("bench/solutions/typescript")) {
    const source = solution(`typescript/${name}`);
    const correct = await check(game, source, { grid });
    expect([name, correct.verdict, correct.language, correct.blame]).toEqual([name, "pass", "typescript", undefined]);
    const lines = source.split("\n");
    const index = lines.findLastIndex((text) => text.includes("max(1,"));
    if (index < 0) continue;
    // The room with +9 needs 1, and this makes it 0.
    const slip = lines.with(index, lines[index].replace("max(1,", "max(0,")).join("\n");
    const { blame } = await check(game, slip, { grid });
    expect({ name, blame }).toEqual({ name, blame: { row: 0, col: 1, line: index + 1, got: 0, expected: 1 } });
  }
});

test("a table that is right on the failing grid by chance does not put the blame on the return", async ({ open }) => {
  const source = solution("javascript/two-rows.js").replace("i = m - 1; i >= 0; i--", "i = 0; i < m; i++");
  const result = await check(await open(), source);
  expect(result.verdict).toBe("wrong");
  expect(result.message).not.toContain("table is correct");
  expect(result.line).toBeUndefined();
});

test("a test call in the file cannot fail, loop or leave state behind", async ({ open }) => {
  const game = await open();
  const source = `import check, { same } from "./helpers.js";
    let calls = 0;
    function calculateMinimumHP(d) { while (d.length === 0); console.log("call", ++calls); return 0; }
    const [first] = [calculateMinimumHP([[1]])];
    same(await calculateMinimumHP([]), import.meta.url);
    export { calculateMinimumHP };`;
  expect(await check(game, source)).toMatchObject({ verdict: "wrong", printed: "call 1\n" });
});

test("a statement that fails outside the function is named, and so is a missing module that it uses", async ({
  open,
}) => {
  const game = await open();
  expect(await check(game, `setUp();\n${CORRECT}`)).toMatchObject({
    verdict: "pass",
    message: expect.stringMatching(/Line 1 was skipped.*setUp/),
  });
  const source = 'const { least } = require("./util");\nconst calculateMinimumHP = (d) => least(d);';
  expect(await check(game, source)).toMatchObject({ verdict: "error", message: expect.stringContaining("./util") });
});

test("printing the whole table for each room is not slow, and a print that changes something still runs", async ({
  open,
}) => {
  const game = await open();
  const write = "dp[i][j] = Math.max(1, best - dungeon[i][j]);";
  for (const noisy of [`${write} console.log(JSON.stringify(dp));`, `console.log(${write.slice(0, -1)});`])
    expect(await check(game, CORRECT.replace(write, noisy))).toMatchObject({ verdict: "pass" });
});

test("code from a chat, with fences and no-break spaces, keeps its line numbers", async ({ open }) => {
  const source = `\`\`\`js\r\n${SLIP.replaceAll("  ", "\u00a0\u00a0")}\`\`\``;
  expect(await check(await open(), source)).toMatchObject({ verdict: "wrong", blame: { line: 9 } });
});

test("bad options and too much code are refused by name", async ({ open }) => {
  const game = await open();
  await expect(check(game, CORRECT, { language: "cobol" })).rejects.toThrow("cobol");
  await expect(check(game, CORRECT, { grid: [[1, 2], [3]] })).rejects.toThrow();
  expect(await check(game, CORRECT + " ".repeat(1_000_000))).toMatchObject({
    verdict: "error",
    message: expect.stringContaining("1,000,000"),
  });
});

test("unusual JavaScript is still found, recorded and blamed", async ({ open }) => {
  const game = await open();
  const head = "export function calculateMinimumHP(dungeon) {";
  for (const unusual of [
    "module.exports = function (dungeon) {",
    "export default (dungeon) => {",
    "export default function (dungeon) {",
    `${head} (() => { if (dungeon) return; else throw 1; })();`,
    `${head} const odd = new Map(); odd[0] = dungeon; dungeon = odd[0];`,
  ])
    expect(await check(game, SLIP.replace(head, unusual)), unusual).toMatchObject({ blame: { line: 8 } });
});
