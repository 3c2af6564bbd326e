/** `embed.html`: the element alone, for an iframe or a file. */

import { hostings } from "../element/hosting.js";
import "../element/index.js";
import { followAddress } from "./address.js";

const element = document.querySelector("dungeon-game");
if (element) {
  hostings.set(element, { isPage: true, keepLargeGrid: followAddress(element).keepLargeGrid });
  // Canvas LMS, and any host that listens for its message, fits the iframe to this.
  new ResizeObserver(() => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    if (parent !== window && height > 0) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(element);
}
