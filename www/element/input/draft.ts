import { userStore } from "../hosting.js";
import type { Session } from "../session.js";
import { parseSaved, type Store } from "../storage.js";

const MOST_EARLIER = 10;

/** A text box holds every line break as \n. */
const asInBox = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The text in the paste box. It is kept, also over a reload, until it is loaded. */
class Draft {
  text: string;
  /** False if a reload would lose the text. */
  isSaved = true;
  /** Whether the box shows a refused paste, in front of the saved draft. */
  #showsRefused = false;

  constructor(
    private readonly store: Store,
    /** The drafts that another text has taken the place of, the newest first. */
    private readonly earlierStore: Store,
  ) {
    this.text = store.read() ?? "";
  }

  /** The saved draft, if the box holds something else: a refused paste, or a text older than another tab's. */
  get #covered(): string {
    const saved = this.store.read() ?? "";
    return saved === this.text ? "" : saved;
  }

  get #earlier(): string[] {
    const texts = parseSaved(this.earlierStore.read());
    return Array.isArray(texts) ? texts.filter((text) => typeof text === "string") : [];
  }

  #keepEarlier(texts: string[]): void {
    this.earlierStore.write(JSON.stringify([...new Set(texts)].filter(Boolean).slice(0, MOST_EARLIER)));
  }

  set(typed: string): void {
    const covered = this.#covered;
    this.text = asInBox(typed);
    this.#showsRefused = false;
    this.isSaved = true;
    if (covered && !this.text) return;
    if (covered) this.#keepEarlier([covered, ...this.#earlier]);
    const fits = this.text.length <= this.store.room;
    this.isSaved = this.store.write(fits ? this.text : "") && fits;
  }

  /** Shows a text that was refused, for the user to correct. It takes a draft's place only once it is edited. */
  showRefused(text: string): void {
    if (this.store.read()) {
      this.text = asInBox(text);
      this.#showsRefused = true;
    } else this.set(text);
  }

  /** Call this when the box closes. It then opens with the draft. */
  putAway(): void {
    if (this.#showsRefused || !this.text) this.text = this.store.read() ?? "";
    this.#showsRefused = false;
  }

  get hasEarlier(): boolean {
    return this.#covered !== "" || this.#earlier.length > 0;
  }

  /** The text that was in the box goes to the end of the line, so pressing again reaches each one. */
  bringBackEarlier(): void {
    const own = this.#showsRefused ? "" : this.text;
    const [text = "", ...rest] = [this.#covered, ...this.#earlier].filter(Boolean);
    this.#keepEarlier([...rest.slice(0, MOST_EARLIER - 1), own]);
    this.text = this.store.read() ?? "";
    this.set(text);
  }
}

const holder = (): { draft?: Draft } => ({});

export function draftOf(session: Session): Draft {
  const held = session.state(holder);
  held.draft ??= new Draft(userStore(session, "paste"), userStore(session, "paste:earlier-1"));
  return held.draft;
}
