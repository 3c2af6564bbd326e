/** Loading a grid that the user brings. */

import { checkTextLength, type Size } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { draftOf } from "./draft.js";
import { takeCode } from "./pasted-code.js";
import { takeResult } from "./pasted-result.js";
import { LONGEST_SOURCE } from "./recognise.js";

/** A browser takes seconds to lay out a text box that holds more. */
export const LONGEST_SHOWN = 1e6;

/** The text being read. A later one takes its place. */
const incoming = (): { bytes?: Uint8Array } => ({});

/** A text with several grids. It is kept while its notice shows, so that the user can pick another. */
const several = (): { notice?: object; bytes?: Uint8Array; sizes?: Size[]; index?: number } => ({});

/** The choice of grids that goes with the current notice, if any. */
export function gridChoice(session: Session): { sizes: Size[]; index: number; pick(index: number): void } | undefined {
  const kept = session.state(several);
  if (kept.notice !== session.notice) kept.bytes = undefined;
  const { bytes, sizes = [], index = 0 } = kept;
  return bytes && { sizes, index, pick: (index) => load(session, bytes, index) };
}

/** `index` is the grid that the user chose in the text. Without it, a solution goes to My code instead. */
export async function loadText(session: Session, text: string, index?: number): Promise<void> {
  if (acceptsLength(session, text.length)) await load(session, new TextEncoder().encode(text), index);
}

export async function loadFile(session: Session, file: File): Promise<void> {
  if (acceptsLength(session, file.size)) await load(session, new Uint8Array(await file.arrayBuffer()));
}

function acceptsLength(session: Session, length: number): boolean {
  session.menu = undefined;
  return session.act(() => checkTextLength(length));
}

/** A refused text goes to the paste box, where the cause is shown and the text can be corrected. */
async function load(session: Session, bytes: Uint8Array, index?: number): Promise<void> {
  const text = index === undefined && bytes.length < LONGEST_SHOWN ? new TextDecoder().decode(bytes) : "";
  if ((text.length <= LONGEST_SOURCE && takeCode(session, text)) || takeResult(session, text)) return;
  const latest = session.state(incoming);
  latest.bytes = bytes;
  session.act((core) => core.readText(bytes, index ?? 0));
  while (session.view.reading) await session.nextUpdate();
  if (latest.bytes !== bytes) return;
  latest.bytes = undefined;
  const loaded = session.act((core) => {
    const [notes, sizes] = core.loadText() ?? [[], []];
    const hasSeveral = sizes.length > 1;
    session.notify([...(hasSeveral ? [`The text has ${sizes.length} grids.`] : []), ...notes].join(" "));
    Object.assign(session.state(several), {
      notice: session.notice,
      bytes: hasSeveral ? bytes : undefined,
      sizes,
      index,
    });
  });
  if (!loaded && session.shows("edit") && bytes.length < LONGEST_SHOWN && !bytes.includes(0)) {
    draftOf(session).set(new TextDecoder().decode(bytes));
    session.notify("");
    session.open("paste");
  }
}
