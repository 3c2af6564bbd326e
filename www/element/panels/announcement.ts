/** The text of the live region. */

import type { View } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { isAnsweringGuess } from "./guess.js";

/** In play, each text stays this many milliseconds, so that it can be heard. */
const TIME_TO_HEAR = 1200;

interface Said {
  text: string;
  at: number;
  /** What changed last. Until something does, nothing is said. */
  topic?: "step" | "room";
  place: string;
  room: string;
  /** The grid and the settings that the text is about. */
  subject: string;
}

const said = (): Said => ({ text: "", at: 0, place: "0 false", room: "", subject: "" });

function stepText(session: Session): string {
  const { panes, guess } = session.view;
  const steps = panes.map((pane) => `${pane.heading}. ${pane.text}`);
  return [...steps, ...(isAnsweringGuess(session) ? [guess?.reply?.text] : [])].join(" ");
}

function roomText({ cursor, report, panes }: View): string {
  return [cursor.description, report, panes[0]?.inspecting && panes[0].text].filter(Boolean).join(" ");
}

/** The step or the focused room, whichever changed last. It is worked out from the present view, or else is empty. */
export function announcement(session: Session): string {
  const { view } = session;
  const last = session.state(said);
  if (view.working !== undefined) return "";
  const subject = `${view.revision} ${view.attributes}`;
  const isSameSubject = subject === last.subject;
  const isTooSoon = view.playing && performance.now() - last.at < TIME_TO_HEAR;
  if (isTooSoon && isSameSubject && !isAnsweringGuess(session)) return last.text;

  const place = `${view.step} ${view.asking}`;
  const room = session.root.activeElement?.matches(".cell") ? `${view.cursor.description} ${view.report}` : "";
  if (place !== last.place) last.topic = "step";
  else if (room && room !== last.room) last.topic = "room";

  let text = "";
  if (last.topic === "room" && room) text = roomText(view);
  if (last.topic === "step") {
    // While a room is pointed at, the cards explain that room. The step has not changed.
    const isPointing = place === last.place && view.panes.some((pane) => pane.inspecting);
    if (!isPointing) text = stepText(session);
    else if (isSameSubject) text = last.text;
  }
  Object.assign(last, { text, place, room, subject, at: text === last.text ? last.at : performance.now() });
  return text;
}
