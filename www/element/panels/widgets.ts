/** The small parts that panels are made of. */

import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Action, Session } from "../session.js";
import type { SETTINGS } from "../settings.js";

const ICONS = {
  first: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  play: "M8 5.5v13l10-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 12h.01",
  options: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  compare: "M3.5 6h7v12h-7zM13.5 6h7v12h-7z",
  present: "M4 5h16v11H4zM12 16v4M8 20h8",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 9h7M12 15h7",
  close: "M7 7l10 10M17 7L7 17",
};

export function icon(name: keyof typeof ICONS): unknown {
  return html`<svg class=${name} viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]}/>`}</svg>`;
}

/** A button that does nothing stays focusable, so that the keyboard keeps its place. */
export function iconButton(
  session: Session,
  name: keyof typeof ICONS,
  label: string,
  action: Action,
  enabled = true,
): unknown {
  const onClick = (): unknown => enabled && session.act(action);
  return html`<button class="icon" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${onClick}>${icon(name)}</button>`;
}

export function button(session: Session, label: unknown, action: Action, style = ""): unknown {
  return html`<button class=${style} @click=${() => session.act(action)}>${label}</button>`;
}

/** A button with a popup, anchored to it. */
export function menu(session: Session, name: string, label: unknown, content: () => unknown, style = ""): unknown {
  const isOpen = session.menu === name;
  return html`<div class="menu ${name} ${style}">
    <button aria-expanded=${isOpen} @click=${() => session.open(isOpen ? undefined : name)}><span>${label}</span></button>
    ${isOpen ? html`<div class="popup">${content()}</div>` : nothing}
  </div>`;
}

/** Closes the popup, and gives the focus back to its button. */
export function closeMenu(session: Session): void {
  session.root.querySelector<HTMLElement>(".menu > [aria-expanded=true]")?.focus({ preventScroll: true });
  session.menu = undefined;
}

export const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Does something that may switch a setting off, and shows the note that says so. */
export const actWithNote = (session: Session, action: (core: Session["core"]) => string | undefined): boolean =>
  session.act((core) => {
    const note = action(core);
    if (note) session.notify(note);
  });

export const choose = (session: Session, name: keyof typeof SETTINGS, text?: string): boolean =>
  actWithNote(session, (core) => core.choose(name, text));

export function option(value: string, label: string, chosen: string | undefined): unknown {
  return html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
}

export function select(label: string, options: unknown, onChange: (value: string) => unknown, style = ""): unknown {
  return html`<span class="select ${style}"><select aria-label=${label} @change=${(event: Event) => onChange(textOf(event))}>${options}</select></span>`;
}

export function checkbox(label: unknown, checked: boolean, onChange: (checked: boolean) => unknown): unknown {
  const changed = (event: Event): unknown => onChange((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${changed} />${label}</label>`;
}

export const randomSeed = (): number => Math.floor(Math.random() * 100_000);

/** Calls `action` on Enter. There are no forms, since a sandboxed frame cannot submit one. */
export const onEnter =
  (action: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    action();
  };

/** A line above the board, or nothing if there is no text. */
export function notice(text: string | undefined | false, action: unknown = nothing, style = ""): unknown {
  return text ? html`<div class="notice ${style}" part="notice"><p>${text}</p>${action}</div>` : nothing;
}
