// Colours one line of a listing. No listing has a comment or a string that spans lines.
import { html } from "lit-html";

const KEYWORDS =
  "and break class const continue def elif else false False fn for from function if impl import in is lambda let mut " +
  "namespace None nonlocal not null of or pub public return static final true True using while " +
  "int long bool boolean double i32 i64 include";
const KINDS = ["comment", "string", "number", "keyword"];

/** One group for each of `KINDS`. Any other text is taken a word at a time. */
const tokens = (comment: string, keywords: string): RegExp =>
  new RegExp(
    String.raw`(${comment}.*)|("[^"]*"|'[^']*')|(\d\w*|(?:inf|Infinity)\b)|((?:${keywords.replaceAll(" ", "|")})\b)|\w+|\s+|.`,
    "g",
  );
const [PYTHON, OTHERS] = [tokens("#", KEYWORDS), tokens("//", `${KEYWORDS} new`)];

export function highlight(code: string, language: string): unknown[] {
  return Array.from(code.matchAll(language === "python" ? PYTHON : OTHERS), ([text, ...groups]) => {
    const kind = KINDS[groups.findIndex(Boolean)];
    return kind ? html`<span class=${kind}>${text}</span>` : text;
  });
}
