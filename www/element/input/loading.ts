/** Loading a grid that the user brings. */

import { checkTextLength } from "../../../pkg/dungeon-game.js";
import { LONGEST_SOURCE } from "../../code/recognise.js";
import type { Session } from "../session.js";
import { draftOf } from "./draft.js";
import { takeCode } from "./pasted-code.js";

/** A browser takes seconds to lay out a text box that holds more. */
export const LONGEST_SHOWN = 1e6;

/** The text being read. A later one takes its place. */
const incoming = (): { bytes?: Uint8Array } => ({});

export async function loadText(session: Session, text: string): Promise<void> {
  if (acceptsLength(session, text.length)) await load(session, new TextEncoder().encode(text));
}

export async function loadFile(session: Session, file: File): Promise<void> {
  if (acceptsLength(session, file.size)) await load(session, new Uint8Array(await file.arrayBuffer()));
}

function acceptsLength(session: Session, length: number): boolean {
  session.menu = undefined;
  return session.act(() => checkTextLength(length));
}

/** A refused text goes to the paste box, where the cause is shown and the text can be corrected. */
async function load(session: Session, bytes: Uint8Array): Promise<void> {
  if (bytes.length <= LONGEST_SOURCE && takeCode(session, new TextDecoder().decode(bytes))) return;
  const latest = session.state(incoming);
  latest.bytes = bytes;
  session.act((core) => core.readText(bytes));
  while (session.view.reading) await session.nextUpdate();
  if (latest.bytes !== bytes) return;
  latest.bytes = undefined;
  const loaded = session.act((core) => session.notify(core.loadText()?.join(" ") ?? ""));
  if (!loaded && session.shows("edit") && bytes.length < LONGEST_SHOWN && !bytes.includes(0)) {
    draftOf(session).set(new TextDecoder().decode(bytes));
    session.notify("");
    session.open("paste");
  }
}
