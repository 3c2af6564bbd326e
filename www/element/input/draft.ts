import { userStore } from "../hosting.js";
import type { Session } from "../session.js";
import type { Store } from "../storage.js";

/** The text in the paste box. It is kept, also over a reload, until it is loaded. */
class Draft {
  text: string;

  constructor(private readonly store: Store) {
    this.text = store.read() ?? "";
  }

  set(typed: string): void {
    // A text box holds every line break as \n.
    const text = typed.replace(/\r\n?/g, "\n");
    // Emptying this box must not erase what another tab or element has saved since.
    if (text || this.store.read() === this.text) this.store.write(text.length <= this.store.room ? text : "");
    this.text = text;
  }
}

const holder = (): { draft?: Draft } => ({});

export function draftOf(session: Session): Draft {
  const held = session.state(holder);
  held.draft ??= new Draft(userStore(session, "paste"));
  return held.draft;
}
