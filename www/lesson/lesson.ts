/** `lesson.html`: prose around live figures. */

import "../element/index.js";
import { connectFigure } from "./figure.js";
import { connectLinks } from "./links.js";

for (const figure of document.querySelectorAll("figure")) connectFigure(figure);
connectLinks();
