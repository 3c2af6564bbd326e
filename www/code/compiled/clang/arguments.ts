/** An input as the numbers that `in-page.cpp` reads. */

type Argument = number | string | number[] | number[][];

/** As `Rows` in `recorder.hpp`. */
function rowsOf(argument: Argument): number[][] {
  if (typeof argument === "number") return [[argument]];
  if (typeof argument === "string") return [[...new TextEncoder().encode(argument)]];
  return Array.isArray(argument[0]) ? (argument as number[][]) : [argument as number[]];
}

/** Each list is its length and then its items: the arguments, the rows of each, and the values of each row. */
export function numbersOf(input: string): number[] {
  const all = (JSON.parse(input) as Argument[]).map(rowsOf);
  const numbers = all.flatMap((rows) => [rows.length, ...rows.flatMap((row) => [row.length, ...row])]);
  return [all.length, ...numbers];
}
