/** `lesson.html`: prose around live figures. */

import "../element/index.js";
import { enliven } from "./figure.js";

for (const figure of document.querySelectorAll("figure")) enliven(figure);
