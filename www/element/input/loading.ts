/** Loading a grid that the user brings. */

import { checkTextLength, type Size } from "../../../pkg/dungeon-game.js";
import type { Session } from "../session.js";
import { draftOf } from "./draft.js";
import { hasMyCode, takeCode, takeRunnerOutput } from "./pasted-code.js";
import { takeResult } from "./pasted-result.js";
import { isSolution, LONGEST_SOURCE } from "./recognise.js";

/** A browser takes seconds to lay out a text box that holds more. */
export const LONGEST_SHOWN = 1e6;

const CODE_TOO_LONG = `This looks like a solution, but it is too long. My code takes up to ${LONGEST_SOURCE.toLocaleString("en")} characters.`;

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
  if (!acceptsLength(session, file.size)) return;
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer)
    return session.finish(`“${file.name}” could not be read. It may be a folder, or it may have been moved.`);
  const bytes = new Uint8Array(buffer);
  if (bytes.length < LONGEST_SHOWN && !decode(bytes).trim()) return session.finish(`The file “${file.name}” is empty.`);
  await load(session, bytes);
}

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function acceptsLength(session: Session, length: number): boolean {
  session.menu = undefined;
  return session.act(() => checkTextLength(length));
}

/** Sends a text where it belongs. A refused one goes to the paste box, where it can be corrected. */
async function load(session: Session, bytes: Uint8Array, index?: number): Promise<void> {
  const isShort = bytes.length < LONGEST_SHOWN;
  const start = decode(bytes.subarray(0, LONGEST_SHOWN));
  const isCode = isSolution(start);
  if (isShort && (takeRunnerOutput(session, start) || takeResult(session, start, isCode))) return;
  const isForMyCode = isCode && index === undefined && hasMyCode(session);
  if (isForMyCode && bytes.length <= LONGEST_SOURCE && takeCode(session, start)) return;
  if ((await readGrid(session, bytes, index)) !== "refused") return;
  if (isForMyCode) session.finish(CODE_TOO_LONG);
  else if (session.shows("edit") && isShort && !bytes.includes(0)) {
    session.notify("");
    draftOf(session).showRefused(start);
    session.open("paste");
  }
}

async function readGrid(
  session: Session,
  bytes: Uint8Array,
  index?: number,
): Promise<"loaded" | "refused" | "dropped"> {
  const latest = session.state(incoming);
  latest.bytes = bytes;
  session.act((core) => core.readText(bytes, index ?? 0));
  while (session.view.reading) await session.nextUpdate();
  if (latest.bytes !== bytes) return "dropped";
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
  return loaded ? "loaded" : "refused";
}
