/** Adds stylesheets to a shadow root, in a form that this browser can read. */

/** The build turns `light-dark()` into two `var()`s in a row. */
const COLOR = /(?:var\([^()]*\) ?)+|[#\w]+/.source;
const MIX = new RegExp(`color-mix\\(in srgb, ?(${COLOR}) ?(?:(\\d+)%)?, ?(?:${COLOR})\\)`, "g");

const toMediaQuery = (query: string): string =>
  query
    .replace("@container", "@media")
    .replace(/(width|height)([<>])=?/g, (_, side, sign) => `${sign === "<" ? "max" : "min"}-${side}:`);

/**
 * Newer CSS that the build cannot rewrite, since it depends on custom properties or on the element's size.
 * Each has a declaration to test for, and a near equivalent for browsers that fail the test.
 */
const FALLBACKS: [test: string, rewrite: (css: string) => string][] = [
  // The first colour where it is the main one. A light tint of it becomes a grey tint.
  [
    "color: color-mix(in srgb, red, red)",
    (css) => css.replace(MIX, (_, color, share = 50) => (share >= 50 ? color : `rgb(128 128 128/${share}%)`)),
  ],
  // The window's size stands in for the element's.
  [
    "container-type: inline-size",
    (css) => css.replace(/@container[^{]*/g, toMediaQuery).replace(/(\d)cq([wh])/g, "$1v$2"),
  ],
  ["height: 1dvh", (css) => css.replace(/(\d)[ds]vh/g, "$1vh")],
];

const forThisBrowser = (css: string): string =>
  FALLBACKS.reduce((text, [test, rewrite]) => (CSS.supports(`(${test})`) ? text : rewrite(text)), css);

/** Each text is parsed once, however many elements use it. */
const sheets = new Map<string, CSSStyleSheet>();

/** Adds `css` to `root`, unless it is there already. A strict CSP allows an adopted sheet, but not a `<style>`. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  if (!root.adoptedStyleSheets) {
    const textContent = forThisBrowser(css);
    if ([...root.children].some((child) => child.textContent === textContent)) return;
    // The element's content is rendered after these, and so leaves them alone.
    const content = [...root.childNodes].find((node) => node.nodeName !== "STYLE") ?? null;
    root.insertBefore(Object.assign(document.createElement("style"), { textContent }), content);
    return;
  }
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(forThisBrowser(css));
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
