// Plants one slip at a time in a correct solution, by rules that suit any of the languages.

/**
 * @typedef {object} Slip
 * @property {string} kind
 * @property {number} line
 * @property {string} source The whole solution, with the slip.
 * @property {number[]} feeds The lines on which it may be blamed. There are none if it comes after the last write.
 */

/** @type {Record<string, string>} */
const OPPOSITE = { min: "max", max: "min", "+": "-", "-": "+", 0: "1", 1: "0" };

/** @type {[kind: string, pattern: RegExp, replace: (match: string[]) => string | undefined][]} */
const RULES = [
  ["min for max", /\b(min|max)(?=\()/g, ([name = ""]) => OPPOSITE[name]],
  ["sign", /(?<= )[-+](?= \w+\[)/g, ([sign = ""]) => OPPOSITE[sign]],
  [
    "constant",
    /(?<=\b(?:min|max)\(|[^<>=!]= |\? |return |, (?=1 - ))[01]\b(?!.*(?:\+\+|--))/g,
    ([it = ""]) => OPPOSITE[it],
  ],
  ["index", /\b([ijkrc]|row|col) \+ 1(?=[\],)])/g, ([, name]) => name],
  ["loop order", /reversed\((range\(\w+\))\)/g, ([, range]) => range],
  ["loop order", /range\(([^,()]+), -1, -1\)/g, ([, last]) => `range(${last} + 1)`],
  [
    "loop order",
    /(\w+) = ([^;]+); \1 >= 0; (?:\1--|--\1)/g,
    ([, name, last]) => `${name} = 0; ${name} <= ${last}; ${name}++`,
  ],
];

const STORES = /\] = /;
/** A write of something worked out, or a recursive function's result. A border's constant is not one. */
const COMPUTES = /(\] = |\breturn\b).*(\b(min|max)\(|[-+] \w+\[|\? )|\] = [a-z]\w*;?$/;

/**
 * Spells the other ways to write to a table as `table[key] = `, which the patterns above know: `+=`, `set` and `put`,
 * and C++'s `at` and references.
 * @type {(source: string) => string}
 */
function withPlainWrites(source) {
  const references = [...source.matchAll(/& (\w+) = \w+\[/g)].map(([, name]) => name);
  return source
    .replace(/\.at\(([^()]*)\)/g, "[$1]")
    .replace(/\.(?:set|put)\((.*?), (.*)\)/g, "[$1] = $2")
    .replace(/\] [-+]= /g, "] = ")
    .replace(/^ *(\w+) = /gm, (text, name) => (references.includes(name) ? "table[key] = " : text));
}

/**
 * A slip feeds the first computing write at or after its line. On a line that stores a value, it also feeds that.
 * @type {(lines: string[], index: number) => number[]}
 */
function fedWrites(lines, index) {
  const next = lines.findIndex((text, at) => at >= index && COMPUTES.test(text) && !/^\s*return 1 - /.test(text));
  return next < 0 ? [] : [next + 1, ...(STORES.test(lines[index] ?? "") ? [index + 1] : [])];
}

/** @type {(source: string) => Slip[]} */
export function plantSlips(source) {
  const lines = source.split("\n");
  const plain = withPlainWrites(source).split("\n");
  return lines.flatMap((text, index) =>
    RULES.flatMap(([kind, pattern, replace]) =>
      [...text.matchAll(pattern)].map((match) => {
        const changed = text.slice(0, match.index) + replace(match) + text.slice(match.index + match[0].length);
        return { kind, line: index + 1, source: lines.with(index, changed).join("\n"), feeds: fedWrites(plain, index) };
      }),
    ),
  );
}
