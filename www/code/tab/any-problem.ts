/** "Any other problem": the choice in the list of problems, and the fields for its input. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { problems } from "../../../pkg/dungeon-game.js";
import { isAnyProblem } from "../../element/panels/my-code-state.js";
import { option, select, textOf } from "../../element/panels/widgets.js";
import { chosenProblem } from "../check.js";
import { run } from "./actions.js";
import type { Tab } from "./state.js";

export const ANY_TITLE = "Any other problem";

export function problemChoice({ session, source }: Tab): unknown {
  if (!session.shows("tabs") || !session.canEdit) return nothing;
  const chosen = chosenProblem(session);
  const options = problems().map(({ id, title, leetcode }) => option(id, `${leetcode} ${title}`, chosen));
  return select(
    "Problem to solve",
    [...options, option("any", ANY_TITLE, chosen)],
    (id) => source.open(id),
    "problem-choice",
  );
}

export function inputCard(tab: Tab): unknown {
  const { session, source } = tab;
  if (!isAnyProblem(session)) return nothing;
  const keep = (field: "input" | "expected") => (event: Event) => {
    source.keepField(field, textOf(event));
    session.render();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run(tab);
  };
  // What is pasted here is not a grid for the board.
  return html`<section class="card own-input" aria-label="Your input" @keydown=${onKey} @paste=${(event: Event) => event.stopPropagation()}>
    <label>Input
      <textarea rows="2" spellcheck="false" autocapitalize="off" placeholder=${'s = "leetcode", wordDict = ["leet","code"]'}
        .value=${live(source.field("input"))} @input=${keep("input")}></textarea>
    </label>
    <label>Expected
      <input type="text" autocomplete="off" spellcheck="false" autocapitalize="off" placeholder="optional"
        .value=${live(source.field("expected"))} @input=${keep("expected")} />
    </label>
  </section>`;
}
