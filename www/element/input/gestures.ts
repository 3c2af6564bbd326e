/** The pointer on the board: hover, click, drag, wheel and pinch. */

import type { Session } from "../session.js";
import { canType, cellOf, commit, entryOf, setEntry } from "./typing.js";

type Point = [x: number, y: number];

interface Gesture {
  pointers: Map<number, Point>;
  /** How far the pointers have moved since the first went down. */
  travel: number;
  /** While walls are being drawn: whether this drag builds them or clears them. */
  stroke?: { builds: boolean };
}

const gesture = (): Gesture => ({ pointers: new Map(), travel: 0 });

/** A press that moves fewer pixels than this is a click. */
const LONGEST_CLICK = 6;

/** In the canvas's own pixels, whatever transform a slide deck has put on it. */
function place(session: Session, event: MouseEvent): Point {
  // A board that has just scrolled in is not yet painted, so the core may not know its size.
  session.screen.measure();
  const canvas = event.currentTarget as HTMLElement;
  const box = canvas.getBoundingClientRect();
  const scale = canvas.offsetWidth / box.width;
  return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
}

export function onPointerDown(session: Session, event: PointerEvent): void {
  if (event.button !== 0) return;
  const state = session.state(gesture);
  if (state.pointers.size === 0) state.travel = 0;
  state.pointers.set(event.pointerId, place(session, event));
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  if (!session.drawsWalls || !canType(session)) return;
  commit(session, (core) => {
    if (!core.select(...place(session, event))) return;
    state.stroke = { builds: !core.view().cursor.isWall };
    core.setWall(state.stroke.builds, false);
  });
}

export function onPointerMove(session: Session, event: PointerEvent): void {
  const state = session.state(gesture);
  const [from, to] = [state.pointers.get(event.pointerId), place(session, event)];
  if (!from) {
    if (event.pointerType !== "touch" && session.core.inspect(...to)) session.refresh();
    return;
  }
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const distance = Math.hypot(right, down);
  const other = [...state.pointers].find(([id]) => id !== event.pointerId)?.[1];
  state.pointers.set(event.pointerId, to);
  state.travel += distance;
  const { stroke } = state;
  if (other) {
    const span = (point: Point): number => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
    session.act((core) => {
      core.zoom(span(to) / span(from), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
      core.pan(right / 2, down / 2);
    });
  } else if (stroke) {
    session.act((core) => {
      // Every few pixels along the way, so that a quick drag leaves no gaps.
      for (let along = Math.min(2, distance); along < distance + 2; along += 2) {
        const share = Math.min(1, along / distance || 0);
        if (core.select(from[0] + right * share, from[1] + down * share)) core.setWall(stroke.builds, true);
      }
    });
  } else if (session.view.zoomed && state.travel > LONGEST_CLICK) {
    session.act((core) => core.pan(right, down));
  }
}

export function onPointerEnd(session: Session, event: PointerEvent): void {
  const state = session.state(gesture);
  state.pointers.delete(event.pointerId);
  state.stroke = undefined;
}

export function onPointerLeave(session: Session): void {
  if (session.core.inspect(-1, -1)) session.refresh();
}

/** A phone opens its keyboard only for a focus that is given during a click. */
export function onClick(session: Session, event: MouseEvent): void {
  if (session.state(gesture).travel > LONGEST_CLICK || session.drawsWalls) return;
  enterRoom(session, (core) => core.select(...place(session, event)), event.detail > 1);
}

/** `select` moves the cursor, and says whether it found a room. With `editsOld`, the room's value is opened. */
export function enterRoom(session: Session, select: (core: Session["core"]) => boolean, editsOld = false): void {
  let onRoom = false;
  commit(session, (core) => {
    onRoom = select(core);
    if (onRoom && !session.view.editable) core.pick();
  });
  // A refused value keeps the cursor on its room, so the focus goes back there.
  if (!onRoom && !entryOf(session).refusal) return;
  const field = session.root.querySelector<HTMLElement>(".reply-field") ?? cellOf(session);
  field?.focus({ preventScroll: true });
  if (onRoom && editsOld && canType(session)) setEntry(session, "caret");
}

/** The wheel scrolls the page, unless the user has clicked into the board or holds Ctrl, as a trackpad's pinch does. */
export function onWheel(session: Session, event: WheelEvent): void {
  const { crowded, zoomed } = session.view;
  const isForBoard = event.ctrlKey || event.metaKey || session.root.activeElement === cellOf(session);
  if (!isForBoard || !(crowded || zoomed)) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
  session.act((core) =>
    core.zoom(Math.exp(-Math.max(-200, Math.min(200, pixels)) / (event.ctrlKey ? 150 : 350)), ...place(session, event)),
  );
}
