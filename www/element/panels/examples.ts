import { html } from "lit-html";
import { examples } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { problemPicker } from "./problem.js";
import { button, closeMenu, menu, onEnter, randomSeed, textOf } from "./widgets.js";

const recipe = (): Record<"Rows" | "Columns" | "Seed", string> => ({ Rows: "6", Columns: "8", Seed: "" });

export function loadExample(session: Session, index: number): void {
  closeMenu(session);
  session.core.loadExample(index);
}

export function examplesMenu(session: Session): unknown {
  return menu(
    session,
    "examples",
    session.view.example ?? "Examples",
    () => {
      const items = examples().flatMap(({ title, teaches, rule }, index) =>
        rule
          ? []
          : button(session, html`<b>${title}</b><span>${teaches}</span>`, () => loadExample(session, index), "item"),
      );
      return html`${items}${randomForm(session)}
        <div class="section"><b>Other problems</b>${problemPicker(session)}</div>`;
    },
    "drops",
  );
}

function randomForm(session: Session): unknown {
  const fields = session.state(recipe);
  const generate = (): boolean =>
    session.act((core) => {
      const seed = fields.Seed.trim() || String(randomSeed());
      core.loadRandom(fields.Rows, fields.Columns, seed);
      closeMenu(session);
    });
  const field = (name: keyof typeof fields): unknown => {
    const onInput = (event: Event): void => {
      fields[name] = textOf(event);
    };
    return html`<label>${name}<input type="text" inputmode="numeric" placeholder=${name === "Seed" ? "any" : ""} .value=${fields[name]} @input=${onInput} /></label>`;
  };
  return html`<div class="section" role="group" aria-label="Random dungeon" @keydown=${onEnter(generate)}>
    <b>Random dungeon</b>
    <div class="fields">${field("Rows")}${field("Columns")}${field("Seed")}<button @click=${generate}>Generate</button></div>
  </div>`;
}
