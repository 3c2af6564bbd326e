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
 * @type {(file: { name: string, text: string }, command: string, input?: string) => string}
 */
export function runFile({ name, text }, command, input = "") {
  const cwd = mkdtempSync(join(tmpdir(), "dungeon-runner-"));
  try {
    writeFileSync(join(cwd, name), text);
    const { stdout, stderr } = spawnSync(command, { cwd, input, shell: true, encoding: "utf8", maxBuffer: 2 ** 30 });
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
 * Each input's answer is on a line of its own, after the word `answer` and the input's number.
 * @type {(output: string, count: number) => (number | null)[]}
 */
function answersIn(output, count) {
  const lines = output
    .replace(/ true$/gm, " 1")
    .replace(/ false$/gm, " 0")
    .matchAll(/^answer (\d+) (\S+)$/gm);
  const found = new Map([...lines].map(([, at, it]) => [Number(at), Number(it)]));
  return Array.from({ length: count }, (_, index) => found.get(index) ?? null);
}

/**
 * Each list comes after its length. A text is the list of its bytes.
 * @type {(value: unknown) => string}
 */
function asNumbers(value) {
  const list = typeof value === "string" ? [...Buffer.from(value)] : value;
  return Array.isArray(list) ? [list.length, ...list.map(asNumbers)].join(" ") : `${value}`;
}

/** @type {(value: unknown) => number} */
const depthOf = (value) => (Array.isArray(value) ? 1 + depthOf(value[0]) : 0);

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
export function inGcc(source, name, inputs) {
  const types = (inputs[0] ?? []).map((value) =>
    typeof value === "string" ? "string" : `${"vector<".repeat(depthOf(value))}int${">".repeat(depthOf(value))}`,
  );
  const declared = types.map((type, at) => `${type} a${at}; readValue(a${at});`);
  const call = `${source.includes("Solution") ? "Solution()." : ""}${name}(${types.map((_, at) => `a${at}`)})`;
  const text = `#define main theirMain\n${source}\n#undef main
    void readValue(int& value) { cin >> value; }
    template <class Item> void readValue(vector<Item>& list) { int size; cin >> size; list.resize(size); for (auto& item : list) readValue(item); }
    void readValue(string& text) { vector<int> bytes; readValue(bytes); text.assign(bytes.begin(), bytes.end()); }
    int main() {
      int count, arguments;
      cin >> count;
      for (int at = 0; at < count; at++, wait(nullptr)) {
        cin >> arguments;
        ${declared.join(" ")}
        if (fork() != 0) continue;
        alarm(10);
        printf("\\nanswer %d %.12g\\n", at, (double) ${call});
        fflush(stdout);
        _exit(0);
      }
    }`;
  return answersIn(
    runFile({ name: "a.cpp", text }, `g++ ${withLibrary()} a.cpp && ./a.out`, asNumbers(inputs)),
    inputs.length,
  );
}

/** @type {Native} */
export function inJava(source, name, inputs) {
  const body = source.replace(/^(package|import) .*|[^\0-~]/gm, "").replace("public class", "class");
  const [, owner] = /\bclass (Solution)\b/.exec(body) ?? /\bclass (\w+)/.exec(body) ?? [];
  const gridReader = new RegExp(`${name}\\(\\s*List`).test(body) ? "lists()" : "grid()";
  const readers = (inputs[0] ?? []).map((value) =>
    typeof value === "string" ? "text()" : ["numbers.nextInt()", "row()", gridReader][depthOf(value)],
  );
  const text = `import java.util.*;
    class Main {
      static Scanner numbers = new Scanner(System.in);
      static int[] row() { int[] row = new int[numbers.nextInt()]; Arrays.setAll(row, at -> numbers.nextInt()); return row; }
      static String text() { int[] bytes = row(); return new String(bytes, 0, bytes.length); }
      static int[][] grid() { int[][] grid = new int[numbers.nextInt()][]; Arrays.setAll(grid, at -> row()); return grid; }
      static List<List<Integer>> lists() {
        List<List<Integer>> lists = new ArrayList<>();
        for (int[] row : grid()) lists.add(new ArrayList<>(Arrays.stream(row).boxed().toList()));
        return lists;
      }
      public static void main(String[] arguments) {
        for (int at = 0, count = numbers.nextInt(); at < count; at++) {
          numbers.nextInt();
          try {
            System.out.println("\\nanswer " + at + " " + new ${owner ?? "Solution"}().${name}(${readers}));
          } catch (Throwable error) {}
        }
      }
    }
    record Pair<K, V>(K key, V value) {}
    ${owner ? body : `class Solution { ${body} }`}`;
  return answersIn(
    runFile({ name: "Main.java", text }, `timeout 30 ${JAVA} Main.java`, asNumbers(inputs)),
    inputs.length,
  );
}
