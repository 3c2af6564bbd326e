import { endsOnEscape, stopPresenting } from "../present.js";
import type { Action, Session } from "../session.js";

export const hasTimeline = ({ view }: Session): boolean => view.mode !== "practice" && view.mode !== "problems";

/** The keys of the timeline, which work wherever the focused control has no use for them. */
function timelineAction(session: Session, key: string): Action | undefined {
  const actions: Record<string, Action> = {
    " ": mainAction(session),
    ArrowRight: (core) => core.nudge(true),
    ArrowLeft: (core) => core.nudge(false),
    Home: (core) => jump(core, 0),
    End: (core) => jump(core, core.stepCount()),
  };
  return hasTimeline(session) ? actions[key] : undefined;
}

/** Whether the main button takes one step, as it does with Predict, and does not play. */
export const stepsByHand = ({ view }: Session): boolean =>
  view.settings.predict && view.mode !== "check" && !view.playing && view.step < view.stepCount;

/** What the main button and Space do. */
export function mainAction(session: Session): Action {
  if (stepsByHand(session)) return (core) => core.nudge(true);
  return (core) => (session.view.playing ? core.pause() : core.play());
}

export function jump(core: Session["core"], step: number): void {
  core.pause();
  core.seek(step);
}

export function onKey(session: Session, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as HTMLElement;
  if (event.defaultPrevented || event.altKey) return;
  if (event.key === "Escape") {
    const opener = session.root.querySelector<HTMLElement>(".menu > [aria-expanded=true]");
    // With nothing to close, Escape hands the keyboard back to the host page.
    if (opener) opener.focus();
    else if (session.drawsWalls) session.drawsWalls = false;
    else if (endsOnEscape(session)) stopPresenting(session);
    else if (!session.hosting?.isPage) target.blur();
    session.open();
    return;
  }
  if (target.matches("textarea, input[type=text]:not(.cell), .cell.typing") || session.view.mode === "problems") return;

  let action: Action | undefined;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (session.canEdit && key === "z") action = (core) => (event.shiftKey ? core.redo() : core.undo());
    if (session.canEdit && key === "y") action = (core) => core.redo();
  } else if (
    !target.matches(event.key === " " ? "button, summary, select, [type=checkbox]" : "select, pre, .popup *, .start *")
  ) {
    action = timelineAction(session, event.key);
  }
  if (!action) return;
  event.preventDefault();
  session.act(action);
}
