/**
 * Recovery from a trap: a panic in the core, or no more memory. A trap leaves the wasm instance in an unknown
 * state, so the instance is replaced. Every object that lived in it is lost, in all the elements on the page.
 */

import { beginInstance, endInstance } from "../../pkg/dungeon-game.js";

interface WasmFile {
  endInstance(): void;
  beginInstance(): void;
}

/** One for each wasm file that is loaded. A trap does not say which file it came from, so all are restarted. */
const files: WasmFile[] = [{ endInstance, beginInstance }];
const listeners = new Set<() => void>();
/** Every trap so far has ended one instance, and this counts them. */
let instance = 0;
let lastTrap: unknown;
const objects = new WeakMap<object, { instance: number; hasTrapped: boolean }>();

export function restartAfterTraps(file: WasmFile): void {
  files.push(file);
}

/** Runs calls to the core. If one traps, the error is still thrown, but the next call gets a new instance. */
export function guard<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    // Guards may be nested.
    if (error instanceof WebAssembly.RuntimeError && error !== lastTrap) {
      lastTrap = error;
      instance++;
      for (const file of files) {
        file.endInstance();
        file.beginInstance();
      }
      for (const listener of listeners) queueMicrotask(listener);
    }
    throw error;
  }
}

/** An object of the core, with each of its methods guarded. */
export function guarded<T extends object>(object: T): T {
  const state = { instance, hasTrapped: false };
  const call = (method: () => unknown, args: unknown[]): unknown => {
    try {
      return guard(() => Reflect.apply(method, object, args));
    } catch (error) {
      state.hasTrapped ||= error instanceof WebAssembly.RuntimeError;
      throw error;
    }
  };
  const proxy = new Proxy(object, {
    get(_, name) {
      const member = Reflect.get(object, name);
      if (typeof member !== "function") return member;
      // A lost object's memory went with its instance.
      return (...args: unknown[]) =>
        name === "free" && isLost(proxy) ? undefined : call(member as () => unknown, args);
    },
  });
  objects.set(proxy, state);
  return proxy;
}

/** Whether a guarded object's instance has been replaced. */
export const isLost = (object: object): boolean => objects.get(object)?.instance !== instance;

/** Whether the trap was in one of this guarded object's own methods. */
export const hasTrapped = (object: object): boolean => objects.get(object)?.hasTrapped ?? false;

/** Calls `listener` soon after each trap, until `signal` aborts. */
export function afterTrap(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}
