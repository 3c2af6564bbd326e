/** Keeps the URL's fragment and the element's attributes the same. */

import { ATTRIBUTES, writeAttribute } from "../element/attributes.js";
import type { Hosting } from "../element/hosting.js";
import type { DungeonGame } from "../element/index.js";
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

/** A function that writes `current()` to the address, as soon as the browser allows. */
function addressWriter(current: () => string | undefined): () => void {
  let credit = BURST;
  let last = performance.now();
  let timer: number | undefined;
  return function write(): void {
    credit = Math.min(BURST, credit + (performance.now() - last) / INTERVAL);
    last = performance.now();
    clearTimeout(timer);
    const fragment = current();
    if (!fragment || fragment.length > LONGEST_FRAGMENT || fragment === location.hash.slice(1)) return;
    // A long address takes longer to write, and so uses more of the allowance.
    const cost = Math.min(5, 1 + fragment.length / 20_000);
    // Playing leaves half of it, so that an edit is never kept waiting.
    const withoutStep = (text: string): string => text.replace(/&step=\d+/, "");
    const reserve = withoutStep(fragment) === withoutStep(location.hash.slice(1)) ? BURST / 2 : 0;
    if (credit < cost + reserve) {
      timer = setTimeout(write, INTERVAL);
      return;
    }
    credit -= cost;
    try {
      history.replaceState(history.state, "", `#${fragment}`);
    } catch {
      // A sandboxed frame may not change its address.
    }
  };
}

export interface Address extends Pick<Hosting, "keepLargeGrid"> {
  largeGrid: LargeGrid;
  /** The fragment for what is on screen. There is none while a link is refused, so that it stays there to be corrected. */
  fragment(): string | undefined;
}

export function followAddress(element: DungeonGame): Address {
  const largeGrid = new LargeGrid();
  /** The fragment whose grid is being fetched from storage. */
  let opening: string | undefined;
  const fragment = (): string | undefined => {
    if (opening !== undefined || element.error) return undefined;
    const stored: Attributes = largeGrid.id ? [["stored", largeGrid.id]] : [];
    return toFragment([...attributesOf(element), ...stored]);
  };
  const write = addressWriter(fragment);
  const open = async (): Promise<void> => {
    const wanted = location.hash.slice(1);
    const id = new URLSearchParams(wanted).get("stored");
    opening = wanted;
    const restoring = largeGrid.restore(id);
    const grid = id ? await restoring : undefined;
    if (opening !== wanted) return;
    opening = undefined;
    applyFragment(element, wanted);
    if (grid) element.grid = grid;
  };
  if (location.hash) open();
  addEventListener("hashchange", open);
  new MutationObserver(write).observe(element, { attributeFilter: ATTRIBUTES });
  element.ready.then(write, () => {});
  return { largeGrid, fragment, keepLargeGrid: (grid) => largeGrid.keep(grid).then(write) };
}
