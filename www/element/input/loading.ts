/** Loading a grid that the user brings. */

import { LONGEST_SOURCE } from "../../code/recognise.js";
import type { Session } from "../session.js";
import { takeCode } from "./pasted-code.js";

const LONGEST_TEXT = 64 * 2 ** 20;
/** A browser takes seconds to lay out a text box that holds more. */
export const LONGEST_SHOWN = 1e6;

/** What is in the paste box. */
export const pasteBox = (): { text: string } => ({ text: "" });

/** The text being read. A later one takes its place. */
const incoming = (): { bytes?: Uint8Array } => ({});

export async function loadText(session: Session, text: string): Promise<void> {
  if (text.length > LONGEST_TEXT) return refuse(session, "text");
  await load(session, new TextEncoder().encode(text));
}

export async function loadFile(session: Session, file: File): Promise<void> {
  if (file.size > LONGEST_TEXT) return refuse(session, "file");
  await load(session, new Uint8Array(await file.arrayBuffer()));
}

function refuse(session: Session, what: string): void {
  session.notify(`The ${what} is too large: the limit is 64 MB.`, true);
  session.open();
}

/** A refused text goes to the paste box, where the cause is shown and the text can be put right. */
async function load(session: Session, bytes: Uint8Array): Promise<void> {
  if (bytes.length <= LONGEST_SOURCE && takeCode(session, new TextDecoder().decode(bytes))) return;
  const latest = session.state(incoming);
  latest.bytes = bytes;
  session.menu = undefined;
  session.act((core) => core.readText(bytes));
  while (session.view.reading) await session.nextUpdate();
  if (latest.bytes !== bytes) return;
  latest.bytes = undefined;
  const loaded = session.act((core) => session.notify(core.loadText()?.join(" ") ?? ""));
  if (!loaded && session.shows("edit") && bytes.length < LONGEST_SHOWN && !bytes.includes(0)) {
    session.state(pasteBox).text = new TextDecoder().decode(bytes);
    session.notify("");
    session.open("paste");
  }
}
