/**
 * The still picture of the opening view, for `index.html` to show while its script loads. This runs at build time, in
 * a simulated browser. It starts the real page and copies what the element shows, so the two cannot differ.
 */

import css from "../../element/styles/index.css";
import "../page.js";
import { stillBoard } from "./board.js";
import type { DefaultColors } from "./palette.js";
import { previewSvg } from "./preview.js";

export interface Opening {
  /** What goes in the element's shadow root. */
  markup: string;
  /** The fragment of the address at which the page shows this view. */
  fragment: string;
  /** The picture for links to the site, as SVG. */
  preview: string;
}

// Only attributes are copied into markup, so the chosen option of a menu must have one.
Object.defineProperty(HTMLOptionElement.prototype, "selected", {
  set(this: HTMLOptionElement, isSelected: boolean) {
    this.toggleAttribute("selected", isSelected);
  },
});

/** lit-html's markers mean nothing in a copy. */
function removeComments(parent: Node): void {
  for (const node of [...parent.childNodes]) {
    if (node.nodeType === Node.ELEMENT_NODE) removeComments(node);
    else if (node.nodeType !== Node.TEXT_NODE) node.remove();
  }
}

export async function opening(colors: DefaultColors): Promise<Opening> {
  const element = document.querySelector("dungeon-game");
  await element?.ready;
  const frame = element?.shadowRoot?.querySelector(".frame");
  const board = frame?.querySelector(".board");
  if (!frame || !board) throw new Error(`The page did not start: ${element?.shadowRoot?.textContent}`);

  for (const control of frame.querySelectorAll("button, input, select, summary")) control.setAttribute("inert", "");
  frame.setAttribute("part", "opening");
  removeComments(frame);
  board.append(stillBoard(colors));
  // The slot shows the page's own message, if the script is slow or does not run.
  const markup = `<div class="opening" style="display:contents"><style>${css}</style>${frame.outerHTML}<slot></slot></div>`;
  return { markup, fragment: location.hash, preview: previewSvg(colors) };
}
