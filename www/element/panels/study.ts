/** What Watch takes from the judge's wasm. It is loaded on demand. */

import { listingOf, studyNotes } from "../../../pkg/judge.js";
import { guard } from "../../api/traps.js";

export const listing = (problem: string, language: string): ReturnType<typeof listingOf> =>
  guard(() => listingOf(problem, language));

export const notes = (problem: string): ReturnType<typeof studyNotes> => guard(() => studyNotes(problem));
