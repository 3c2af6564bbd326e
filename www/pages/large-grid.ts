/** Keeps a grid that is too large for a link in the browser, so that a reload or Back finds it. */

import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { FlatGrid } from "../api/flatten.js";

/** How many grids are kept. The largest takes 16 MB. */
const MOST_KEPT = 8;

const store = createStore("dungeon-game", "large-grids");

/** Ids sort by age. */
const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export class LargeGrid {
  /** The id that the address carries, while the grid on screen is too large for it. */
  id?: string;
  status: "saving" | "kept" | "refused" = "saving";
  /** Another tab may have the id that this page was opened with, so edits go under a new one. */
  #ownId?: string;
  #justRestored = false;
  /** The grid that is being saved. A later one takes its place. */
  #latest?: FlatGrid;

  /** The grid that an address names, if this browser has it. Call it for each new address. */
  async restore(id: string | null): Promise<FlatGrid | undefined> {
    this.id = id ?? undefined;
    this.#ownId = this.#latest = undefined;
    const grid = id ? await attemptStorage(() => get<FlatGrid>(id, store)) : undefined;
    this.#justRestored = grid !== undefined;
    this.status = grid ? "kept" : "saving";
    return grid;
  }

  /** Takes the grid on screen if it is too large for a link, and otherwise nothing. */
  async keep(grid?: FlatGrid): Promise<void> {
    const isStored = this.#justRestored;
    this.#justRestored = false;
    this.#latest = grid;
    if (!grid) this.id = undefined;
    if (!grid || isStored) return;
    this.status = "saving";
    this.#ownId ??= newId();
    const id = this.#ownId;
    const isSaved = await attemptStorage(() => save(id, grid));
    if (this.#latest !== grid) return;
    this.id = isSaved && id;
    this.status = isSaved ? "kept" : "refused";
  }
}

async function save(id: string, grid: FlatGrid): Promise<true> {
  await set(id, grid, store);
  const others = (await keys(store)).filter((key) => key !== id);
  await delMany(others.slice(0, 1 - MOST_KEPT), store);
  return true;
}

/** Storage may be full, or forbidden as in a sandboxed frame. */
async function attemptStorage<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}
