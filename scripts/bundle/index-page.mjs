// Completes the `index.html` that Trunk has written, with the opening view and with hints of what to download.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Window } from "happy-dom";
import { bundleToText, out, withWasm } from "./esbuild.mjs";
import { fill } from "./marks.mjs";

/**
 * Runs `www/pages/opening` in a simulated browser.
 * @type {() => Promise<{ markup: string, fragment: string, preview: string }>}
 */
async function renderOpening() {
  const script = await bundleToText("www/pages/opening/index.ts", { ...withWasm("inlined"), globalName: "page" });
  const window = new Window({ url: "http://localhost/", console });
  // Nothing is painted here, so no frame is ever due.
  Object.assign(window, { MessageChannel, requestAnimationFrame: () => 0 });
  window.document.body.innerHTML = readFileSync("index.html", "utf8").match(/<main>.*<\/main>/s)?.[0] ?? "";
  try {
    return await window.eval(`${script}; page.opening()`);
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
  `<script>if(location.hash&&location.hash!==${JSON.stringify(fragment)})document.documentElement.className="other-link"</script>`;

/**
 * `needed` names the files that the page's script needs at the start. Gives the picture for links, as SVG.
 * @type {(needed: string[]) => Promise<string>}
 */
export async function completeIndexPage(needed) {
  const { markup, fragment, preview } = await renderOpening();
  const path = join(out, "index.html");
  const page = fill(readFileSync(path, "utf8"), "head", hideForOtherLinks(fragment) + needed.map(preload).join(""));
  writeFileSync(path, fill(page, "opening", `<template shadowrootmode="open">${markup}</template>`));
  return preview;
}
