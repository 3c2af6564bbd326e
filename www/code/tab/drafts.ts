import type { Language } from "../../../pkg/dungeon-game.js";
import { userStore } from "../../element/hosting.js";
import { recognise } from "../../element/input/recognise.js";
import type { Session } from "../../element/session.js";
import type { Store } from "../../element/storage.js";
import { isLanguage } from "../languages.js";

/** The learner's saved code: one text for each problem and language. It is read anew each time, for a second tab. */
export class Drafts {
  readonly #stores = new Map<string, Store>();
  /** Version 0.1 kept one text for the dungeon. It stands in for its language's draft, and is never written. */
  readonly #old?: { text: string; language: Language };

  constructor(private readonly session: Session) {
    const text = this.#store("code").read();
    this.#old = text ? { text, language: recognise(text) ?? "javascript" } : undefined;
  }

  #store(name: string): Store {
    const store = this.#stores.get(name) ?? userStore(this.session, name);
    this.#stores.set(name, store);
    return store;
  }

  read(problem: string, language: Language): string | undefined {
    const old = problem === "dungeon" && language === this.#old?.language ? this.#old.text : undefined;
    return this.#store(`code:${problem}:${language}`).read() ?? old;
  }

  /** Says whether the text will outlast the page. */
  write(problem: string, language: Language, text: string): boolean {
    this.lastLanguage = language;
    return this.#store(`code:${problem}:${language}`).write(text);
  }

  get lastLanguage(): Language | undefined {
    const saved = this.#store("code:language").read();
    return isLanguage(saved) ? saved : this.#old?.language;
  }

  set lastLanguage(language: Language) {
    this.#store("code:language").write(language);
  }
}
