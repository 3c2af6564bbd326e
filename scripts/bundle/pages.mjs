import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "cheerio";
import { out } from "./esbuild.mjs";

/**
 * Parses a page of `dist/`, lets `edit` change its elements, and writes it back.
 * @type {(file: string, edit: (select: import("cheerio").CheerioAPI) => void) => void}
 */
export function editPage(file, edit) {
  const path = join(out, file);
  const select = load(readFileSync(path, "utf8"));
  edit(select);
  writeFileSync(path, select.html());
}
