/**
 * Fills the place between `<!-- mark -->` and `<!-- /mark -->` in a page. The marks stay, so that a later build can
 * fill the place again.
 * @type {(page: string, mark: string, content: string) => string}
 */
export const fill = (page, mark, content) =>
  page.replace(new RegExp(`(<!-- ${mark} -->).*(<!-- /${mark} -->)`, "s"), (_, start, end) => start + content + end);
