/**
 * `lesson.html`: questions and text around live figures.
 *
 * Numbers that depend on a grid are left blank there, and the solver fills them in after each edit. A pasted grid of
 * more than 900 rooms gets no caption. In a `<figure>`:
 *
 * - `data-fact="best"` is filled with that fact, from `facts.ts`. `answerOf:no-clamp` passes an argument.
 * - `data-when="best !differs"` shows a sentence only while each condition holds and each fact in it is known.
 * - `data-sets="cap"`, on an `<input>`, makes its value that attribute of the element.
 *
 * A `<section class="topic">` can have one `<form class="question">`:
 *
 * - `<button data-correct>` is the correct choice, and `<button data-reason="…">` is a wrong one with its reason.
 * - `<input data-correct="needLeftOfLast">` must equal that fact. `data-dead`, `-low` and `-high` give the reasons.
 * - `class="answer" hidden` is shown once the question is answered.
 * - `data-show="play,timeline"`, on a `<dungeon-game>` in the question, lists the parts that it shows after the answer.
 */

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
