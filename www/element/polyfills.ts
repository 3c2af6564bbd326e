/** The methods that we use and the oldest supported browsers lack. Newer browsers keep their own. */

function supply(owner: object, name: string, method: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value: method, writable: true, configurable: true });
}

type Test = (item: unknown, index: number) => unknown;

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

function findLastIndex(this: unknown[], test: Test): number {
  let index = this.length - 1;
  while (index >= 0 && !test(this[index], index)) index--;
  return index;
}

function findLast(this: unknown[], test: Test): unknown {
  return this[findLastIndex.call(this, test)];
}

/** With one radius for all four corners. */
function roundRect(this: CanvasPath, x: number, y: number, width: number, height: number, radius = 0): void {
  const [right, bottom, fitting] = [x + width, y + height, Math.max(0, Math.min(radius, width / 2, height / 2))];
  this.moveTo(x + fitting, y);
  this.arcTo(right, y, right, bottom, fitting);
  this.arcTo(right, bottom, x, bottom, fitting);
  this.arcTo(x, bottom, x, y, fitting);
  this.arcTo(x, y, right, y, fitting);
  this.closePath();
}

export function supplyMissingMethods(): void {
  for (const type of [Array, String]) supply(type.prototype, "at", at);
  supply(Array.prototype, "findLast", findLast);
  supply(Array.prototype, "findLastIndex", findLastIndex);
  supply(
    Object,
    "hasOwn",
    (object: object, name: string) => Object.getOwnPropertyDescriptor(object, name) !== undefined,
  );
  if (globalThis.CanvasRenderingContext2D) supply(CanvasRenderingContext2D.prototype, "roundRect", roundRect);
}
