import { PRINT_LIMIT } from "../sandbox/messages.js";

/** A value as a console shows it. Unlike JSON, this keeps `Infinity` and `undefined`. */
export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 3) return "…";
  const isList = Symbol.iterator in value;
  const parts: string[] = [];
  let length = 0;
  for (const item of isList ? (value as Iterable<unknown>) : Object.entries(value)) {
    const [key, field] = isList ? [] : (item as [string, unknown]);
    const part = isList ? inspect(item, depth + 1) : `${key}: ${inspect(field, depth + 1)}`;
    parts.push(part);
    length += part.length;
    if (length > PRINT_LIMIT) break;
  }
  return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}

/** What one call prints. Once it is full, printing costs nothing. */
export class Output {
  text = "";
  full = false;

  clear(): void {
    this.text = "";
    this.full = false;
  }

  write = (text: unknown): void => {
    if (this.full) return;
    this.text += text;
    this.full = this.text.length > PRINT_LIMIT;
    if (this.full) this.text = `${this.text.slice(0, PRINT_LIMIT)}…`;
  };

  log = (...values: unknown[]): void => {
    if (this.full) return;
    this.write(`${values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ")}\n`);
  };
}
