// Completes the `index.html` that Trunk has written, with the opening view and with hints of what to download.
import { readFileSync } from "node:fs";
import { load } from "cheerio";
import { Window } from "happy-dom";
import { bundleToText, withWasm } from "./esbuild.mjs";
import { editPage } from "./pages.mjs";
import { defaultColors } from "./styles.mjs";

/**
 * Runs `www/pages/opening` in a simulated browser.
 * @type {() => Promise<{ markup: string, fragment: string, preview: string }>}
 */
async function renderOpening() {
  const script = await bundleToText("www/pages/opening/index.ts", { ...withWasm("inlined"), globalName: "page" });
  const window = new Window({ url: "http://localhost/", console });
  // Nothing is painted here, so no frame is ever due.
  Object.assign(window, { MessageChannel, requestAnimationFrame: () => 0 });
  window.document.body.innerHTML = load(readFileSync("index.html"))("body").html() ?? "";
  const colors = defaultColors("www/element/styles/index.css");
  try {
    return await window.eval(`${script}; page.opening(${JSON.stringify(colors)})`);
  } finally {
    // Removing the element closes its channel, which would keep Node running.
    window.document.body.replaceChildren();
    await window.happyDOM.close();
  }
}

/**
 * For scripts only. WebKit would download a preloaded wasm file twice.
 * @type {(file: string) => string}
 */
const preload = (file) => `<link rel="modulepreload" href="${file}">`;

/**
 * Hides the opening view before it is painted, if the address is a link to any other.
 * @type {(fragment: string) => string}
 */
const hideForOtherLinks = (fragment) =>
  `<script id="other-link">if(location.hash&&location.hash!==${JSON.stringify(fragment)})document.documentElement.className="other-link"</script>`;

/**
 * `needed` names the files that the page's script needs at the start. Gives the picture for links, as SVG.
 * @type {(needed: string[]) => Promise<string>}
 */
export async function completeIndexPage(needed) {
  const { markup, fragment, preview } = await renderOpening();
  editPage("index.html", (select) => {
    // A build by hand starts from the page that the last build completed.
    select("#other-link, link[rel=modulepreload], dungeon-game > template").remove();
    // A script that follows a stylesheet would wait for it.
    select("link[rel=stylesheet]")
      .first()
      .before(hideForOtherLinks(fragment), ...needed.map(preload));
    select("dungeon-game").prepend(`<template shadowrootmode="open">${markup}</template>`);
  });
  return preview;
}
