/** One saved text. */
export interface Store {
  /** The most characters that it holds. */
  room: number;
  read(): string | null;
  /** Says whether the text will outlast the page. */
  write(text: string): boolean;
}

/** Why a text will not outlast the page. */
export type StoreFailure = "full" | "blocked";

/** A store for a user's own work, which must be able to tell the user what went wrong. */
export interface WorkStore extends Store {
  failure?: StoreFailure;
  /** Forgets a text that could not be saved, so that `read` gives the saved one again. */
  revert(): void;
}

/**
 * A text in the browser's storage. Where that is full, or forbidden as in a sandboxed frame, the text lasts as long
 * as this store.
 */
export function browserStore(name: string, area: "localStorage" | "sessionStorage" = "localStorage"): WorkStore {
  const key = `dungeon-game:${name}`;
  /** Newer than what the browser holds. */
  let unsaved: string | null = null;
  const store: WorkStore = {
    room: 500_000,
    read() {
      try {
        return unsaved ?? window[area].getItem(key);
      } catch {
        store.failure = "blocked";
        return null;
      }
    },
    write(text) {
      try {
        window[area].setItem(key, text);
        store.revert();
      } catch (error) {
        unsaved = text;
        store.failure = /quota/i.test((error as Error).name) ? "full" : "blocked";
      }
      return unsaved === null;
    },
    revert() {
      unsaved = null;
      store.failure = undefined;
    },
  };
  return store;
}

/** A text that is not meant to outlast the page. */
export function memoryStore(): WorkStore {
  let kept: string | null = null;
  return {
    room: 500_000,
    failure: "blocked",
    read: () => kept,
    write(text) {
      kept = text;
      return true;
    },
    revert: () => {},
  };
}

/** The value in a saved JSON text. `undefined` if there is none, or if the text is damaged. */
export function parseSaved(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
