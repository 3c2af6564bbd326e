import { textOf } from "./widgets.js";

/**
 * Handles the change of a field that sets a value. Afterward the field shows the value `inUse`, also when the typed one
 * was refused.
 */
export function applyTyped(apply: (text: string) => unknown, inUse: () => unknown): (event: Event) => void {
  return (event) => {
    const field = event.target as HTMLInputElement;
    const text = textOf(event);
    // A change can fire in the middle of a render, when the field loses the focus.
    queueMicrotask(() => {
      apply(text);
      field.value = String(inUse() ?? "");
    });
  };
}
