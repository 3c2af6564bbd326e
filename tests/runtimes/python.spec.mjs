import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, serve, test } from "../browser/fixtures.mjs";
import { check, openTab, PYTHON_SLIP, solution } from "../browser/my-code.mjs";

const CORRECT = PYTHON_SLIP.replace("max(0", "max(1");
const GRID = [
  [-3, 9, -2],
  [-4, -1, -5],
];
const saying = (pattern) => expect.stringMatching(pattern);
const withBody = (...lines) => `def calculateMinimumHP(d):\n${lines.map((line) => `    ${line}\n`).join("")}`;

/** Checks each `[source, fields]` in one page, so that Python starts once. */
async function expectResults(game, cases, options) {
  for (const [source, fields] of cases) expect.soft(await check(game, source, options), source).toMatchObject(fields);
}

test("every shape of table is recorded: a slip is blamed, and correct code is not", async ({ open }) => {
  const game = await open();
  for (const name of readdirSync("bench/solutions/python")) {
    const source = solution(`python/${name}`);
    const correct = await check(game, source, { grid: GRID });
    expect.soft([name, correct.verdict, correct.blame]).toEqual([name, "pass", undefined]);
    const lines = source.split("\n");
    const index = lines.findLastIndex((text) => text.includes("max(1,"));
    if (index < 0 || name === "heap.py") continue;
    // The room with +9 needs 1, and this makes it 0. The first table has its top row on the same line.
    const slip = lines.with(index, lines[index].replace("max(1,", "max(0,")).join("\n");
    const { blame } = await check(game, slip, { grid: GRID });
    expect.soft({ name, blame }).toEqual({ name, blame: { row: 0, col: 1, line: index + 1, got: 0, expected: 1 } });
  }
});

test("whole files pass as people have them", async ({ open }) => {
  const methodAlone = CORRECT.replace("class Solution:\n", "");
  const sources = [
    readFileSync("listings/table.py", "utf8"),
    methodAlone,
    `from __future__ import annotations\nimport numpy as np\nfrom my.utils import *\n${CORRECT}`,
    `${CORRECT}\nassert Solution().calculateMinimumHP([[0]]) == 99\nprint(Solution().calculateMinimumHP([]))`,
    `${CORRECT}\nimport unittest\nif __name__ == "__main__":\n  unittest.main()\nn = int(input())\nsys.exit(1)`,
    `sys.setrecursionlimit(10**6)\n${CORRECT.replace("Solution", "Dungeon")}`,
    CORRECT.replaceAll("range", "xrange").replace("inf", "sys.maxint"),
    CORRECT.replace("    return", "        print(f'{dp}')\n    return"),
  ];
  await expectResults(
    await open(),
    sources.map((source) => [source, { verdict: "pass", language: "python" }]),
  );
});

test("a cached recursion goes as deep as the largest grid needs, and the cache behaves like the library's", async ({
  open,
}) => {
  const game = await open();
  const memo = solution("python/cache.py");
  const withGenerator = memo.replace("need(i + 1, j), need(i, j + 1)", "need(*at) for at in [(i + 1, j), (i, j + 1)]");
  const imported = `import functools\n${memo.replace("@cache", "@functools.lru_cache(maxsize=None)")}`;
  await expectResults(
    game,
    [memo, withGenerator, imported].map((source) => [source, { verdict: "pass" }]),
  );

  const program = `from functools import cache, lru_cache
def calculateMinimumHP(d):
    for decorate in (cache, lru_cache, lru_cache(2), lru_cache(0), lru_cache(None, typed=True)):
        f = decorate(lambda a, b=0: print(a, b, end=";"))
        for a in (1, 2, 1, 3, 2, 1, 2.0): f(a, 0), f(a, 0)
        f(1, b=5), f(1, b=5), print(f.cache_info()), f.cache_clear(), print(f.cache_info())`;
  const printed = execFileSync("python3", ["-c", `${program}\ncalculateMinimumHP(0)`], { encoding: "utf8" });
  expect(await check(game, program, { grid: GRID })).toMatchObject({ printed });
});

