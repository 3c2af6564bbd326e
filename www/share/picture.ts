/** The Picture and Animation jobs of Share. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Figure, mostSteps } from "../../pkg/dungeon-game.js";
import { guarded } from "../api/traps.js";
import { attempt, type Session } from "../element/session.js";
import { Choices, copyable, numberField } from "./fields.js";
import { ANIMATIONS, type Format, PICTURES } from "./formats.js";
import { currentView, fitsInLink } from "./link.js";
import { markdownImage } from "./markdown.js";
import { pageLink } from "./snippets.js";
import { saveButton, type Task, type Work } from "./task.js";

const THEMES = { light: "Light", dark: "Dark" };
const WIDTHS = { 800: "800 px", 1280: "1280 px", 1920: "1920 px" };
const STEP_TIMES = { 100: "0.1 s", 500: "0.5 s", 1500: "1.5 s", 3000: "3 s" };

/** The first step and the last, as they are typed. */
type Range = [first: string, last: string];

interface State {
  format: string;
  width: string;
  theme: string;
  hasText: boolean;
}

interface AnimationState extends State {
  /** A key of `rangesOf`. */
  steps: string;
  typed: Range;
  stepTime: string;
}

const picture = (): State => ({ format: "png", width: "1920", theme: "light", hasText: true });

const animation = (): AnimationState => ({
  ...picture(),
  format: "gif",
  width: "800",
  steps: "all",
  typed: ["", ""],
  stepTime: "1500",
});

export function picturePanel(session: Session): unknown {
  const step = String(session.view.panes.length > 0 ? session.view.step : 0);
  return html`<div class="section">${figurePanel(session, new Choices(session, picture), PICTURES, [step, step])}</div>`;
}

/** The whole run, each chapter, and the range that was typed. */
function rangesOf({ view }: Session, typed: Range): Record<string, { label: string; range: Range }> {
  // A chapter's first step comes after its start. Step 0, the empty table, opens the first chapter.
  const chapters = view.chapters.map(({ title, start, len }, index) => [
    `chapter ${index}`,
    { label: title, range: [String(start && start + 1), String(start + len)] },
  ]);
  return {
    all: { label: "The whole run", range: ["0", String(view.stepCount)] },
    ...Object.fromEntries(chapters),
    typed: { label: "A range of steps", range: typed },
  };
}

export function animationPanel(session: Session): unknown {
  if (session.view.stepCount === 0) {
    return html`<div class="section"><p>There are no steps to animate yet. Open a run in Watch or Compare.</p></div>`;
  }
  const choices = new Choices(session, animation);
  const { state } = choices;
  const ranges = rangesOf(session, state.typed);
  // Another run may not have the chapter that was chosen.
  if (!ranges[state.steps]) state.steps = "all";
  const [first, last] = ranges[state.steps]?.range ?? state.typed;
  state.typed = [first, last];
  const type = (typed: Range): void => choices.set({ steps: "typed", typed });
  return html`<div class="section">
    <div class="choices">
      ${choices.menu("Steps", "steps", labelsOf(ranges))}
      ${numberField("First step", first, (text) => type([text, last]))}
      ${numberField("Last step", last, (text) => type([first, text]))}
      ${choices.menu("Each step", "stepTime", STEP_TIMES)}
    </div>
    ${figurePanel(session, choices, ANIMATIONS, [first, last], Number(state.stepTime))}
  </div>`;
}

const labelsOf = (items: Record<string, { label: string }>): Record<string, string> =>
  Object.fromEntries(Object.entries(items).map(([key, { label }]) => [key, label]));

/** What both jobs have: the look, Save, the Markdown and a preview. */
function figurePanel(
  session: Session,
  choices: Choices<State>,
  formats: Record<string, Format>,
  [first, last]: Range,
  stepTime?: number,
): unknown {
  const { core, view } = session;
  const { theme, width, hasText } = choices.state;
  const format = formats[choices.state.format] as Format;
  const create = (): Figure => guarded(core.figure(first, last, theme === "dark", Number(width), hasText));
  const ask = <T>(question: (figure: Figure) => T): T => {
    const figure = create();
    const answer = question(figure);
    figure.free();
    return answer;
  };
  // One template with or without a refusal, so that the controls keep the focus.
  const layout = (work: Work | undefined, below: unknown): unknown => html`<div class="choices">
      ${choices.menu("Format", "format", labelsOf(formats))} ${choices.menu("Width", "width", WIDTHS)}
      ${choices.menu("Colours", "theme", THEMES)}
    </div>
    <div class="row">
      <span class="grow">${choices.checkbox("With equation and sentence", "hasText")}</span>
      ${saveButton(session, "Save", work, "primary")}
    </div>
    ${below}`;

  const refusal = attempt(() => create().free());
  if (refusal) return layout(undefined, html`<p class="note" role="alert">${refusal}</p>`);

  const [firstStep, lastStep] = [Number(first), Number(last)];
  const name = `dungeon-${stepTime ? `steps-${firstStep}-${lastStep}` : `step-${firstStep}`}.${format.extension}`;
  const save = async (task: Task): Promise<File> => {
    const figure = create();
    try {
      const content = await format.write(figure, task, { firstStep, stepTime: stepTime ?? 0 });
      return new File([content], name, { type: format.type });
    } finally {
      figure.free();
    }
  };
  const markdown = (): string => {
    const start = currentView(session).set("step", String(firstStep));
    const alt = ask((figure) => figure.alt());
    return markdownImage(alt, name, fitsInLink(start) ? pageLink([...start]) : undefined);
  };
  // The step on screen if it is in the range, so that the preview gives no result away.
  const shown = view.step >= firstStep && view.step <= lastStep ? view.step - firstStep : 0;
  const preview = (): string => `data:image/svg+xml,${encodeURIComponent(ask((figure) => figure.svg(shown)))}`;
  return layout(
    save,
    html`${format.type.startsWith("image/") ? copyable(session, "Markdown", "Copy Markdown", markdown()) : nothing}
      <figure>
        <img alt="Preview" src=${guard([view, first, last, theme, width, hasText], preview)} />
        ${stepTime ? html`<figcaption class="quiet">${lastStep - firstStep + 1} of at most ${mostSteps()} steps</figcaption>` : nothing}
      </figure>`,
  );
}
