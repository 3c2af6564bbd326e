// How often the marked line is the one that was changed, and whether each repair holds outside the page.
import { atLeast, atMost, median, short } from "../measure.mjs";
import { checkProgram, LANGUAGES, watchPauses } from "./languages.mjs";
import { functionOf, isRight, randomCases } from "./problems.mjs";
import { inGroups, mechanicalSlips, writtenSlips } from "./programs.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../measure.mjs").Row} Row */
/** @typedef {import("./programs.mjs").Slipped} Slipped */
/**
 * @typedef {object} Attempt
 * @property {Slipped} slip
 * @property {"harmless" | "none" | "elsewhere" | "on the line"} outcome A slip is harmless if the code still passes.
 * @property {boolean} holds Whether the real language agrees with the pass, or with the repair.
 * @property {number} seconds
 */

/** @type {Map<string, ReturnType<typeof randomCases>>} */
const caseLists = new Map();

/** @type {(program: import("./languages.mjs").Program) => boolean} */
export function isRightOutside({ problem, language, source }) {
  const cases = caseLists.get(problem) ?? randomCases(problem, 120, 40);
  caseLists.set(problem, cases);
  const results = LANGUAGES[language]?.native(
    source,
    functionOf(problem),
    cases.map(({ input }) => input),
  );
  return cases.every(({ answer }, index) => isRight(problem, results?.[index], answer));
}

/** @type {(page: Page, slip: Slipped) => Promise<Attempt>} */
export async function attempt(page, slip) {
  const { verdict, fix, seconds, message } = await checkProgram(page, slip);
  const lines = slip.source.split("\n");
  const source = lines.map((own, index) => fix?.find(({ line }) => line === index + 1)?.text ?? own).join("\n");
  const isOnLine = fix?.every(({ line }) => slip.lines?.includes(line));
  const outcome = verdict === "pass" ? "harmless" : !fix ? "none" : isOnLine ? "on the line" : "elsewhere";
  const holds = outcome === "none" || isRightOutside({ ...slip, source });
  if (!holds || (process.env.BENCH_DETAIL && (outcome === "none" || outcome === "elsewhere"))) {
    const faulty = slip.lines?.map((line) => `${line}: ${lines[line - 1]?.trim()}`);
    console.log(
      `  ${holds ? outcome : "FALSE"} (${short(seconds)} s): ${slip.name}\n    ${faulty}\n    ${fix ? JSON.stringify(fix) : message}`,
    );
  }
  return { slip, outcome, holds, seconds };
}

/** @type {(what: string, attempts: Attempt[]) => Row[]} */
function shareRows(what, attempts) {
  const failing = attempts.filter(({ outcome }) => outcome !== "harmless");
  /** @type {(outcome: string, some?: Attempt[]) => number} */
  const count = (outcome, some = failing) => some.filter((each) => each.outcome === outcome).length;
  const byProblem = [...new Set(failing.map(({ slip }) => slip.problem))].map((problem) => {
    const own = failing.filter(({ slip }) => slip.problem === problem);
    return `${problem} ${count("on the line", own)}/${own.length}`;
  });
  const detail = `${count("on the line")} of ${failing.length}, and ${count("elsewhere")} on another line; ${byProblem.join(", ")}`;
  return failing.length > 0 ? [atLeast(what, (100 * count("on the line")) / failing.length, 80, "%", detail)] : [];
}

/**
 * `BENCH_SETS` chooses sets, `BENCH_ALL` tries every mechanical slip, and `BENCH_DETAIL` prints each miss.
 * @type {(page: Page, language: string) => Promise<Row[]>}
 */
export async function measureRepairs(page, language) {
  const { stride = 1, repair: limit } = LANGUAGES[language] ?? {};
  const sets = {
    samples: () => inGroups("learner-code", "one-slip"),
    mechanical: () => mechanicalSlips(language).filter((_, index) => process.env.BENCH_ALL || index % stride === 0),
    practice: () => writtenSlips("slips-practice"),
    apart: () => writtenSlips("slips-apart"),
    ideas: () => inGroups("learner-code", "wrong-idea"),
  };
  await checkProgram(page, /** @type {Slipped} */ (sets.mechanical()[0]));
  const longestPause = await watchPauses(page);
  const rows = [];
  const all = [];
  for (const [name, slips] of Object.entries(sets).filter(([name]) => process.env.BENCH_SETS?.includes(name) ?? true)) {
    const attempts = [];
    for (const slip of slips().filter((slip) => slip.language === language)) attempts.push(await attempt(page, slip));
    all.push(...attempts);
    const repaired = attempts.filter(({ outcome }) => outcome !== "none").length;
    if (name !== "ideas") rows.push(...shareRows(`${language}: repaired on the faulty line, ${name}`, attempts));
    else if (attempts.length > 0)
      rows.push(atMost(`${language}: wrong ideas repaired`, repaired, 0, "", `${attempts.length} programs`));
  }
  const times = all
    .filter(({ outcome }) => outcome === "on the line" || outcome === "elsewhere")
    .map(({ seconds }) => seconds);
  const longest = `the longest check with its search took ${short(Math.max(...all.map(({ seconds }) => seconds)))} s`;
  return [
    ...rows,
    atMost(
      `${language}: repairs or passes that fail outside the page`,
      all.filter(({ holds }) => !holds).length,
      0,
      "",
      `${times.length} repairs`,
    ),
    atMost(`${language}: median time to a repair`, median(times), limit ?? 60, " s", longest),
    atMost(`${language}: longest pause of the page`, await longestPause(), 100, " ms"),
  ];
}
