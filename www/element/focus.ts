/**
 * Runs a render. If that removes the control that has the focus, the focus goes to a control marked
 * `data-next-focus`, or else to the element itself. The keyboard would otherwise start again at the top of the page.
 */
export function keepingFocus(root: ShadowRoot, render: () => void): void {
  const focused = root.activeElement;
  render();
  if (!focused || focused.isConnected || root.activeElement) return;
  const next = root.querySelector<HTMLElement>("[data-next-focus]") ?? root.querySelector<HTMLElement>(".app");
  next?.focus({ preventScroll: true });
}
