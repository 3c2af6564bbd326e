// Runs many listings of one language, each on its own grids, with one start of the compiler or interpreter.
// A batch is a list of { code, grids }. With `spread`, each "grid" is a list of arguments, whose types are in `signature`.
// A runner gives each answer as text, in order; "none" means no route.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Writes the source to a new folder, runs the commands there, and gives the lines that the last one prints. */
function execute(file, source, commands, input) {
  const cwd = mkdtempSync(join(tmpdir(), "listing-"));
  try {
    writeFileSync(join(cwd, file), source);
    const run = ([program, ...args], index) =>
      execFileSync(program.replace(/^\./, cwd), args, {
        cwd,
        input: index === commands.length - 1 ? input : "",
        encoding: "utf8",
        timeout: 300_000,
      });
    return commands.map(run).at(-1).trim().split(/\r?\n/);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

const WALL = -(2 ** 31);
/** One line for each grid: the listing's index, the rows, the columns, then the rooms. */
const asNumbers = (batch) =>
  batch
    .flatMap(({ grids }, index) =>
      grids.map((grid) => [index, grid.length, grid[0].length, ...grid.flat().map((room) => room ?? WALL)].join(" ")),
    )
    .join("\n");
const each = (batch, write) => batch.map(({ code }, index) => write(index, code)).join("\n");
const fromLong = (answer) => (answer === String(2n ** 63n - 1n) ? "none" : answer);

function python(batch) {
  const source = `import json, math, sys
for listing in json.load(sys.stdin):
    names = {}
    exec(listing["code"], names)
    [method] = [name for name in vars(names["Solution"]) if name[0] != "_"]
    for grid in listing["grids"]:
        arguments = grid if listing.get("spread") else [grid]
        answer = getattr(names["Solution"](), method)(*arguments)
        print("none" if answer == math.inf else answer)`;
  return execute("main.py", source, [["python3", "main.py"]], JSON.stringify(batch));
}

function javascript(batch) {
  return batch.flatMap(({ code, grids, spread }) => {
    const solve = new Function(`"use strict";\n${code}\nreturn ${code.match(/^function (\w+)/m)[1]}`)();
    return grids.map((grid) => String(solve(...structuredClone(spread ? grid : [grid]))).replace(/^Infinity$/, "none"));
  });
}

function java(batch) {
  const IMPORT = /^import .*/gm;
  const source = `${each(batch, (_, code) => code.match(IMPORT).join("\n"))}
    ${each(batch, (index, code) => code.replace(IMPORT, "").replace("class Solution", `class Solution${index}`))}
    class Main {
      public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        while (in.hasNextInt()) {
          int index = in.nextInt();
          var grid = new int[in.nextInt()][in.nextInt()];
          for (var row : grid) for (int c = 0; c < row.length; c++) row[c] = in.nextInt();
          ${each(batch, (index) => `if (index == ${index}) System.out.println(new Solution${index}().calculateMinimumHP(grid));`)}
        }
      }
    }`;
  const commands = [
    ["javac", "Main.java"],
    ["java", "-cp", ".", "Main"],
  ];
  return execute("Main.java", source, commands, asNumbers(batch)).map(fromLong);
}

// -ftrapv here, and Rust's debug build below, turn an overflow into a crash.
function cpp(batch) {
  const INCLUDE = /^#include .*/gm;
  const source = `${each(batch, (_, code) => code.match(INCLUDE).join("\n"))}
    ${each(batch, (index, code) => `namespace listing${index} {\n${code.replace(INCLUDE, "")}\n}`)}
    #include <iostream>
    int main() {
      for (int index, rows, cols; std::cin >> index >> rows >> cols;) {
        std::vector<std::vector<int>> grid(rows, std::vector<int>(cols));
        for (auto& row : grid) for (int& room : row) std::cin >> room;
        ${each(batch, (index) => `if (index == ${index}) std::cout << listing${index}::Solution().calculateMinimumHP(grid) << "\\n";`)}
      }
    }`;
  const commands = [["c++", "-std=c++17", "-ftrapv", "main.cpp", "-o", "main.exe"], ["./main.exe"]];
  return execute("main.cpp", source, commands, asNumbers(batch)).map(fromLong);
}

function rust(batch) {
  const source = `${each(batch, (index, code) => `mod listing${index} { pub struct Solution;\n${code}\n}`)}
    fn main() {
      for line in std::io::stdin().lines() {
        let numbers: Vec<i32> = line.unwrap().split(' ').map(|n| n.parse().unwrap()).collect();
        let grid = numbers[3..].chunks(numbers[2] as usize).map(Vec::from).collect();
        match numbers[0] {
          ${each(batch, (index) => `${index} => println!("{}", listing${index}::Solution::calculate_minimum_hp(grid)),`)}
          _ => unreachable!(),
        }
      }
    }`;
  const commands = [["rustc", "--edition=2021", "-Dwarnings", "main.rs", "-o", "main.exe"], ["./main.exe"]];
  return execute("main.rs", source, commands, asNumbers(batch)).map(fromLong);
}

export const RUNNERS = {
  python: { programs: ["python3"], run: python },
  javascript: { programs: [], run: javascript },
  java: { programs: ["javac", "java"], run: java },
  cpp: { programs: ["c++"], run: cpp },
  rust: { programs: ["rustc"], run: rust },
};

/** Each call of each listing, with its arguments written as `literals` says for their types. */
const calls = (batch, literals, write) =>
  batch
    .flatMap(({ grids, signature }, index) =>
      grids.map((input) => {
        const values = input.map((value, place) => literals[signature.parameters[place].type](value));
        return write(index, signature.function, values);
      }),
    )
    .join("\n");

const inBraces = (value) => JSON.stringify(value).replaceAll("[", "{").replaceAll("]", "}");
const PLAIN = { int: String, text: JSON.stringify };

function javaFamily(batch) {
  const literals = {
    ...PLAIN,
    list: (list) => `new int[] ${inBraces(list)}`,
    grid: (grid) => `new int[][] ${inBraces(grid)}`,
    triangle: (rows) => `java.util.List.of(${rows.map((row) => `java.util.List.of(${row})`)})`,
  };
  const IMPORT = /^import .*/gm;
  const source = `${each(batch, (_, code) => code.match(IMPORT)?.join("\n") ?? "")}
    ${each(batch, (index, code) => code.replace(IMPORT, "").replace("class Solution", `class Solution${index}`))}
    class Main {
      public static void main(String[] args) {
        ${calls(batch, literals, (index, name, values) => `System.out.println(new Solution${index}().${name}(${values}));`)}
      }
    }`;
  return execute("Main.java", source, [
    ["javac", "Main.java"],
    ["java", "-cp", ".", "Main"],
  ]);
}

function cppFamily(batch, { mayOverflow = false } = {}) {
  const grid = (rows) =>
    `(grid = std::vector<std::vector<int>>${inBraces(rows).replace(/\{(?!\{)/g, "std::vector<int>{")})`;
  const literals = { ...PLAIN, list: (list) => `(list = ${inBraces(list)})`, grid, triangle: grid };
  const INCLUDE = /^#include .*/gm;
  const source = `${each(batch, (_, code) => code.match(INCLUDE).join("\n"))}
    ${each(batch, (index, code) => `namespace listing${index} {\n${code.replace(INCLUDE, "")}\n}`)}
    #include <iostream>
    int main() {
      std::vector<int> list;
      std::vector<std::vector<int>> grid;
      std::cout.precision(15);
      std::cout << std::boolalpha;
      ${calls(batch, literals, (index, name, values) => `std::cout << listing${index}::Solution().${name}(${values}) << "\\n";`)}
    }`;
  const overflow = mayOverflow ? "-fwrapv" : "-ftrapv";
  return execute("main.cpp", source, [["c++", "-std=c++17", overflow, "main.cpp", "-o", "main.exe"], ["./main.exe"]]);
}

/** For the listings of the related problems. */
export const FAMILY_RUNNERS = {
  python: RUNNERS.python,
  javascript: RUNNERS.javascript,
  java: { ...RUNNERS.java, run: javaFamily },
  cpp: { ...RUNNERS.cpp, run: cppFamily },
};
