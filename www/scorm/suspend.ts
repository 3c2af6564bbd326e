/** `cmi.suspend_data`. `docs/formats.md` describes it. Courses outlive versions: a form may be added, but none may change. */

import { Visualizer } from "../../pkg/dungeon-game.js";
import { SETTINGS } from "../element/attributes.js";
import { attempt } from "../element/session.js";
import { type Attributes, toFragment } from "../pages/address.js";

const VERSION = "s1";
/** SCORM 1.2's limit, less the character that a retry adds. Some systems cut longer text short with no error. */
const LIMIT = 4096 - 1;
/** The core fits progress to this. The settings always fit in the rest, and the grid takes what is left. */
export const PROGRESS_ROOM = 3000;

/** The attributes that are saved. */
export const SAVED = ["grid", ...Object.keys(SETTINGS)];

export interface Place {
  attributes: Attributes;
  /** As the core saves it; empty before the first answer. */
  progress: string;
}

/** Leaves the grid out if it does not fit. */
export function pack({ attributes, progress }: Place): { text: string; dropsGrid: boolean } {
  const write = (kept: Attributes): string => [VERSION, toFragment(kept), progress].join("|");
  const whole = write(attributes);
  const dropsGrid = whole.length > LIMIT || new Map(attributes).get("grid") === "too-large";
  const text = dropsGrid ? write(attributes.filter(([name]) => name !== "grid")) : whole;
  if (text.length > LIMIT) throw new RangeError(`suspend_data has ${text.length} characters, and may have ${LIMIT}.`);
  return { text, dropsGrid };
}

/** A record that has been read. */
export interface Resumed extends Place {
  hasHomeworkLeft: boolean;
}

/** Runs `use` on a core that lasts only as long. The wasm must be loaded. */
function withCore<T>(use: (core: Visualizer) => T): T {
  const core = new Visualizer();
  try {
    return use(core);
  } finally {
    core.free();
  }
}

/** `undefined` if any part is damaged, or of a later version. */
export function unpack(text: string): Resumed | undefined {
  const [version, fragment, progress, ...more] = text.split("|");
  if (version !== VERSION || progress === undefined || more.length > 0) return undefined;
  const attributes = [...new URLSearchParams(fragment)];
  const settings = new Map(attributes);
  const grid = settings.get("grid") ?? null;
  settings.delete("grid");
  return withCore((core) => {
    const refusal = attempt(() => {
      core.configure([...settings.keys()], [...settings.values()]);
      core.open(grid);
    });
    // Progress in an older form is migrated here, where the grid that it was saved with is known.
    if (refusal || (progress && !core.loadProgress(progress, true))) return undefined;
    return { attributes, progress: core.saveProgress(PROGRESS_ROOM), hasHomeworkLeft: !!core.homework()?.next };
  });
}

/** The record of a student who is about to begin the first task. */
export function newHomework(student: string): Resumed {
  return withCore((core) => {
    core.startHomework(student);
    core.openHomework("knight");
    const attributes: Attributes = [["grid", core.link()], ...core.view().attributes];
    return { attributes, progress: core.saveProgress(PROGRESS_ROOM), hasHomeworkLeft: true };
  });
}
