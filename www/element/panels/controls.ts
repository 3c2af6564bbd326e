import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ChapterView } from "../../../pkg/dungeon-game.js";
import { jump, mainAction, stepsByHand } from "../input/keys.js";
import type { Session } from "../session.js";
import { hasOptionsMenu, speedPicker } from "./options.js";
import { presentButtons } from "./present.js";
import { choose, icon, iconButton, textOf } from "./widgets.js";

export function controls(session: Session): unknown {
  const parts = [...(session.view.mode === "practice" ? [] : runControls(session)), presentButtons(session)];
  return parts.every((part) => part === nothing) ? nothing : html`<div class="controls" part="controls">${parts}</div>`;
}

function runControls(session: Session): unknown[] {
  return [
    session.shows("play") ? transport(session) : nothing,
    session.shows("timeline") ? timeline(session) : nothing,
    session.shows("predict") && session.view.mode !== "check" ? predictSwitch(session) : nothing,
    session.shows("speed") && !hasOptionsMenu(session) ? speedPicker(session) : nothing,
  ];
}

function transport(session: Session): unknown {
  const { playing, asking, step, stepCount } = session.view;
  const label = stepsByHand(session)
    ? html`${asking ? "Reveal" : "Next"}`
    : html`${icon(playing ? "pause" : "play")}${playing ? "Pause" : "Play"}`;
  return html`<div class="transport">
    ${iconButton(session, "first", "First step", (core) => jump(core, 0), step > 0)}
    ${iconButton(session, "back", "Step back", (core) => core.nudge(false), step > 0)}
    <button class="primary play" part="play" @click=${() => session.act(mainAction(session))}>${label}</button>
    ${iconButton(session, "forward", "Step forward", (core) => core.nudge(true), step < stepCount)}
    ${iconButton(session, "last", "Last step", (core) => jump(core, stepCount), step < stepCount)}
  </div>`;
}

function predictSwitch(session: Session): unknown {
  const isOn = session.view.settings.predict;
  const toggle = (): boolean => choose(session, "predict", isOn ? undefined : "");
  return html`<button class="switch" role="switch" aria-checked=${isOn} title="Work out each value before it is shown" @click=${toggle}>Predict</button>`;
}

/** Marks the step at which a learner's table goes wrong. That timeline has only one chapter. */
function faultMark(session: Session): unknown {
  const { code, stepCount } = session.view;
  if (!code?.fault) return nothing;
  const [step, label] = code.fault;
  return html`<button class="fault" .style=${`--at: ${step / stepCount}`} @click=${() => session.act((core) => jump(core, step))}>${label}</button>`;
}

const lastChapters = (): { chapters: ChapterView[] } => ({ chapters: [] });

/**
 * Chapters are not drawn to scale, or a large grid's fill would leave no room for its walk. So the
 * pointer scrubs on the drawn tracks, and a real range input serves keyboards and screen readers.
 */
function timeline(session: Session): unknown {
  const { step, stepCount, working } = session.view;
  const last = session.state(lastChapters);
  if (working === undefined) last.chapters = session.view.chapters;
  const { chapters } = last;
  const longest = Math.max(...chapters.map(({ len }) => len));
  const current = chapters.findLast(({ start }) => start < step) ?? chapters[0];

  const scrub = (event: PointerEvent): void => {
    const track = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") track.setPointerCapture(event.pointerId);
    if (!track.hasPointerCapture(event.pointerId)) return;
    const boxes = [...session.root.querySelectorAll(".track")].map((it) => it.getBoundingClientRect());
    const index = Math.max(
      0,
      boxes.findLastIndex((box) => box.left <= event.clientX),
    );
    const [box, chapter] = [boxes[index], chapters[index]];
    if (!box || !chapter) return;
    const share = Math.min(1, Math.max(0, (event.clientX - box.left) / box.width));
    session.act((core) => jump(core, chapter.start + Math.round(share * chapter.len)));
  };
  const segment = (chapter: ChapterView): unknown => {
    const { title, start, len } = chapter;
    const done = Math.min(1, Math.max(0, (step - start) / len));
    return html`<div class="chapter ${chapter === current ? "current" : ""}" .style=${`flex: ${Math.max(0.8, Math.sqrt(len / longest))}; --done: ${done}`}>
      <button @click=${() => session.act((core) => core.seek(start + 1))}>${title}</button>
      ${faultMark(session)}
      <div class="track" @pointerdown=${scrub} @pointermove=${scrub}></div>
    </div>`;
  };
  return html`<div class="timeline">
    <input class="unseen" type="range" aria-label="Step" min="0" max=${stepCount} .value=${live(String(step))}
      aria-valuetext="${step} of ${stepCount}, ${current?.title}" @input=${(event: Event) => session.act((core) => jump(core, Number(textOf(event))))} />
    ${chapters.map(segment)}
  </div>`;
}
