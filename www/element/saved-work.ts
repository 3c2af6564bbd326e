import { userStore } from "./hosting.js";
import type { Session } from "./session.js";
import type { StoreFailure, WorkStore } from "./storage.js";

/** A browser tells its other tabs of a change to its storage, but not the other elements of this page. */
const changes = new EventTarget();

/** The learner's code and marks. Other tabs and elements share them, so they are read anew each time. */
export class SavedWork {
  readonly #stores = new Map<string, WorkStore>();

  constructor(private readonly session: Session) {
    const options = { signal: session.ended };
    const renderForOthers = (event: Event): unknown => (event as CustomEvent).detail === this || session.render();
    addEventListener("storage", renderForOthers, options);
    changes.addEventListener("change", renderForOthers, options);
  }

  #store(name: string): WorkStore {
    const store = this.#stores.get(name) ?? userStore(this.session, name);
    this.#stores.set(name, store);
    return store;
  }

  /** Why some text is only in memory, if any is. */
  get failure(): StoreFailure | undefined {
    return [...this.#stores.values()].find((store) => store.failure)?.failure;
  }

  read(name: string): string | null {
    return this.#store(name).read();
  }

  /** Says whether the text was saved. If not, `read` still gives it, and it is saved once there is room. */
  write(name: string, text: string): boolean {
    if (!this.#store(name).write(text)) return false;
    for (const store of this.#stores.values()) {
      if (store.failure === "full") store.write(store.read() ?? "");
    }
    queueMicrotask(() => changes.dispatchEvent(new CustomEvent("change", { detail: this })));
    return true;
  }

  /** Like `write`, but a text that does not fit changes nothing. */
  tryWrite(name: string, text: string): boolean {
    const isSaved = this.write(name, text);
    if (!isSaved) this.#store(name).revert();
    return isSaved;
  }
}

const held = (): { saved?: SavedWork } => ({});

export function savedWorkOf(session: Session): SavedWork {
  const state = session.state(held);
  state.saved ??= new SavedWork(session);
  return state.saved;
}
