/** An element that `lesson.html` must have. */
export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The lesson has no “${selector}”.`);
  return found;
}
