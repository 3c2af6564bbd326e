/** Sheets and keys as an HTML file for print, laid out by `handout.html`. */

import type { Sheet } from "../../pkg/judge.js";
import template from "./handout.html";

/** The pages that a file has for each dungeon, as selectors in the template. */
export type PageKind = ".sheet" | ".answers";

export class HandoutFile {
  readonly #template = new DOMParser().parseFromString(template, "text/html");
  /** One part for each dungeon. They are blobs, so that joining hundreds does not stall the page. */
  readonly #parts: Blob[] = [];
  readonly #kinds: PageKind[];
  readonly #seed?: string;

  /** The sheets of a set have a seed, and are numbered. */
  constructor(title: string, kinds: PageKind[], seed?: string) {
    this.#template.title = title;
    this.#kinds = kinds;
    this.#seed = seed;
  }

  get sheets(): number {
    return this.#parts.length;
  }

  add(sheet: Sheet): void {
    const seed = this.#seed;
    const facts = { ...sheet, ...sheet.forward, fill: !sheet.forward, seed, number: seed && this.sheets + 1 };
    this.#parts.push(new Blob(this.#kinds.map((kind) => this.#page(kind, facts))));
  }

  toBlob(): Blob {
    const start = `<!doctype html>\n<html lang="en">${this.#template.head.outerHTML}<body>`;
    return new Blob([start, ...this.#parts, "</body></html>"]);
  }

  #page(kind: PageKind, facts: Record<string, unknown>): string {
    const page = this.#template.querySelector(kind)?.cloneNode(true) as HTMLElement;
    const each = (name: string, fill: (element: Element, fact: unknown) => void): void => {
      for (const element of page.querySelectorAll(`[${name}]`)) fill(element, facts[element.getAttribute(name) ?? ""]);
    };
    each("data-if", (element, fact) => fact || element.remove());
    each("data-text", (element, fact) => element.append(String(fact)));
    each("data-svg", (element, fact) => element.insertAdjacentHTML("beforeend", String(fact)));
    return page.outerHTML;
  }
}
