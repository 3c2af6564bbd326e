import type { Language } from "../../../pkg/judge.js";
import { recognise } from "../../element/input/recognise.js";
import { anyProblem } from "../../element/panels/my-code-state.js";
import { choose } from "../../element/panels/widgets.js";
import type { SavedWork } from "../../element/saved-work.js";
import type { Session } from "../../element/session.js";
import type { StoreFailure } from "../../element/storage.js";
import { chosenProblem, clearBoard } from "../check.js";
import { isLanguage, LANGUAGES, starter } from "../languages.js";
import { Drafts } from "./drafts.js";
import { type Entry, History } from "./history.js";
import { definesClass, definesSolution, problemsIn, signatureOf } from "./solutions.js";
import type { Study } from "./study.js";

/** Replacing fewer characters than this is ordinary typing. */
const SHORTEST_REPLACED = 20;

/** Whether one edit takes away most of a text, as typing does after Select all. */
function removesMost(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const removed = before.length - start - end;
  return removed >= SHORTEST_REPLACED && removed > before.length / 2;
}

const starterOf = (problem: string, language: Language): string =>
  problem === "any" ? "" : starter(language, signatureOf(problem));

/** The code in the editor, and its language. No text leaves the editor as a whole without going to the history. */
export class Source {
  readonly #drafts: Drafts;
  #language: Language;
  /** The place whose code was last replaced, until the learner has looked at the history. */
  replacedAt?: string;

  constructor(
    private readonly session: Session,
    private readonly saved: SavedWork,
    private readonly study: Study,
  ) {
    this.#drafts = new Drafts(saved);
    const asked = session.view.settings.language;
    const usual = session.root.host.hasAttribute("runtimes") ? "python" : "javascript";
    this.#language = this.#drafts.lastLanguage ?? (isLanguage(asked) ? asked : usual);
    session.state(anyProblem).under ??= saved.read("code:any") || undefined;
    study.adoptClock({ [this.#language]: this.#drafts.read("dungeon", this.#language) });
  }

  get language(): Language {
    return this.#language;
  }

  set language(language: Language) {
    this.#language = language;
    this.#drafts.lastLanguage = language;
  }

  /** Names the problem and the language that are open. */
  get place(): string {
    return `${chosenProblem(this.session)} ${this.#language}`;
  }

  get text(): string {
    return this.textIn(this.#language);
  }

  /** An attempt to solve it cold has texts of its own, so no earlier code shows in any language. */
  textIn(language: Language): string {
    const problem = chosenProblem(this.session);
    const text = this.study.isCold ? this.study.texts[language] : this.#drafts.read(problem, language);
    return text ?? starterOf(problem, language);
  }

  get #starter(): string {
    return starterOf(chosenProblem(this.session), this.#language);
  }

  get history(): History {
    return this.#historyIn(this.#language);
  }

  #historyIn(language: Language): History {
    return History.of(this.saved, chosenProblem(this.session), language);
  }

  /** Why some code will not outlast the page, if that is so. */
  get failure(): StoreFailure | undefined {
    const isSaved = History.all(this.saved).every((history) => history.isSaved);
    return this.saved.failure ?? (isSaved ? undefined : "full");
  }

  removeFromHistory(text: string): void {
    this.history.remove(text);
    for (const history of History.all(this.saved)) history.save();
  }

  isBeforeAttempt({ time }: Entry): boolean {
    return this.study.isCold && time <= this.study.begun;
  }

  /** Takes an edit of the text that was `shown`. A tab that was asleep may not have shown the newest one. */
  edit(text: string, shown: string): void {
    if (shown !== this.text || removesMost(shown, text)) this.replace(text);
    else this.#write(text);
  }

  replace(text: string): void {
    if (text !== this.text) this.#keepInHistory();
    this.#write(text);
    // If the storage was full, a shorter draft may have made room.
    this.history.save();
  }

  /** Takes a whole solution, in the language that it is written in. */
  adopt(text: string): void {
    this.language = this.languageOf(text);
    this.replace(text);
  }

  #keepInHistory(): void {
    if (!this.text.trim() || this.text === this.#starter) return;
    this.history.keep(this.text);
    this.replacedAt = this.place;
  }

  #write(text: string): void {
    this.#drafts.lastLanguage = this.#language;
    if (this.study.isCold) this.study.write(this.#language, text);
    else this.#drafts.write(chosenProblem(this.session), this.#language, text);
  }

  beginAttempt(): void {
    this.#keepInHistory();
    this.study.begin();
  }

  /** What was written in the attempt stays in the editor. Where nothing was, the earlier code is back. */
  endAttempt(): void {
    const problem = chosenProblem(this.session);
    for (const language of Object.keys(LANGUAGES).filter(isLanguage)) {
      const text = this.textIn(language);
      if (!text.trim() || text === starterOf(problem, language)) continue;
      const draft = this.#drafts.read(problem, language);
      if (draft && draft !== text) this.#historyIn(language).keep(draft);
      this.#drafts.write(problem, language, text);
    }
    this.study.end();
  }

  /** Whether a paste is a whole solution that cannot stand beside `rest`, the code that it would leave in the editor. */
  isReplacedBy(pasted: string, rest: string): boolean {
    if (definesClass(pasted) && definesClass(rest)) return true;
    if (!definesSolution(pasted)) return !rest.trim() && this.languageOf(pasted) !== this.#language;
    return !rest.trim() || definesSolution(rest) || this.languageOf(pasted) !== this.#language;
  }

  /** The other problems whose function the code has, if it does not have this problem's. */
  get intendedProblems(): { id: string; title: string }[] {
    return this.#intendedBy(this.text);
  }

  #intendedBy(text: string): { id: string; title: string }[] {
    const named = chosenProblem(this.session) === "any" ? [] : problemsIn(text);
    return named.some(({ id }) => id === chosenProblem(this.session)) ? [] : named;
  }

  /** Opens one of our problems, or "any". */
  open(problem: string): void {
    const under = problem === "any" ? this.session.problemId : undefined;
    this.session.state(anyProblem).under = under;
    this.saved.write("code:any", under ?? "");
    if (!under) choose(this.session, "problem", problem);
    clearBoard(this.session);
  }

  /** What the learner has typed for "any" problem. */
  field(name: "input" | "expected"): string {
    return this.saved.read(`code:any:${name}`) ?? "";
  }

  keepField(name: "input" | "expected", text: string): void {
    this.saved.write(`code:any:${name}`, text);
  }

  /** Opens another problem with this code. The problem that is left gets back its own latest code. */
  moveTo(problem: string): void {
    const { text } = this;
    const isOwn = (entry: Entry): boolean =>
      !this.isBeforeAttempt(entry) && entry.text !== text && this.#intendedBy(entry.text).length === 0;
    this.replace(this.history.entries.find(isOwn)?.text ?? this.#starter);
    this.open(problem);
    this.adopt(text);
  }

  languageOf(text: string): Language {
    const language = recognise(text) ?? this.#language;
    // JavaScript is also TypeScript.
    return language === "javascript" && this.#language === "typescript" ? "typescript" : language;
  }
}
