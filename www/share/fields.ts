/** The controls that the jobs of Share are made of. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { checkbox, option, select, textOf } from "../element/panels/widgets.js";
import { copy } from "../element/save.js";
import type { Session } from "../element/session.js";
import { forgetError } from "./task.js";

/** The names of the members of `State` that hold a `Value`. */
type NameOf<State, Value> = { [Name in keyof State]: State[Name] extends Value ? Name : never }[keyof State];

/** The choices of one job, which last as long as the session, and the controls that change them. */
export class Choices<State extends object> {
  readonly state: State;

  constructor(
    private readonly session: Session,
    initial: () => State,
  ) {
    this.state = session.state(initial);
  }

  set(change: Partial<State>): void {
    Object.assign(this.state, change);
    forgetError(this.session);
    this.session.render();
  }

  /** `options` has the label of each value. */
  menu(label: string, name: NameOf<State, string>, options: Record<string, string>): unknown {
    const items = Object.entries(options).map(([value, text]) => option(value, text, this.state[name] as string));
    return html`<div class="field"><span aria-hidden="true">${label}</span>${select(label, items, this.#setter(name))}</div>`;
  }

  number(label: string, name: NameOf<State, string>): unknown {
    return numberField(label, this.state[name] as string, this.#setter(name));
  }

  checkbox(label: string, name: NameOf<State, boolean>): unknown {
    return checkbox(label, this.state[name] as boolean, this.#setter(name));
  }

  #setter(name: keyof State): (value: unknown) => void {
    return (value) => this.set({ [name]: value } as Partial<State>);
  }
}

export function numberField(label: string, text: string, onInput: (text: string) => void): unknown {
  return html`<label class="field">${label}<input type="text" inputmode="numeric" .value=${live(text)} @input=${(event: Event) => onInput(textOf(event))} /></label>`;
}

/** A text with a button that copies it. */
export function copyable(session: Session, label: string, action: string, text: string): unknown {
  const onCopy = (event: Event): Promise<void> => copy(session, event.currentTarget as HTMLElement, text);
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<div class="copyable">
    <textarea aria-label=${label} rows=${text.split("\n").length} wrap="off" readonly .value=${text} @focus=${selectAll}></textarea>
    <button @click=${onCopy}>${action}</button>
  </div>`;
}
