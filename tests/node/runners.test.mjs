// The project's own C++ and Java, compiled with warnings as errors, and given an argument of every type.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { runFile } from "../../bench/code/compilers.mjs";
import { SOURCE_LOADERS } from "../../scripts/bundle/script-text.mjs";

const GCC = "g++ -std=c++17 -Wall -Wextra -Werror";
const JAVAC = "javac --release 11 -Xlint:all,-auxiliaryclass -Werror";

const { outputFiles } = buildSync({
  stdin: {
    resolveDir: "www/code/compiled",
    contents: `
      export { writeRunner as cpp } from "./cpp/runner.ts";
      export { writeRunner as java } from "./java/runner.ts";
      export { readReport } from "./report.ts";
      export { callOf, learnerPart } from "./cpp/learner.ts";
      export { numbersOf } from "./clang/arguments.ts";
      export { HEADER, programOf } from "./clang/toolchain.ts";`,
  },
  bundle: true,
  format: "esm",
  loader: SOURCE_LOADERS,
  write: false,
});
const page = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const signature = {
  function: "isOdd",
  parameters: ["text", "list", "int", "triangle", "grid"].map((type) => ({ name: `my_${type}`, type })),
  returns: "bool",
  owners: [{ name: "Solution", isClass: true }],
  passed: [0, 1, 2, 3, 4].map((index) => ({ index, part: "whole" })),
};

// Each prints its arguments' last values, and says whether their sum is odd.
const SOURCES = {
  cpp: `class Solution {
    public:
      bool isOdd(string& text, vector<int>& list, int number, vector<vector<int>>& triangle, vector<vector<int>> grid) {
        int last = list.empty() ? 0 : list[list.size() - 1];
        printf("%s %d %d %d %d", text.c_str(), last, number, triangle[1][1], grid[1][2]);
        return (last + number + triangle[1][1] + grid[1][2]) % 2 != 0;
      }
    };`,
  java: `class Solution {
      public boolean isOdd(String text, int[] list, int number, List<List<Integer>> triangle, int[][] grid) {
        int last = new Pair<>(list.length == 0 ? 0 : list[list.length - 1], 0).getKey();
        System.out.printf("%s %d %d %d %d", text, last, number, triangle.get(1).get(1), grid[1][2]);
        return (last + number + triangle.get(1).get(1) + grid[1][2]) % 2 != 0;
      }
    }`,
};

// Packed by the rules of the judge's packing.rs. An argument is its rows, its width, its growth, and its values.
const [NO_VALUES, AB, MINUS_ONE_TWO, SEVEN] = ["BAAA", "BCAAiGkG", "BCAABE", "BBAAO"];
const ONE_TWO_THREE = "CBBACEG";
// Five times 4 and one 9, not shuffled.
const FOURS_AND_NINE = "CDACIFSBA";
const REST = SEVEN + ONE_TWO_THREE + FOURS_AND_NINE;
// Two cases. Both sums are odd, but the second answer says "false". Then no probes, examples or samples.
const packed = `C${NO_VALUES}${NO_VALUES}${REST}${AB}${MINUS_ONE_TWO}${REST}CAAAA`;
const plan = { packed, scale: 1, tolerance: 1e-6, seconds: 2, mostInRecording: 100, mostInParts: 0, corner: 0 };

const COMMANDS = {
  cpp: `${GCC} check.cpp -o check && ./check`,
  java: `${JAVAC} Check.java && java Check`,
};

for (const language of ["cpp", "java"]) {
  test(`the ${language} runner has no warnings, and carries every type of argument`, () => {
    const source = SOURCES[language];
    const repairs = { lines: [], edits: "A", texts: [] };
    const request = { source, signature, plan: { ...plan, code: source, noted: source, repairs } };
    const runner = page[language](request);
    const output = runFile(runner, COMMANDS[language]);
    assert.deepEqual(
      output.split("\n").slice(0, 2),
      [
        "Wrong answer. Your code returns true. The answer is false.",
        'The input: my_text = "ab", my_list = [-1,2], my_int = 7, my_triangle = [[1],[2,3]], my_grid = [[4,4,4],[4,4,9]]',
      ],
      output,
    );
    const { passed, failure } = page.readReport(output, request, runner.sites);
    assert.equal(passed, 1);
    assert.deepEqual(failure.alone.outcome, { result: { kind: "value", value: 1 }, printed: "ab 2 7 3 9" });
    const read = failure.alone.copy.events.find((event) => event.variable === "list");
    assert.deepEqual(read, {
      kind: "read",
      line: language === "cpp" ? 4 : 3,
      variable: "list",
      indices: [1],
      value: 2,
    });
  });
}

test("Java's recorder has no warnings", () => {
  const template = readFileSync("www/code/compiled/java/Recorder.java", "utf8");
  const text = `import java.util.*; import java.util.stream.*; ${template.replace("@MOST_RECORDED@", 4000)}`;
  assert.equal(runFile({ name: "Recorder.java", text }, `${JAVAC} Recorder.java`), "");
});

test("the C++ of the page has no warnings, and reads every type of argument", () => {
  const numbers = page.numbersOf(
    JSON.stringify([
      "ab",
      [],
      7,
      [[1], [2, 3]],
      [
        [4, 4, 4],
        [4, 4, 9],
      ],
    ]),
  );
  // This stands for the worker, which gives the program its input.
  const worker = `
    int dgInputNumber() { static int numbers[] = {${numbers}}, at; return numbers[at++]; }
    void dgRecordNumber(double) {}
    void dgNoteIndex(int, double) {}
    void dgStop(int, int, const char*, int) { abort(); }
    int main() { printf(" gives %g", dgExportedCall(0, true, 0)); }`;
  const text =
    page.HEADER + page.programOf(page.learnerPart(SOURCES.cpp, SOURCES.cpp, page.callOf(signature)).text) + worker;
  // Only a compiler for WebAssembly knows the attributes that name imports.
  const output = runFile({ name: "page.cpp", text }, `${GCC} -Wno-attributes page.cpp -o page && ./page`);
  assert.equal(output, "ab 0 7 3 9 gives 1");
});
