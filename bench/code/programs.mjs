// The programs that the benchmark checks. `docs/performance.md` says where each set comes from.
import { readdirSync, readFileSync } from "node:fs";
import { PROBLEMS } from "./problems.mjs";
import { plantSlips } from "./slips.mjs";

/** @typedef {import("./languages.mjs").Program} Program */
/** @typedef {Program & { lines: number[] }} Slipped `lines` are those that were changed. */

/** @type {(name: string) => any[]} */
const casesIn = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, "utf8"));

/** @type {Record<string, string>} */
const ENDINGS = { python: "py", javascript: "js", cpp: "cpp", java: "java" };

/**
 * Many shapes for the dungeon, and one for each other problem.
 * @type {(language: string) => Program[]}
 */
export function correctPrograms(language) {
  const folder = `bench/solutions/${language}`;
  const dungeon = readdirSync(folder).map((name) => ({ problem: "dungeon", path: `${folder}/${name}` }));
  const related = PROBLEMS.slice(1).flatMap((problem) =>
    ENDINGS[language] ? { problem, path: `listings/family/${problem}.${ENDINGS[language]}` } : [],
  );
  return [...dungeon, ...related].map(({ problem, path }) => ({
    name: path,
    problem,
    language,
    source: readFileSync(path, "utf8"),
  }));
}

/** @type {(file: string, ...groups: string[]) => Slipped[]} */
export const inGroups = (file, ...groups) => casesIn(file).filter(({ group }) => groups.includes(group));

/** @type {(language: string) => Slipped[]} */
export const mechanicalSlips = (language) =>
  correctPrograms(language).flatMap((program) =>
    plantSlips(program.source).map(({ kind, line, source }) => ({
      ...program,
      name: `${program.name}, ${kind}`,
      source,
      lines: [line],
    })),
  );

/** @type {(file: string) => Slipped[]} */
export const writtenSlips = (file) =>
  casesIn(file).flatMap(({ slips, ...program }) =>
    slips.map((/** @type {{ from: string, to: string }} */ { from, to }) => ({
      ...program,
      source: program.source.replace(from, () => to),
      lines: [program.source.split(from)[0].split("\n").length],
    })),
  );
