/** Keeps the URL's fragment and the element's attributes the same. */

import { ATTRIBUTES, writeAttribute } from "../element/attributes.js";
import type { Hosting } from "../element/hosting.js";
import type { DungeonGame } from "../element/index.js";
import { memoryStore, type Store } from "../element/storage.js";
import { Inputs } from "./inputs.js";
import { LargeGrid } from "./large-grid.js";

export type Attributes = [name: string, text: string][];

/** The page's own `runtimes`. Links leave it out. */
const OWN_RUNTIMES = document.querySelector("dungeon-game")?.getAttribute("runtimes") ?? null;

/** A link may only name a folder on this site, so that opening one never leads to a request to another. */
function runtimesFrom(text: string | null): string | null {
  const link = Object.assign(document.createElement("a"), { href: text ?? "" });
  return text && link.origin === location.origin ? text : OWN_RUNTIMES;
}

/** The grid is always among them, so that a link does not depend on which example is the default. */
export function attributesOf(element: DungeonGame): Attributes {
  return ATTRIBUTES.flatMap((name): Attributes => {
    const text = element.getAttribute(name) ?? (name === "grid" && element.grid ? JSON.stringify(element.grid) : null);
    return text === null || (name === "runtimes" && text === OWN_RUNTIMES) ? [] : [[name, text]];
  });
}

/** Brackets and commas are left as they are, so that a small grid can be read. */
export function toFragment(attributes: Attributes): string {
  const encode = (text: string): string => encodeURIComponent(text).replace(/%(5B|5D|2C)/g, decodeURIComponent);
  return attributes.map(([name, text]) => (text ? `${name}=${encode(text)}` : name)).join("&");
}

/** Sets every attribute from a fragment. Other parameters, such as a mailer may add, are ignored. */
function applyFragment(element: Element, fragment: string): void {
  const parameters = new URLSearchParams(fragment);
  for (const name of ATTRIBUTES) {
    // Removing an attribute that is not there is no change, and the element must hear of each.
    if (!parameters.has(name)) element.setAttribute(name, "");
    writeAttribute(element, name, name === "runtimes" ? runtimesFrom(parameters.get(name)) : parameters.get(name));
  }
}

/** Browsers refuse more than about a hundred history changes in ten seconds, so bursts are slowed to this. */
const INTERVAL = 350;
const BURST = 40;

/** A grid that makes a longer fragment can only come from an offline file's own markup, where a reload finds it again. */
const LONGEST_FRAGMENT = 300_000;

/** The browser's current entry in its history. */
class Entry {
  /** The fragment as this page last read or wrote it. */
  #known = location.hash;
  #credit = BURST;
  #last = performance.now();

  /** Says once that the user has gone to another entry. The address changes well before `hashchange` fires. */
  hasMoved(): boolean {
    const hasMoved = location.hash !== this.#known;
    this.#known = location.hash;
    return hasMoved;
  }

  /** Says whether it is done. If not, the browser allows no more changes just now. */
  write(fragment: string, inputs: string): boolean {
    this.#credit = Math.min(BURST, this.#credit + (performance.now() - this.#last) / INTERVAL);
    this.#last = performance.now();
    const shown = location.hash.slice(1);
    if (fragment.length > LONGEST_FRAGMENT || (fragment === shown && inputs === history.state?.inputs)) return true;
    // A long address takes longer to write, and so uses more of the allowance.
    const cost = Math.min(5, 1 + (fragment.length + inputs.length) / 20_000);
    // Playing leaves half of it, so that an edit is never kept waiting.
    const withoutStep = (text: string): string => text.replace(/&step=\d+/, "");
    const reserve = withoutStep(fragment) === withoutStep(shown) ? BURST / 2 : 0;
    if (this.#credit < cost + reserve) return false;
    this.#credit -= cost;
    try {
      history.replaceState({ inputs }, "", `#${fragment}`);
    } catch {
      // A sandboxed frame may not change its address.
    }
    this.#known = location.hash;
    return true;
  }
}

export interface Address extends Pick<Hosting, "keepLargeGrid" | "restoreInputs"> {
  largeGrid: LargeGrid;
  deleteOtherGrids(): Promise<void>;
  /** The fragment for what is on screen. There is none while a link is refused, so that it stays there to be corrected. */
  fragment(): string | undefined;
}

/** `tab` keeps the input of each problem from one page of this tab to the next. */
export function followAddress(element: DungeonGame, tab: Store = memoryStore()): Address {
  const largeGrid = new LargeGrid();
  const inputs = new Inputs(tab);
  const entry = new Entry();
  /** The fragment whose grid is being fetched from storage. */
  let opening: string | undefined;
  let timer: number | undefined;

  function fragment(): string | undefined {
    if (opening !== undefined || element.error) return undefined;
    const stored: Attributes = largeGrid.id ? [["stored", largeGrid.id]] : [];
    return toFragment([...attributesOf(element), ...stored]);
  }

  async function open(): Promise<void> {
    const wanted = location.hash.slice(1);
    const id = new URLSearchParams(wanted).get("stored");
    opening = wanted;
    inputs.take(history.state?.inputs);
    const restoring = largeGrid.restore(id);
    const grid = id ? await restoring : undefined;
    if (opening !== wanted) return;
    opening = undefined;
    applyFragment(element, wanted);
    if (grid) element.grid = grid;
  }

  /** Opens the address if the user has changed it, and otherwise writes what is on screen to it. */
  function update(): void {
    clearTimeout(timer);
    if (entry.hasMoved()) {
      // Play that went on would move the link away from its step.
      element.pause();
      open();
      return;
    }
    const current = fragment();
    if (current && !entry.write(current, inputs.note(current))) timer = setTimeout(update, INTERVAL);
  }

  if (location.hash) open();
  addEventListener("hashchange", update);
  new MutationObserver(update).observe(element, { attributeFilter: ATTRIBUTES });
  element.ready.then(update, () => {});
  return {
    largeGrid,
    fragment,
    deleteOtherGrids: () => largeGrid.deleteOthers().then(update),
    keepLargeGrid: (grid) => largeGrid.keep(grid).then(update),
    restoreInputs: (session) => inputs.handTo(session),
  };
}
