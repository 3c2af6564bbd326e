/**
 * A `<form class="question">`, which is one of two kinds:
 *
 * - Choices. One button has `data-correct`, and each of the others has the `data-reason` why it is wrong.
 * - A number. The `<input>` has `data-correct`, which names a fact, and a reason for each way to be wrong.
 */

import { showAnswer } from "./answers.js";
import { find } from "./dom.js";
import { format } from "./facts.js";
import { evaluate } from "./figure.js";

type Reply = { kind: "correct" | "wrong" | "shown" | "note"; text: string };

const CORRECT: Reply = { kind: "correct", text: "Correct." };
const wrong = (reason = ""): Reply => ({ kind: "wrong", text: `Not quite. ${reason}` });
const shown = (answer: string): Reply => ({ kind: "shown", text: `The answer: ${answer}.` });

/** The correct number for the grid that is on the board now. */
function correctNumber(topic: HTMLElement, input: HTMLInputElement): number | undefined {
  const game = topic.querySelector("dungeon-game");
  const value = game?.grid && evaluate(input.dataset.correct ?? "", { grid: game.grid, game });
  return typeof value === "number" ? value : undefined;
}

function judgeNumber(topic: HTMLElement, input: HTMLInputElement, wantsAnswer: boolean): Reply {
  const correct = correctNumber(topic, input);
  if (correct === undefined) return { kind: wantsAnswer ? "shown" : "note", text: "The board has no answer now." };
  if (wantsAnswer) return shown(format(correct));
  const { dead, low, high } = input.dataset;
  const given = input.valueAsNumber;
  if (given === correct) return CORRECT;
  return wrong(given < 1 ? dead : given < correct ? low : high);
}

function judgeChoice(choice: HTMLElement, correct: HTMLElement, wantsAnswer: boolean): Reply {
  if (wantsAnswer) return shown(correct.textContent?.trim() ?? "");
  return choice === correct ? CORRECT : wrong(choice.dataset.reason);
}

export function connectQuestion(topic: HTMLElement, form: HTMLFormElement): void {
  const correct = find(form, "[data-correct]");
  const showMe = Object.assign(document.createElement("button"), {
    textContent: "Show me",
    className: "link",
    formNoValidate: true,
  });
  const status = Object.assign(document.createElement("p"), { className: "reply" });
  status.setAttribute("role", "status");
  find(form, ".choices").append(showMe);
  form.append(status);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const pressed = event.submitter ?? correct;
    const { kind, text } =
      correct instanceof HTMLInputElement
        ? judgeNumber(topic, correct, pressed === showMe)
        : judgeChoice(pressed, correct, pressed === showMe);
    Object.assign(status, { className: `reply ${kind}`, textContent: text });
    pressed.classList.toggle("wrong", kind === "wrong" && "reason" in pressed.dataset);
    if (kind === "correct" || kind === "shown") showAnswer(topic);
  });
  // After an edit, a reply about a number is for the old grid. It keeps its space, so that the board does not move.
  if (correct instanceof HTMLInputElement) topic.addEventListener("edit", () => status.classList.add("outdated"));
}
