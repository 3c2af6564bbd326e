import type { Visualizer } from "../../pkg/dungeon-game.js";
import { browserStore, type Store } from "./storage.js";

/** Tells an element from the others of its site, and stays the same from one visit to the next. */
function placeOf(element: Element): string {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  const elements = [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)];
  // A folder and its `index.html` are the same page.
  const page = location.pathname.replace(/\/index\.html$/, "/");
  return [page, frames.indexOf(window), element.id || elements.indexOf(element)].join("#");
}

/** Keeps a core's progress in a store that other elements and tabs may also write to. */
export class SavedProgress {
  /** Progress that is `unreadable`, perhaps from a later version, is left as it is until the user replaces it. */
  problem?: "unreadable" | "unsaved";

  readonly #shared: Store;
  /** This element's attempts in this tab, so that a reload never brings another tab's. */
  readonly #tab?: Store;
  /** What the shared store held when it was last read or written. */
  #stored: string | null = null;
  /** The core's progress at that time. */
  #known: string;

  /** Without a store of the element's `own`, progress is shared with the whole site. */
  constructor(
    private readonly core: Visualizer,
    element: Element,
    own?: Store,
  ) {
    const place = own ? undefined : placeOf(element);
    this.#shared = own ?? browserStore("progress");
    this.#tab = own ? undefined : browserStore(`attempts:${place}`, "sessionStorage");
    this.#known = core.saveProgress(this.#shared.room);
    this.read();
    core.resumeAttempts(place, this.#tab?.read());
  }

  read(): void {
    const stored = this.#shared.read();
    if (stored === this.#stored) return;
    this.#stored = stored;
    const isReadable = !stored || this.core.loadProgress(stored, false);
    this.problem = isReadable ? undefined : "unreadable";
    this.#known = this.core.saveProgress(this.#shared.room);
  }

  write(): void {
    const text = this.core.saveProgress(this.#shared.room);
    if (text === this.#known) return;
    this.#known = text;
    this.#tab?.write(this.core.saveAttempts(this.#tab.room));
    if (this.problem !== "unreadable") this.replace();
  }

  /** Writes over whatever the store holds. */
  replace(): void {
    this.problem = this.#shared.write(this.#known) ? undefined : "unsaved";
    this.#stored = this.#known;
  }
}
