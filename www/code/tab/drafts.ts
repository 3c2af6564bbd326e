import type { Language } from "../../../pkg/judge.js";
import { recognise } from "../../element/input/recognise.js";
import type { SavedWork } from "../../element/saved-work.js";
import { isLanguage } from "../languages.js";

/** The code that the editor opens with: one text for each problem and language. */
export class Drafts {
  /** A text that was saved with no problem or language. It is the dungeon's draft until that is written. */
  readonly #unnamed?: { text: string; language: Language };

  constructor(private readonly saved: SavedWork) {
    const text = saved.read("code");
    this.#unnamed = text ? { text, language: recognise(text) ?? "javascript" } : undefined;
  }

  read(problem: string, language: Language): string | undefined {
    const unnamed = problem === "dungeon" && language === this.#unnamed?.language ? this.#unnamed.text : undefined;
    return this.saved.read(`code:${problem}:${language}`) ?? unnamed;
  }

  /** When it was last written. It is 0 if that is not known. */
  timeOf(problem: string, language: Language): number {
    return Number(this.saved.read(`code:time:${problem}:${language}`)) || 0;
  }

  write(problem: string, language: Language, text: string, time = Date.now()): void {
    if (this.saved.write(`code:${problem}:${language}`, text))
      this.saved.tryWrite(`code:time:${problem}:${language}`, String(time));
  }

  get lastLanguage(): Language | undefined {
    const saved = this.saved.read("code:language");
    return isLanguage(saved) ? saved : this.#unnamed?.language;
  }

  set lastLanguage(language: Language) {
    this.saved.write("code:language", language);
  }
}
