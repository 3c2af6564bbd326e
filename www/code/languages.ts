import { compiledAdapter } from "#compiled";
import type { Language, Signature } from "../../pkg/dungeon-game.js";
import type { Adapter } from "./adapter.js";

interface Definition {
  title: string;
  adapter(): Promise<{ adapter: Adapter }>;
  /** How the language writes each type of a signature. A triangle is written like a grid, unless it has its own type. */
  types: { grid: string; triangle?: string; int: string; float: string };
  /** The empty solution, as LeetCode has it. */
  starter(name: string, parameters: [name: string, type: string][], returns: string): string;
}

const nameFirst = (parameters: string[][]): string => parameters.map(([name, type]) => `${name}: ${type}`).join(", ");
const typeFirst = (parameters: string[][]): string => parameters.map(([name, type]) => `${type} ${name}`).join(", ");
const SCRIPT_TYPES = { grid: "number[][]", int: "number", float: "number" };

export const LANGUAGES: Record<Language, Definition> = {
  python: {
    title: "Python",
    adapter: () => import("./python/adapter.js"),
    types: { grid: "List[List[int]]", int: "int", float: "float" },
    starter: (name, parameters, returns) =>
      `class Solution:\n    def ${name}(self, ${nameFirst(parameters)}) -> ${returns}:\n        pass\n`,
  },
  javascript: {
    title: "JavaScript",
    adapter: () => import("./javascript/adapter.js"),
    types: SCRIPT_TYPES,
    starter: (name, parameters) => `var ${name} = function (${parameters.map(([it]) => it).join(", ")}) {\n  \n};\n`,
  },
  typescript: {
    title: "TypeScript",
    adapter: () => import("./typescript/adapter.js"),
    types: SCRIPT_TYPES,
    starter: (name, parameters, returns) => `function ${name}(${nameFirst(parameters)}): ${returns} {\n  \n}\n`,
  },
  cpp: {
    title: "C++",
    adapter: compiledAdapter,
    types: { grid: "vector<vector<int>>&", int: "int", float: "double" },
    starter: (name, parameters, returns) =>
      `class Solution {\npublic:\n    ${returns} ${name}(${typeFirst(parameters)}) {\n        \n    }\n};\n`,
  },
  java: {
    title: "Java",
    adapter: compiledAdapter,
    types: { grid: "int[][]", triangle: "List<List<Integer>>", int: "int", float: "double" },
    starter: (name, parameters, returns) =>
      `class Solution {\n    public ${returns} ${name}(${typeFirst(parameters)}) {\n        \n    }\n}\n`,
  },
};

export const isLanguage = (text: unknown): text is Language => Object.keys(LANGUAGES).includes(text as string);

export function starter(language: Language, signature: Signature): string {
  const { types, starter } = LANGUAGES[language];
  const parameters = signature.parameters.map(({ name, type }): [string, string] => [name, types[type] ?? types.grid]);
  return starter(signature.function, parameters, types[signature.returns]);
}
