/** `cmi.suspend_data`. `docs/formats.md` describes it. Courses outlive versions: a form may be added, but none may change. */

import { type HomeworkView, type Standing, Visualizer } from "../../pkg/dungeon-game.js";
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
  /** Tells this attempt from the learner's others. Empty in a record from before attempts had ids. */
  attempt: string;
  attributes: Attributes;
  /** As the core saves it; empty before the first answer. */
  progress: string;
}

/** Leaves the grid out if it does not fit. */
export function pack(place: Place): { text: string; dropsGrid: boolean } {
  const { attributes, progress } = place;
  const id: Attributes = place.attempt ? [["attempt", place.attempt]] : [];
  const write = (kept: Attributes): string => [VERSION, toFragment([...id, ...kept]), progress].join("|");
  const whole = write(attributes);
  const dropsGrid = whole.length > LIMIT || new Map(attributes).get("grid") === "too-large";
  const text = dropsGrid ? write(attributes.filter(([name]) => name !== "grid")) : whole;
  if (text.length > LIMIT) throw new RangeError(`suspend_data has ${text.length} characters, and may have ${LIMIT}.`);
  return { text, dropsGrid };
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
export function unpack(text: string): Place | undefined {
  const [version, fragment, progress, ...more] = text.split("|");
  if (version !== VERSION || progress === undefined || more.length > 0) return undefined;
  const parameters = new URLSearchParams(fragment);
  const id = parameters.get("attempt") ?? "";
  const attributes = [...parameters].filter(([name]) => name !== "attempt");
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
    return { attempt: id, attributes, progress: core.saveProgress(PROGRESS_ROOM) };
  });
}

/** The record of a student who is about to begin the first task. */
export function newHomework(student: string, id: string): Place {
  return withCore((core) => {
    core.startHomework(student);
    core.openHomework("knight");
    const attributes: Attributes = [["grid", core.link()], ...core.view().attributes];
    return { attempt: id, attributes, progress: core.saveProgress(PROGRESS_ROOM) };
  });
}

export const newAttemptId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join("");

/** All the work that is in either progress. */
export function merge(ours: string, theirs: string): string {
  return withCore((core) => {
    core.loadProgress(ours, false);
    core.mergeProgress(theirs);
    return core.saveProgress(PROGRESS_ROOM);
  });
}

export function summarise(progress: string): { standing: Standing; homework?: HomeworkView } {
  return withCore((core) => {
    core.loadProgress(progress, false);
    return { standing: core.standing(), homework: core.homework() };
  });
}
