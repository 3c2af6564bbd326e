/** The element's attributes, which are also the parameters of a link. */

import { oneOf, SETTINGS } from "./settings.js";

export { SETTINGS };

/** The attributes that concern only the DOM. The core declares and checks the others. */
const PRESENTATION = {
  show: String,
  theme: oneOf<"light" | "dark" | "auto">(),
  readonly: Boolean,
  autoplay: Boolean,
  present: Boolean,
  runtimes: String,
};

/** With `step`, the place in a run. It names the board whose mistake Show where is showing. */
const PLACE = { where: oneOf<"algorithm" | "versus">() };

type Declared = typeof SETTINGS & typeof PLACE & typeof PRESENTATION;

/** The property for each of these attributes. An absent attribute reads as `null`, or as `false` if it is on/off. */
export type Properties = {
  [Name in keyof Declared]: Declared[Name] extends BooleanConstructor ? boolean : ReturnType<Declared[Name]> | null;
};

export const ATTRIBUTES = ["grid", ...Object.keys(SETTINGS), "step", "where", ...Object.keys(PRESENTATION)];

const PANELS = [
  "tabs",
  "problems",
  "examples",
  "algorithm",
  "ways",
  "rules",
  "edit",
  "explanation",
  "code",
  "answer",
  "play",
  "timeline",
  "predict",
  "speed",
  "zoom",
  "present",
] as const;

export type Panel = (typeof PANELS)[number];

const ONLY_IF_ASKED: Panel[] = ["tabs", "problems"];

/** The panels that `present` hides. */
export const TOOLBARS: Panel[] = ["tabs", "examples", "algorithm", "ways", "rules", "edit", "speed"];

function checkOneOf(name: string, text: string, known: string[]): void {
  if (!known.includes(text)) throw new Error(`${name}: “${text.slice(0, 30)}” is not one of ${known.join(", ")}.`);
}

/** The stylesheet reads `theme`, and cannot say when it is bad. */
export function checkTheme(element: Element): void {
  checkOneOf("theme", element.getAttribute("theme") ?? "auto", ["light", "dark", "auto"]);
}

/** The panels that `show` asks for. Throws if it names another. */
export function readPanels(element: Element, alsoByDefault: Panel[] = []): ReadonlySet<string> {
  const defaults = PANELS.filter((panel) => alsoByDefault.includes(panel) || !ONLY_IF_ASKED.includes(panel));
  const asked = element.getAttribute("show")?.match(/[^\s,]+/g) ?? (element.hasAttribute("show") ? [] : defaults);
  for (const panel of asked) checkOneOf("show", panel, ["board", ...PANELS]);
  return new Set(asked);
}

/** Gives a class a property for each attribute, which reads and writes that attribute. */
export function defineProperties(prototype: Element): void {
  for (const [name, type] of Object.entries({ ...SETTINGS, ...PLACE, ...PRESENTATION })) {
    Object.defineProperty(prototype, name, {
      get(this: Element): unknown {
        const text = this.getAttribute(name);
        return type === Boolean ? text !== null : text === null ? null : type(text);
      },
      set(this: Element, value: unknown): void {
        // `loop` takes a range, but also `true` and `false`, as a video's does.
        const isSwitch = type === Boolean || typeof value === "boolean";
        // React sets `readonly=""` as a property, with the value "".
        const isOn = value === "" || Boolean(value);
        writeAttribute(this, name, isSwitch ? (isOn ? "" : null) : value?.toString());
      },
    });
  }
}

export function writeAttribute(element: Element, name: string, text?: string | null): void {
  if (text === null || text === undefined) element.removeAttribute(name);
  else element.setAttribute(name, text);
}
