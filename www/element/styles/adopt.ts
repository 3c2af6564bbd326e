/** Adds stylesheets to a shadow root. */

/** Each text is parsed once, however many elements use it. */
const sheets = new Map<string, CSSStyleSheet>();

/** Adds `css` to `root`, unless it is there already. A strict CSP allows an adopted sheet, but not a `<style>`. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  if (!root.adoptedStyleSheets) {
    if ([...root.children].some((child) => child.textContent === css)) return;
    // The element's content is rendered after these, and so leaves them alone.
    const content = [...root.childNodes].find((node) => node.nodeName !== "STYLE") ?? null;
    root.insertBefore(Object.assign(document.createElement("style"), { textContent: css }), content);
    return;
  }
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
