/** Reads the numbers in the line that a runner prints. `report.ts` describes it. */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const INT_MAX = 2 ** 31 - 1;
/** The codes below those of the whole numbers. */
const [NOTHING, DECIMAL, LARGEST_INT] = [0, 1, 2];

/** Eight hexadecimal digits. The runners work it out in the same way. */
export function checksum(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 131 + text.charCodeAt(at)) % INT_MAX;
  return sum.toString(16).padStart(8, "0");
}

/** Reads packed text from its start. Reading past the end throws a `RangeError`. */
export class Unpacker {
  #at = 0;

  constructor(private readonly packed: string) {}

  count(): number {
    for (let [count, scale] = [0, 1]; this.#at < this.packed.length; scale *= 32) {
      const digit = DIGITS.indexOf(this.packed.charAt(this.#at++));
      count += (digit % 32) * scale;
      if (digit < 32) return count;
    }
    throw new RangeError("The packed text ends too soon");
  }

  list<Item>(read: () => Item): Item[] {
    const items = [];
    for (let left = this.count(); left > 0; left--) items.push(read());
    return items;
  }

  text(): string {
    return new TextDecoder().decode(new Uint8Array(this.list(() => this.count())));
  }

  /** NaN stands for anything that is not a number. */
  number(): number {
    const code = this.count();
    if (code === NOTHING) return Number.NaN;
    if (code === DECIMAL) return Number(this.text());
    if (code === LARGEST_INT) return INT_MAX;
    return code % 2 ? (code - 3) / 2 : (2 - code) / 2;
  }

  numbers(): number[] {
    return this.list(() => this.number());
  }
}
