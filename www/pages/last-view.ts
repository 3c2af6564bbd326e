import { browserStore } from "../element/storage.js";

/** The fragment of `index.html` when this tab last left it. The lesson's links lead back to it. */
export const lastView = browserStore("last-view", "sessionStorage");
