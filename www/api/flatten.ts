/** A row may be an array or a typed array. */
type Row = readonly (number | null)[] | (ArrayBufferView & ArrayLike<number>);

/** Rows of values, with `null` for a wall. */
export type Rows = readonly Row[];

/** Values in reading order. This form has no walls. */
export interface FlatGrid {
  rows: number;
  cols: number;
  cells: Int32Array;
}

export type Grid = Rows | FlatGrid;

const WALL = -(2 ** 31);
const MOST_ROOMS = 4_000_000;

/**
 * Copies rows into one typed array, since reading them from wasm costs more than solving them.
 * Anything irregular is passed on untouched, for the core to say what is wrong with it.
 */
export function flatten(grid: Grid): unknown {
  if (!isRows(grid)) return grid;
  const [rows, cols] = [grid.length, grid[0].length];
  if (cols === 0 || rows * cols > MOST_ROOMS) return grid;
  const cells = new Int32Array(rows * cols);
  return copyRows(grid, 0, cells, cols) ? { rows, cols, cells, walled: true } : grid;
}

/**
 * Flattens a few rows at a time, since a whole grid's worth of new memory costs more than filling it.
 * Irregular rows come back past the limit, and the core then gives up on this way.
 */
export function bandsOf(grid: Rows, cols: number): (firstRow: number, length: number) => Int32Array {
  let cells = new Int32Array();
  return (firstRow, length) => {
    if (cells.length !== length) cells = new Int32Array(length);
    return copyRows(grid, firstRow, cells, cols) ? cells : cells.fill(WALL + 1);
  };
}

export function isRows(grid: Grid): grid is Rows & { 0: Rows[number] } {
  return Array.isArray(grid) && isRow(grid[0]);
}

const isRow = (row: unknown): row is Row => Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row);

/** Fills `cells` from `row` on, and says whether those rows were regular. */
function copyRows(grid: Rows, row: number, cells: Int32Array, cols: number): boolean {
  for (let first = 0; first < cells.length; first += cols) {
    const values = grid[row + first / cols];
    if (!isRow(values) || values.length !== cols || !copyRow(values, cells, first)) return false;
  }
  return true;
}

/** Says whether every value fitted. As a function of its own, it is optimised within the first few rows. */
function copyRow(values: ArrayLike<unknown>, cells: Int32Array, first: number): boolean {
  for (let col = 0; col < values.length; col++) {
    const value = values[col];
    if (typeof value === "number" && (value | 0) === value && value !== WALL) cells[first + col] = value;
    else if (value === null) cells[first + col] = WALL;
    else return false;
  }
  return true;
}
