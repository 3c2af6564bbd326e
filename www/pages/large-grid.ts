/** Keeps a grid that is too large for a link in the browser, so that a reload or Back finds it. */

import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { FlatGrid } from "../api/flatten.js";

const store = createStore("dungeon-game", "large-grids");

const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export const loadLargeGrid = (id: string): Promise<FlatGrid | undefined> =>
  attemptStorage(() => get<FlatGrid>(id, store));

export class LargeGrid {
  /** The id that the address carries, while the grid on screen is too large for it. */
  id?: string;
  status: "saving" | "kept" | "refused" = "saving";
  /** The ids of the other grids that are kept. A bookmark may lead to any of them, so only the user deletes them. */
  others: IDBValidKey[] = [];
  /** Another tab may have the id that this page was opened with, so edits go under a new one. */
  #ownId?: string;
  #justRestored = false;
  /** The grid that is being saved. A later one takes its place. */
  #latest?: FlatGrid;

  /** The grid that an address names, if this browser has it. Call it for each new address. */
  async restore(id: string | null): Promise<FlatGrid | undefined> {
    this.id = id ?? undefined;
    this.#ownId = this.#latest = undefined;
    const grid = id ? await loadLargeGrid(id) : undefined;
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
    else if (isStored) await this.#findOthers();
    else await this.#save(grid);
  }

  /** Makes room, and saves the grid on screen if there was none for it. */
  async deleteOthers(): Promise<void> {
    await attemptStorage(() => delMany(this.others, store));
    if (this.#latest && this.status === "refused") await this.#save(this.#latest);
    else await this.#findOthers();
  }

  async #save(grid: FlatGrid): Promise<void> {
    this.status = "saving";
    this.#ownId ??= newId();
    const id = this.#ownId;
    const isSaved = await attemptStorage(() => set(id, grid, store).then(() => true));
    await this.#findOthers(isSaved ? id : undefined);
    if (this.#latest !== grid) return;
    this.id = isSaved ? id : undefined;
    this.status = isSaved ? "kept" : "refused";
  }

  async #findOthers(own = this.id): Promise<void> {
    const ids = (await attemptStorage(() => keys(store))) ?? [];
    this.others = ids.filter((id) => id !== own);
  }
}

/** Storage may be full, or forbidden as in a sandboxed frame. */
async function attemptStorage<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}
