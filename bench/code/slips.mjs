// Plants one slip at a time in a correct solution, by rules that suit any of the languages.

/**
 * @typedef {object} Slip
 * @property {string} kind
 * @property {number} line
 * @property {string} source The whole solution, with the slip.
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
  ["index", /\b([ijkrc]|row|col) - 1(?=[\],)])/g, ([, name]) => name],
  ["comparison", /(?<= )(<=?|>=?)(?= )/g, ([sign = ""]) => (sign.length === 1 ? `${sign}=` : sign[0])],
  ["loop order", /reversed\((range\(\w+\))\)/g, ([, range]) => range],
  ["loop order", /range\(([^,()]+), -1, -1\)/g, ([, last]) => `range(${last} + 1)`],
  [
    "loop order",
    /(\w+) = ([^;]+); \1 >= 0; (?:\1--|--\1)/g,
    ([, name, last]) => `${name} = 0; ${name} <= ${last}; ${name}++`,
  ],
];

/** @type {(source: string) => Slip[]} */
export function plantSlips(source) {
  const lines = source.split("\n");
  return lines.flatMap((text, index) =>
    RULES.flatMap(([kind, pattern, replace]) =>
      [...text.matchAll(pattern)].map((match) => {
        const changed = text.slice(0, match.index) + replace(match) + text.slice(match.index + match[0].length);
        return { kind, line: index + 1, source: lines.with(index, changed).join("\n") };
      }),
    ),
  );
}
