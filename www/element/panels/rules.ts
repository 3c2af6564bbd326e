import { html, nothing } from "lit-html";
import { examples, type RuleView } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { loadExample } from "./examples.js";
import { applyTyped } from "./field.js";
import { button, checkbox, choose, closeMenu } from "./widgets.js";

function exampleLink(session: Session, name: string): unknown {
  const all = examples();
  const index = all.findIndex(({ rule }) => rule === name);
  const load = (): void => {
    loadExample(session, index);
    session.notify(all[index]?.teaches ?? "");
  };
  return session.canEdit ? button(session, `Example: ${all[index]?.title}`, load, "link") : nothing;
}

function ruleSection(session: Session, { name, title, about, initial, field, value }: RuleView): unknown {
  const onChange = applyTyped(
    (text) => choose(session, name, text),
    () => session.view.rules.find((rule) => rule.name === name)?.value,
  );
  const toggle = (on: boolean): boolean => choose(session, name, on ? initial : undefined);
  return html`<div class="section">
    <div class="row">
      ${checkbox(html`<b>${title}</b>`, value !== undefined, toggle)}
      ${field && value !== undefined ? html`<label class="inline">${field}<input type="text" inputmode="decimal" .value=${value} @change=${onChange} /></label>` : nothing}
    </div>
    <p class="quiet">${about} ${exampleLink(session, name)}</p>
  </div>`;
}

function wallsSection(session: Session): unknown {
  const onChange = (on: boolean): boolean =>
    session.act(() => {
      session.drawsWalls = on;
      closeMenu(session);
    });
  return html`<div class="section">
    ${checkbox(html`<b>Draw walls</b>`, session.drawsWalls, onChange)}
    <p class="quiet">Click or drag on the board, or type X in a room. ${exampleLink(session, "walls")}</p>
  </div>`;
}

export function rulesPage(session: Session): unknown {
  return [
    session.canEdit ? wallsSection(session) : nothing,
    session.view.rules.map((rule) => ruleSection(session, rule)),
  ];
}
