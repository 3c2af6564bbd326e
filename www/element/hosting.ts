import type { FlatGrid } from "../api/flatten.js";
import type { Panel } from "./attributes.js";
import type { Session } from "./session.js";
import { browserStore, type Store, type WorkStore } from "./storage.js";

/** What our own pages add to the element. This is not public API. */
export interface Hosting {
  /** The element is the whole page, so keys and pastes are for it wherever the focus is. */
  isPage: boolean;
  /** The panels that show by default here, besides the usual ones. */
  panels?: Panel[];
  /** The links and buttons at the end of the header. */
  header?: (session: Session) => unknown;
  /** The address of the lesson, on a site that has it. */
  lesson?: string;
  /** Shown under the toolbar. */
  banner?: (session: Session) => unknown;
  /** Called after each change of the grid: with the grid if it is too large for a link, and otherwise with nothing. */
  keepLargeGrid?: (grid?: FlatGrid) => Promise<void>;
  /** Called when the element starts and when the host sets `problem`, to give the core the other problems' inputs. */
  restoreInputs?: (session: Session) => void;
  /** Shown above the board and the cards. */
  top?: (session: Session) => unknown;
  /** Buttons in place of the usual ones at the end of an exercise, unless it gives `undefined`. */
  afterExercise?: (session: Session) => unknown;
  /** Whether the code stays closed until the user opens it, for lack of room. */
  foldsCode?: () => boolean;
  /** Called when PageDown or PageUp has no step left to take. */
  pastEnd?: (forward: boolean) => void;
  /** Where progress is kept, if not in the browser. */
  progress?: Store;
  /** Makes the stores for a user's other work, where several users may share one browser. */
  store?: (name: string) => WorkStore;
}

/** A store for the user's own work, such as their code. Make it once for each session, and keep it. */
export const userStore = ({ hosting }: Session, name: string): WorkStore => (hosting?.store ?? browserStore)(name);

/** Set before the element starts, which is never before its script has finished. */
export const hostings = new WeakMap<Element, Hosting>();
