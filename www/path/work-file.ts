/** The file of Download my work and Load my work. `docs/formats.md` describes it. */

import { problems } from "../../pkg/dungeon-game.js";
import type { Achievement, Language } from "../../pkg/judge.js";
import { isLanguage, LANGUAGES } from "../code/languages.js";
import { Drafts } from "../code/tab/drafts.js";
import { type Entry, History, isEntry, isTime } from "../code/tab/history.js";
import { attemptName, isAttempt } from "../code/tab/study.js";
import { allEarned, earn, MARKS, timeOf } from "../element/marks.js";
import { savedWorkOf } from "../element/saved-work.js";
import type { Session } from "../element/session.js";
import { parseSaved } from "../element/storage.js";

const FORMAT = "dungeon-game-work";
const VERSION = 1;
const MOST_BYTES = 20_000_000;

interface Mark {
  problem: string;
  mark: Achievement | "shown";
  time: number;
}

interface Code {
  problem: string;
  language: Language;
  /** The text in the editor. Its time is 0 if that is not known. */
  draft?: Entry;
  history: Entry[];
}

const problemIds = (): string[] => [...problems().map(({ id }) => id), "any"];

function codeOf(session: Session, drafts: Drafts, problem: string, language: Language): Code {
  const saved = savedWorkOf(session);
  const text = drafts.read(problem, language);
  const draft = text?.trim() ? { text, time: drafts.timeOf(problem, language) } : undefined;
  const history = History.of(saved, problem, language).entries;
  // An attempt belongs to its browser and its clock, but its text must not be lost.
  const attempt = parseSaved(saved.read(attemptName(problem)));
  const attempted = isAttempt(attempt) && attempt.texts[language];
  if (attempted) history.unshift({ text: attempted, time: attempt.begun });
  return { problem, language, draft, history };
}

export function saveWork(session: Session): string {
  const drafts = new Drafts(savedWorkOf(session));
  const languages = Object.keys(LANGUAGES).filter(isLanguage);
  const shown = problemIds().map(
    (problem): Mark => ({ problem, mark: "shown", time: timeOf(session, problem, "shown") }),
  );
  const marks = [...allEarned(session), ...shown.filter(({ time }) => time > 0)];
  const code = problemIds()
    .flatMap((problem) => languages.map((language) => codeOf(session, drafts, problem, language)))
    .filter(({ draft, history }) => draft || history.length > 0);
  return JSON.stringify({ format: FORMAT, version: VERSION, marks, code }, null, 1);
}

function isMark(value: unknown): value is Mark {
  const { problem, mark, time } = Object(value);
  return problemIds().includes(problem) && [...MARKS, "shown"].includes(mark) && isTime(time);
}

function isCode(value: unknown): value is Code {
  const { problem, language, draft, history } = Object(value);
  const hasEntries = Array.isArray(history) && history.every(isEntry) && (draft === undefined || isEntry(draft));
  return problemIds().includes(problem) && isLanguage(language) && hasEntries;
}

/** The whole file is checked before anything is changed. Gives the cause if it is refused. */
function read(text: string): { marks: Mark[]; code: Code[] } | string {
  const { format, version, marks, code } = Object(parseSaved(text));
  if (format !== FORMAT)
    return text.includes(FORMAT) ? "This file is damaged." : "This file is not from Download my work.";
  if (version > VERSION) return "This file is from a later version of the Dungeon Game.";
  const isWhole = Array.isArray(marks) && marks.every(isMark) && Array.isArray(code) && code.every(isCode);
  return version === VERSION && isWhole ? { marks, code } : "This file is damaged.";
}

/** The newer of two drafts stays in the editor, and the other goes to History. Says whether all was saved. */
function mergeCode(session: Session, drafts: Drafts, { problem, language, draft, history }: Code): boolean {
  const own = { text: drafts.read(problem, language) ?? "", time: drafts.timeOf(problem, language) };
  // A draft whose time is not known may be the newer one.
  const replaces = draft && (!own.text.trim() || (own.time > 0 && draft.time > own.time));
  const other = replaces ? own : draft;
  // It is dated now, so that a long History does not drop it at once.
  const setAside = other?.text.trim() && own.text !== draft?.text ? [{ text: other.text, time: Date.now() }] : [];
  const kept = History.of(savedWorkOf(session), problem, language);
  kept.merge([...history, ...setAside]);
  if (replaces && (kept.isSaved || setAside.length === 0)) drafts.write(problem, language, draft.text, draft.time);
  return kept.isSaved;
}

export async function loadWork(session: Session, file: File): Promise<{ text: string; isError: boolean }> {
  const work =
    file.size > MOST_BYTES
      ? "This file is too large: the limit is 20 MB."
      : await file.text().then(read, () => "This file could not be read.");
  if (typeof work === "string") return { text: `${work} Nothing was changed.`, isError: true };
  const saved = savedWorkOf(session);
  const drafts = new Drafts(saved);
  for (const { problem, mark, time } of work.marks) earn(session, problem, mark, Math.min(time, Date.now()));
  const isSaved = work.code.map((code) => mergeCode(session, drafts, code)).every(Boolean) && !saved.failure;
  return isSaved
    ? {
        text: "Your work is loaded. Where both had code, the newer is in the editor and the other is in History.",
        isError: false,
      }
    : { text: "This browser could not save all of it. Keep the file.", isError: true };
}
