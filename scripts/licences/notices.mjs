// Writes notices as plain text: a list of the works, and then each licence text once.
import { readFileSync } from "node:fs";

/** @typedef {import("./works.mjs").Work} Work */

export const NOTICES = "THIRD-PARTY-NOTICES.txt";

const RULE = "=".repeat(80);

/** @type {(work: Work) => string} */
export const titleOf = ({ name, version }) => (version ? `${name} ${version}` : name);

/** @type {(works: Work[]) => Work[]} */
export const distinct = (works) => [...new Map(works.map((work) => [titleOf(work), work])).values()];

/** @type {(works: Work[]) => string[]} */
function licenceTexts(works) {
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  for (const work of works) {
    for (const written of work.texts) {
      const text = written.replaceAll("\r\n", "\n").replace(/^\n+/, "").trimEnd();
      titlesByText.set(text, [...(titlesByText.get(text) ?? []), titleOf(work)]);
    }
  }
  return [...titlesByText].map(([text, titles]) => `${RULE}\n${titles.join("\n")}\n${RULE}\n\n${text}`);
}

/**
 * `sections` has the works under each heading.
 * @type {(sections: Record<string, Work[]>) => string}
 */
export function noticesText(sections) {
  const lists = Object.entries(sections).map(([heading, works]) => {
    const lines = distinct(works).map((work) => `- ${titleOf(work)} (${work.licence})\n  ${work.source}`);
    return `${heading}\n\n${lines.join("\n")}`;
  });
  const own = { name: "Dungeon Game", licence: "MIT", source: "", texts: [readFileSync("LICENSE", "utf8")] };
  const paragraphs = [
    "THIRD-PARTY NOTICES",
    "Dungeon Game includes the work of others. Each work is listed with its licence\n" +
      "and the address of its source code. The licence texts follow the list.",
    ...lists,
    ...licenceTexts([own, ...distinct(Object.values(sections).flat())]),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

/**
 * The byte-order mark tells a browser the charset, which most servers do not give for a text file.
 * @type {(notices: string) => string}
 */
export const asFile = (notices) => `\ufeff${notices}`;

/**
 * A comment that minifiers keep. It is ASCII, and can end neither itself nor the `<script>` around it.
 * @type {(notices: string) => string}
 */
export function asComment(notices) {
  const ascii = notices.replaceAll("©", "(c)").replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);
  return `/*!\n${ascii.replace(/\*(?=\/)|<(?=\/script|!--)/gi, "$& ")}*/\n`;
}
