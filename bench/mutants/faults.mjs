// Plants one fault at a time in a problem's shapes.
import { plantSlips } from "../code/slips.mjs";
import { FAMILIES } from "./shapes.mjs";

/**
 * @typedef {object} Mutant
 * @property {string} name
 * @property {string} source
 * @property {string} [equivalent] Why no input within the limits can show it.
 */

const INFINITIES = [10, 100, 200, 1000, 9999, 10_000, 10_001, 65_535, 100_000, 1_000_000];
/** @type {Record<string, [low: number, high: number]>} */
const TYPES = {
  Int8Array: [-128, 127],
  Int16Array: [-32_768, 32_767],
  Uint16Array: [0, 65_535],
  Float32Array: [-(2 ** 24), 2 ** 24],
  Int32Array: [-(2 ** 31), 2 ** 31 - 1],
};

/** @type {(shape: string, side: number, words?: Record<string, unknown>) => string} */
export const filled = (shape, side, words) =>
  shape.replace(
    /\b(INF|CELLS|SIDE|BASE)\b/g,
    (word) => `${{ INF: "Infinity", CELLS: "Float64Array", SIDE: side, BASE: side, ...words }[word]}`,
  );

/** @type {(problem: string) => Mutant[]} */
export function rareMutants(problem) {
  const {
    side,
    range,
    infinity = range[1],
    shapes,
    own,
  } = /** @type {import("./shapes.mjs").Family} */ (FAMILIES[problem]);
  /** @type {[word: string, value: unknown, equivalent?: string | false][]} */
  const words = [];
  for (const value of INFINITIES) words.push(["INF", value, value > infinity && "no real value reaches it"]);
  for (const [type, [low, high]] of Object.entries(TYPES))
    words.push(["CELLS", type, low <= range[0] && high >= range[1] && "every real value fits"]);
  for (const length of [side - 1, side >> 1]) words.push(["SIDE", length]);
  for (const base of [10, side >> 1, side - 1]) words.push(["BASE", base]);
  return shapes.flatMap((shape, index) => {
    const title = `${problem}, shape ${index + 1}`;
    const joined = shape.replace(
      /const key = (.*);/,
      (_, key) => `const key = "" + ${key.match(/\b[ijk]\b/g).join(" + ")};`,
    );
    const changes = [["key", shape, joined], ...own].filter(([, from, to]) => shape.includes(from) && from !== to);
    return [
      ...words
        .filter(([word]) => shape.includes(word))
        .map(([word, value, equivalent]) => ({
          name: `${title}: ${word} is ${value}`,
          source: filled(shape, side, { [word]: value }),
          equivalent: equivalent || undefined,
        })),
      ...changes.map(([kind, from, to]) => ({
        name: `${title}: ${kind}, ${from === shape ? "digits joined" : to}`,
        source: filled(shape.replace(from, to), side),
      })),
    ];
  });
}

/**
 * The changed operators and constants. A changed comparison is left out, since it often only breaks a tie.
 * @type {(problem: string) => Mutant[]}
 */
export function usualMutants(problem) {
  const { side = 0, shapes = [] } = FAMILIES[problem] ?? {};
  return shapes.flatMap((shape, index) =>
    plantSlips(filled(shape, side))
      .filter(({ kind }) => kind !== "comparison")
      .map(({ line, source }) => ({
        name: `${problem}, shape ${index + 1}: ${source.split("\n")[line - 1]?.trim()}`,
        source,
      })),
  );
}