test("it says what happened", async ({ open }) => {
  await expectResults(await open(), [
    [withBody("x = 1", "return (x"), { verdict: "error", line: 3, message: saying(/SyntaxError/) }],
    [
      withBody("x = 1", "return d[7][0]"),
      { verdict: "error", line: 3, message: saying(/IndexError/), grid: [[expect.any(Number)]] },
    ],
    [withBody("print('seen', len(d))"), { verdict: "wrong", message: saying(/None/), printed: "seen 1\n" }],
    [withBody("return '7'"), { verdict: "wrong", got: null, message: saying(/'7'/) }],
    [withBody("print d", "return 1"), { verdict: "error", line: 2, message: saying(/Python 2/) }],
    [withBody("for i in xrange(2): pass", "return 3 / 2"), { verdict: "error", line: 3, message: saying(/Python 2/) }],
    [
      `import numpy\n${withBody("return numpy.min(d)")}`,
      { verdict: "error", line: 1, message: saying(/numpy.*not available/) },
    ],
    ["def solve(d):\n    return 1", { verdict: "wrong", message: saying(/so solve was checked/) }],
    ["def solve(a, b):\n    return 1", { verdict: "error", message: saying(/no function named calculateMinimumHP/) }],
    [withBody("return calculateMinimumHP(d)"), { verdict: "error", line: 2, message: saying(/RecursionError/) }],
    [
      withBody("f = cache(lambda i: f(i + 1))", "return f(0)"),
      { verdict: "error", line: 2, message: saying(/RecursionError/) },
    ],
    [
      withBody("f = lambda i: min(map(f, [i]))", "return f(0)"),
      { verdict: "error", message: saying(/stack is full.*never stops/) },
    ],
    [
      solution("python/memo.py").replace("        self.memo = {}\n", "").replace(":\n", ":\n    memo = {}\n"),
      { message: saying(/between calls/) },
    ],
    [`while True: pass\n${CORRECT}`, { verdict: "timeout", message: saying(/outside the function/) }],
    [CORRECT, { verdict: "pass" }],
  ]);
});

test("Python is downloaded once and kept warm, even through an endless loop", async ({ open, page, site }) => {
  const game = await open();
  const before = site.requests.length;
  await check(game, CORRECT, { grid: GRID });
  const frame = await page.locator("body > iframe").elementHandle();
  expect(await check(game, withBody("while True: pass"))).toMatchObject({ verdict: "timeout" });
  expect(await check(game, PYTHON_SLIP)).toMatchObject({ verdict: "wrong" });
  expect(await frame.evaluate((it) => it.isConnected)).toBe(true);
  expect(site.requests.slice(before).filter((path) => path.endsWith("pyodide.asm.wasm"))).toHaveLength(1);
});

test("a failed download can be tried again, and Stop works at every stage", async ({ open, page }) => {
  const tab = await openTab(open);
  await page.route("**/python_stdlib.zip", (route) => route.abort(), { times: 1 });
  await tab.run(CORRECT);
  await expect(tab.verdict).toContainText("Python could not be downloaded");

  await page.route("**/python_stdlib.zip", () => {}, { times: 1 });
  await tab.run();
  await expect(tab.verdict.getByRole("progressbar", { name: "Downloading Python" })).toBeVisible();
  await tab.game.button("Stop").click();

  await tab.run(withBody("while True:", "    try:", "        while True: pass", "    except: pass", "return 1"));
  await expect(tab.verdict).toContainText("Running your code", { timeout: 60_000 });
  await expect(page.locator("body > iframe")).toHaveCount(1);
  await tab.game.button("Stop").click();
  await expect(page.locator("body > iframe")).toHaveCount(0);

  await tab.run(CORRECT);
  await expect(tab.title).toHaveText("Passed", { timeout: 60_000 });
});

test("Python cannot reach the page, its storage or a server", async ({ open }) => {
  const server = await serve("dist");
  const source = withBody(
    "import js",
    `request = js.XMLHttpRequest.new(); request.open("GET", "${server.url}leak", False)`,
    "try: request.send()",
    "except Exception: print('refused')",
    "print(js.origin, [name for name in ('document', 'parent', 'localStorage') if hasattr(js, name)])",
  );
  expect(await check(await open(), source)).toMatchObject({ printed: "refused\nnull []\n" });
  expect(server.requests).toEqual([]);
  server.close();
});
