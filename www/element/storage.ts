/** One saved text. */
export interface Store {
  /** The most characters that it holds. */
  room: number;
  read(): string | null;
  /** Says whether the text will outlast the page. */
  write(text: string): boolean;
}

/**
 * A text in the browser's storage. Where that is full, or forbidden as in a sandboxed frame, the text lasts as long
 * as this store.
 */
export function browserStore(name: string, area: "localStorage" | "sessionStorage" = "localStorage"): Store {
  const key = `dungeon-game:${name}`;
  /** Newer than what the browser holds. */
  let unsaved: string | null = null;
  return {
    room: 500_000,
    read() {
      try {
        return unsaved ?? window[area].getItem(key);
      } catch {
        return null;
      }
    },
    write(text) {
      try {
        window[area].setItem(key, text);
        unsaved = null;
      } catch {
        unsaved = text;
      }
      return unsaved === null;
    },
  };
}

/** A text that is not meant to outlast the page. */
export function memoryStore(): Store {
  let kept: string | null = null;
  return {
    room: 500_000,
    read: () => kept,
    write(text) {
      kept = text;
      return true;
    },
  };
}
