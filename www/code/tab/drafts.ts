import type { Language } from "../../../pkg/judge.js";
import { recognise } from "../../element/input/recognise.js";
import { isLanguage } from "../languages.js";
import type { SavedWork } from "./saved-work.js";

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

  write(problem: string, language: Language, text: string): void {
    this.saved.write(`code:${problem}:${language}`, text);
  }

  get lastLanguage(): Language | undefined {
    const saved = this.saved.read("code:language");
    return isLanguage(saved) ? saved : this.#unnamed?.language;
  }

  set lastLanguage(language: Language) {
    this.saved.write("code:language", language);
  }
}
