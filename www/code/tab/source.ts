import { type Language, problems, type Signature } from "../../../pkg/dungeon-game.js";
import { isSolution, recognise } from "../../element/input/recognise.js";
import { choose } from "../../element/panels/widgets.js";
import type { Session } from "../../element/session.js";
import { newJudge, problemOf } from "../check.js";
import { isLanguage, starter } from "../languages.js";
import { Drafts } from "./drafts.js";

const signatures = new Map<string, Signature>();

function signatureOf(problem: string): Signature {
  let signature = signatures.get(problem);
  if (!signature) {
    const judge = newJudge({ language: "javascript", problem });
    signature = judge.signature();
    judge.free();
    signatures.set(problem, signature);
  }
  return signature;
}

/** The problems whose function this text names. */
const problemsIn = (text: string): { id: string; title: string }[] =>
  problems().filter(({ id }) => new RegExp(`\\b${signatureOf(id).function}\\b`).test(text));

/** The code in the editor, and its language. */
export class Source {
  readonly #drafts: Drafts;
  #language: Language;
  /** A sample or a starter that is shown in place of the draft. It is saved only once it is edited. */
  #borrowed?: { text: string; place: string };
  /** The learner's own code that was last replaced as a whole. */
  #replaced?: { text: string; place: string };
  /** Whether the last change could not be saved. */
  unsaved = false;

  constructor(private readonly session: Session) {
    this.#drafts = new Drafts(session);
    const asked = session.view.settings.language;
    const usual = session.root.host.hasAttribute("runtimes") ? "python" : "javascript";
    this.#language = this.#drafts.lastLanguage ?? (isLanguage(asked) ? asked : usual);
  }

  get language(): Language {
    return this.#language;
  }

  set language(language: Language) {
    this.#language = this.#drafts.lastLanguage = language;
  }

  /** Names the draft that is open. */
  get place(): string {
    return `${problemOf(this.session)} ${this.#language}`;
  }

  get starter(): string {
    return starter(this.#language, signatureOf(problemOf(this.session)));
  }

  get #draft(): string {
    return this.#drafts.read(problemOf(this.session), this.#language) ?? this.starter;
  }

  get #isBorrowed(): boolean {
    return this.#borrowed?.place === this.place;
  }

  get text(): string {
    return this.#borrowed && this.#isBorrowed ? this.#borrowed.text : this.#draft;
  }

  edit(text: string): void {
    this.#borrowed = undefined;
    this.unsaved = !this.#drafts.write(problemOf(this.session), this.#language, text);
  }

  /** Shows a text that is not the learner's. */
  borrow(text: string): void {
    this.#keepReplaced(text);
    this.#borrowed = { text, place: this.place };
  }

  /** Takes a whole solution, in the language that it is written in. */
  adopt(text: string): void {
    this.language = this.languageOf(text);
    this.#keepReplaced(text);
    this.edit(text);
  }

  /** Whether a paste into the editor should replace the code: it is a whole solution, and cannot belong there. */
  isReplacedBy(pasted: string): boolean {
    const isUntouched = this.#isBorrowed || this.text === this.starter;
    const isWhole = isSolution(pasted) && problemsIn(pasted).length > 0;
    return isWhole && (isUntouched || this.languageOf(pasted) !== this.#language);
  }

  /** The other problems whose function the code has, if it does not have this problem's. */
  get intendedProblems(): { id: string; title: string }[] {
    const named = problemsIn(this.text);
    return named.some(({ id }) => id === problemOf(this.session)) ? [] : named;
  }

  /** Opens another problem with this code. The problem that is left gets back what the code replaced. */
  moveTo(problem: string): void {
    const { text } = this;
    this.edit(this.#replaced?.place === this.place ? this.#replaced.text : this.starter);
    choose(this.session, "problem", problem);
    this.adopt(text);
  }

  languageOf(text: string): Language {
    const language = recognise(text) ?? this.#language;
    // JavaScript is also TypeScript.
    return language === "javascript" && this.#language === "typescript" ? "typescript" : language;
  }

  #keepReplaced(next: string): void {
    const text = this.#draft;
    if (text.trim() && text !== this.starter && text !== next) this.#replaced = { text, place: this.place };
  }

  get canRestore(): boolean {
    return this.#replaced?.place === this.place && this.#replaced.text !== this.text;
  }

  /** Brings back the code that was replaced. What it replaces in turn can be brought back too. */
  restore(): void {
    if (!this.#replaced) return;
    const { text } = this.#replaced;
    this.#keepReplaced(text);
    this.edit(text);
  }
}
