import { compiledAdapter } from "#compiled";
import type { Language, Signature } from "../../pkg/judge.js";
import type { Adapter } from "./adapter.js";

interface Definition {
  title: string;
  adapter(): Promise<{ adapter: Adapter }>;
  /** The longest search for a repair. */
  searchSeconds: number;
  /** How the language writes each type of a signature. */
  types: Record<"int" | "float" | "bool" | "text" | "list" | "grid" | "triangle", string>;
  /** The empty solution, as LeetCode has it. */
  starter(name: string, parameters: [name: string, type: string][], returns: string): string;
}

const nameFirst = (parameters: string[][]): string => parameters.map(([name, type]) => `${name}: ${type}`).join(", ");
const typeFirst = (parameters: string[][]): string => parameters.map(([name, type]) => `${type} ${name}`).join(", ");
const SCRIPT_TYPES = {
  int: "number",
  float: "number",
  bool: "boolean",
  text: "string",
  list: "number[]",
  grid: "number[][]",
  triangle: "number[][]",
};

export const LANGUAGES: Record<Language, Definition> = {
  python: {
    title: "Python",
    adapter: () => import("./python/adapter.js"),
    searchSeconds: 15,
    types: {
      int: "int",
      float: "float",
      bool: "bool",
      text: "str",
      list: "List[int]",
      grid: "List[List[int]]",
      triangle: "List[List[int]]",
    },
    starter: (name, parameters, returns) =>
      `class Solution:\n    def ${name}(self, ${nameFirst(parameters)}) -> ${returns}:\n        pass\n`,
  },
  javascript: {
    title: "JavaScript",
    adapter: () => import("./javascript/adapter.js"),
    searchSeconds: 15,
    types: SCRIPT_TYPES,
    starter: (name, parameters) => `var ${name} = function (${parameters.map(([it]) => it).join(", ")}) {\n  \n};\n`,
  },
  typescript: {
    title: "TypeScript",
    adapter: () => import("./typescript/adapter.js"),
    searchSeconds: 15,
    types: SCRIPT_TYPES,
    starter: (name, parameters, returns) => `function ${name}(${nameFirst(parameters)}): ${returns} {\n  \n}\n`,
  },
  cpp: {
    title: "C++",
    adapter: compiledAdapter,
    searchSeconds: 60,
    types: {
      int: "int",
      float: "double",
      bool: "bool",
      text: "string",
      list: "vector<int>&",
      grid: "vector<vector<int>>&",
      triangle: "vector<vector<int>>&",
    },
    starter: (name, parameters, returns) =>
      `class Solution {\npublic:\n    ${returns} ${name}(${typeFirst(parameters)}) {\n        \n    }\n};\n`,
  },
  java: {
    title: "Java",
    adapter: compiledAdapter,
    searchSeconds: 60,
    types: {
      int: "int",
      float: "double",
      bool: "boolean",
      text: "String",
      list: "int[]",
      grid: "int[][]",
      triangle: "List<List<Integer>>",
    },
    starter: (name, parameters, returns) =>
      `class Solution {\n    public ${returns} ${name}(${typeFirst(parameters)}) {\n        \n    }\n}\n`,
  },
};

export const isLanguage = (text: unknown): text is Language => Object.keys(LANGUAGES).includes(text as string);

export function starter(language: Language, signature: Signature): string {
  const { types, starter } = LANGUAGES[language];
  const parameters = signature.parameters.map(({ name, type }): [string, string] => [name, types[type]]);
  return starter(signature.function, parameters, types[signature.returns]);
}
