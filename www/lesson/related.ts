/** The list of related problems. It has no notes, because each problem begins by asking how to solve it. */

import { html, render } from "lit-html";
import { init, problems } from "../api/index.js";
import { find } from "./dom.js";

export async function listRelatedProblems(): Promise<void> {
  const list = find(document, "ol.next");
  try {
    await init();
  } catch (error) {
    render(html`<li>${(error as Error).message}</li>`, list);
    return;
  }
  const items = problems()
    .filter(({ id }) => id !== "dungeon")
    .map(
      ({ id, title, leetcode }) =>
        html`<li><a href="index.html#problem=${id}">${title}</a> <small>LeetCode ${leetcode}</small></li>`,
    );
  render(items, list);
}
