// A quick sample of the benchmark for repairs, so that its figure cannot fall unseen.
import { inGroups, writtenSlips } from "../../bench/code/programs.mjs";
import { attempt } from "../../bench/code/repairs.mjs";
import { expect } from "../browser/fixtures.mjs";

/** One slip in `stride` is tried. A busy machine tries fewer edits in its time, so the share that is asked for is low. */
export async function expectRepairs(page, language, stride) {
  const slips = [...inGroups("learner-code", "one-slip"), ...writtenSlips("slips-practice")];
  const attempts = [];
  for (const slip of slips.filter((slip) => slip.language === language).filter((_, index) => index % stride === 0))
    attempts.push(await attempt(page, slip));
  expect(attempts.filter(({ holds }) => !holds).map(({ slip }) => slip.name)).toEqual([]);
  expect(attempts.filter(({ outcome }) => outcome === "on the line").length / attempts.length).toBeGreaterThan(0.6);
}
