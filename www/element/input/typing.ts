/** The board as a spreadsheet. One text field sits over the cursor's room, unseen until it is typed in. */

import { type Action, attempt, type Session } from "../session.js";

/** `typing`: a new value is being typed. `caret`: the old one is being changed, so arrow keys move the caret. */
type State = "idle" | "typing" | "caret";

interface Entry {
  state: State;
  /** The revision of the grid that the text is for. */
  revision?: number;
  /** Why the text was refused. It stays in the field until it is corrected or dropped. */
  refusal?: string;
}

const lastEntry = (): { entry: Entry } => ({ entry: { state: "idle" } });

/** What is being typed. It ends if the grid changes meanwhile, so that it cannot be written into another grid. */
export function entryOf(session: Session): Entry {
  const last = session.state(lastEntry);
  if (last.entry.revision !== session.view.revision || !canType(session)) last.entry = { state: "idle" };
  return last.entry;
}

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const cellOf = (session: Session): HTMLInputElement | null => session.root.querySelector("input.cell");

/** Break it is done by typing in rooms, so `readonly` does not lock them there. */
export const canType = ({ canEdit, view }: Session): boolean => view.editable && (canEdit || view.mode === "practice");

/** Selects the room's value, so that typing replaces it. */
export function resetCell(session: Session): void {
  const cell = cellOf(session);
  if (!cell || entryOf(session).state !== "idle") return;
  if (cell.value !== session.view.cursor.value) cell.value = session.view.cursor.value;
  if (session.root.activeElement === cell) cell.setSelectionRange(0, cell.value.length);
}

export function setEntry(session: Session, state: State): void {
  session.state(lastEntry).entry = { state, revision: session.view.revision };
  session.act((core) => state !== "idle" && core.revealCursor());
}

/** Enters what was typed. Unless that is refused, it then does `then`. */
export function commit(session: Session, then?: Action): void {
  session.act((core) => {
    const entry = entryOf(session);
    if (entry.state !== "idle") entry.refusal = attempt(() => core.typeRoom(cellOf(session)?.value ?? ""));
    if (entry.refusal) return;
    entry.state = "idle";
    then?.(core);
  });
}

export function onCellKey(session: Session, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const { state } = entryOf(session);
  if (event.key === "Escape" && state !== "idle") {
    setEntry(session, "idle");
  } else if (event.key === "F2" && canType(session)) {
    setEntry(session, "caret");
  } else {
    const action = (state === "idle" ? idleAction(session, event) : undefined) ?? moveAction(state, event);
    if (!action) return;
    commit(session, action);
  }
  event.preventDefault();
}

function moveAction(state: State, { key, shiftKey }: KeyboardEvent): Action | undefined {
  const back = shiftKey ? -1 : 1;
  const arrow = ARROWS[key];
  if (key === "Enter") return (core) => core.moveCursor(back, 0, true);
  // Tab moves on only after typing. Otherwise it leaves the board, which must not trap the keyboard.
  if (key === "Tab" && state !== "idle") return (core) => core.moveCursor(0, back, true);
  if (arrow && (state !== "caret" || arrow[0] !== 0)) return (core) => core.moveCursor(...arrow, false);
  return undefined;
}

function idleAction(session: Session, { key, shiftKey }: KeyboardEvent): Action | undefined {
  const { practice, cursor } = session.view;
  const arrow = ARROWS[key];
  if (arrow && shiftKey) return (core) => core.pan(-80 * arrow[1], -80 * arrow[0]);
  if (practice?.asks === "move" && (key === "ArrowRight" || key === "ArrowDown")) {
    return (core) => core.steer(key === "ArrowRight");
  }
  if (!session.view.editable && (key === "Enter" || key === " ")) return (core) => core.pick();
  if (key === "]" || key === "[") return (core) => core.zoom(key === "]" ? 1.5 : 1 / 1.5);
  if (key === "f") return (core) => core.fit();
  if (key === "k") return (core) => core.toggleFollow();
  if (!canType(session)) return undefined;
  if (!["x", "X", "#", "Delete"].includes(key)) return undefined;
  return (core) => {
    core.revealCursor();
    if (key === "Delete") core.typeRoom("0");
    else core.setWall(!cursor.isWall, false);
  };
}
