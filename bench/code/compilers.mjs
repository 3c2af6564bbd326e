// The real g++ and java, for the benchmark and the tests: they run a runner, or a solution with no runner around it.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @typedef {import("./native.mjs").Native} Native */

/** These stop at an overflow or a bad index, as LeetCode and the Clang in the page do. */
export const CHECKED = "-fsanitize=signed-integer-overflow,bounds";
/** These only make Java start sooner. */
const JAVA = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

/**
 * Writes a file into an empty folder, runs a shell command there, and gives all that it printed.
 * @type {(file: { name: string, text: string }, command: string) => string}
 */
export function runFile({ name, text }, command) {
  const cwd = mkdtempSync(join(tmpdir(), "dungeon-runner-"));
  try {
    writeFileSync(join(cwd, name), text);
    const { stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: "utf8", maxBuffer: 2 ** 30 });
    return stdout + stderr;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * Runs a runner with the flags that are quickest, and with any others.
 * @type {(runner: { name: string, text: string }, flags?: string) => string}
 */
export const runRunner = (runner, flags = "") =>
  runFile(runner, runner.name.endsWith(".java") ? `${JAVA} Check.java` : `g++ ${flags} check.cpp -o check && ./check`);

/**
 * Each grid's answer is on a line of its own, after the word `answer` and the grid's number.
 * @type {(output: string, count: number) => (number | null)[]}
 */
function answersIn(output, count) {
  const found = new Map([...output.matchAll(/^answer (\d+) (-?\d+)$/gm)].map(([, at, it]) => [Number(at), Number(it)]));
  return Array.from({ length: count }, (_, index) => found.get(index) ?? null);
}

/** @type {(grids: number[][][]) => string} */
const asNumbers = (grids) => grids.flatMap((grid) => [grid.length, grid[0]?.length, ...grid.flat()]).join(" ");

/**
 * The flags for g++ with the standard library compiled already, which is done once.
 * @type {() => string}
 */
export function withLibrary() {
  const folder = join(process.cwd(), "node_modules/.cache/gcc");
  const flags = `-std=c++20 -w -D_GLIBCXX_ASSERTIONS ${CHECKED} -fsanitize-undefined-trap-on-error`;
  if (!existsSync(join(folder, "library.hpp.gch"))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "library.hpp"), "#include <bits/stdc++.h>\n#include <sys/wait.h>\nusing namespace std;");
    spawnSync(`g++ ${flags} library.hpp`, { cwd: folder, shell: true });
  }
  return `${flags} -include "${join(folder, "library.hpp")}"`;
}

/** @type {Native} */
export function inGcc(source, grids) {
  const text = `#define main theirMain\n${source}\n#undef main
    int main() {
      istringstream numbers("${asNumbers(grids)}");
      for (int at = 0, rows, cols; numbers >> rows >> cols; at++, wait(nullptr)) {
        vector<vector<int>> grid(rows, vector<int>(cols));
        for (auto& row : grid) for (int& value : row) numbers >> value;
        if (fork() != 0) continue;
        alarm(2);
        return printf("\\nanswer %d %d\\n", at, ${source.includes("Solution") ? "Solution()." : ""}calculateMinimumHP(grid));
      }
    }`;
  return answersIn(runFile({ name: "a.cpp", text }, `g++ ${withLibrary()} a.cpp && ./a.out`), grids.length);
}

/** @type {Native} */
export function inJava(source, grids) {
  const body = source.replace(/^(package|import) .*|[^\0-~]/gm, "").replace("public class", "class");
  const [, owner] = /\bclass (\w+)/.exec(body) ?? [];
  const parts = asNumbers(grids).match(/.{1,60000}/g) ?? [];
  const text = `import java.util.*;
    class Main {
      public static void main(String[] arguments) {
        Scanner numbers = new Scanner(String.join("", "${parts.join('", "')}"));
        for (int at = 0; numbers.hasNextInt(); at++) {
          int[][] grid = new int[numbers.nextInt()][numbers.nextInt()];
          for (int[] row : grid) Arrays.setAll(row, col -> numbers.nextInt());
          try {
            System.out.println("\\nanswer " + at + " " + new ${owner ?? "Solution"}().calculateMinimumHP(grid));
          } catch (Throwable error) {}
        }
      }
    }
    record Pair<K, V>(K key, V value) {}
    ${owner ? body : `class Solution { ${body} }`}`;
  return answersIn(runFile({ name: "Main.java", text }, `timeout 10 ${JAVA} Main.java`), grids.length);
}
