/** `lesson.html`: questions and text around live figures. */

import "../element/index.js";
import { keepAnchorInView } from "./anchor.js";
import { connectAllAnswers } from "./answers.js";
import { connectFigure } from "./figure.js";
import { connectLinks } from "./links.js";
import { connectQuestion } from "./question.js";
import { connectTwoRoutes } from "./two-routes.js";

const loading = [connectTwoRoutes()];
for (const topic of document.querySelectorAll<HTMLElement>(".topic")) {
  const game = topic.querySelector("dungeon-game");
  const question = topic.querySelector<HTMLFormElement>(".question");
  if (game) loading.push(connectFigure(topic, game));
  if (question) connectQuestion(topic, question);
}
connectAllAnswers();
connectLinks();
keepAnchorInView(loading);
