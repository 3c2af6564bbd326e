/** The current view as a link, as markup and as a file. The browser's own serializer does all escaping. */

import { type Attributes, toFragment } from "../pages/address.js";
import template from "../pages/embed.html";

const beside = (file: string): string => new URL(file, location.href).href;

export const pageLink = (attributes: Attributes): string => `${location.href.split("#")[0]}#${toFragment(attributes)}`;

export const embedLink = (attributes: Attributes): string => `${beside("embed.html")}#${toFragment(attributes)}`;

/** Made in a document of its own, where nothing loads and no element comes to life. */
function markup(tag: string, attributes: Attributes): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, text] of attributes) element.setAttribute(name, text);
  return element.outerHTML;
}

export function iframeSnippet(attributes: Attributes, height: number): string {
  const frame = {
    src: embedLink(attributes),
    title: "Dungeon Game",
    width: "100%",
    height: String(height),
    style: "border: 0",
    allow: "clipboard-write; fullscreen",
  };
  return markup("iframe", Object.entries(frame));
}

export function scriptSnippet(attributes: Attributes): string {
  return `${markup("script", [["src", beside("dungeon-game.js")]])}\n${markup("dungeon-game", attributes)}`;
}

/**
 * An extension, a virus scanner or the host may add to a page on its way here. So the file is made from our own
 * template, and takes only the text of our own scripts from the download. That text ends with the licences.
 */
export async function offlineFile(attributes: Attributes): Promise<string> {
  const response = await fetch(beside("embed.html"));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const own = [...page.querySelectorAll("script[data-dungeon-game]")];
  // Some hosts answer with another page in place of one that is missing.
  if (own.length === 0) throw new Error("embed.html is missing from this site.");
  const scripts = own.map((script) => `<script>${script.textContent}</script>`).join("");
  const empty = template.replace("<!-- script -->", () => scripts);
  return empty.replace("<dungeon-game></dungeon-game>", () => markup("dungeon-game", attributes));
}
