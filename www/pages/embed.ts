/** `embed.html`: the element alone, for an iframe or a file. */

import { hostings } from "../element/hosting.js";
import "../element/index.js";
import { followAddress } from "./address.js";
import { joinDeck } from "./deck.js";
import { fitWindow, isOneColumn } from "./fit.js";

const element = document.querySelector("dungeon-game");
if (element) {
  const { keepLargeGrid, restoreInputs } = followAddress(element);
  hostings.set(element, {
    isPage: true,
    keepLargeGrid,
    restoreInputs,
    foldsCode: isOneColumn,
    pastEnd: joinDeck(element),
  });
  fitWindow(element);
}
