// Whether right code passes and wrong code fails, and how long a pass takes.
import { atMost, median, short } from "../measure.mjs";
import { checkProgram, LANGUAGES, watchPauses } from "./languages.mjs";
import { correctPrograms, inGroups } from "./programs.mjs";

/** @typedef {import("../measure.mjs").Row} Row */
/** @typedef {import("./languages.mjs").Program} Program */

const FILES = ["learner-code", "verdicts-apart"];

/** @type {(what: string, passes: { name: string, seconds: number }[], limit: number) => Row} */
function slowestRow(what, passes, limit) {
  const [slowest] = passes.toSorted((a, b) => b.seconds - a.seconds);
  const detail = `median ${short(median(passes.map(({ seconds }) => seconds)))} s; the slowest is ${slowest?.name}`;
  return atMost(what, slowest?.seconds ?? 0, limit, " s", detail);
}

/** @type {(page: import("@playwright/test").Page, language: string) => Promise<Row[]>} */
export async function measureVerdicts(page, language) {
  /** @type {(...groups: string[]) => Program[]} */
  const samples = (...groups) =>
    FILES.flatMap((file) => inGroups(file, ...groups)).filter((program) => program.language === language);
  const timed = correctPrograms(language);
  const [right, wrong] = [[...timed, ...samples("right", "other-site")], samples("rarely-wrong")];
  await checkProgram(page, /** @type {Program} */ (timed[0]));
  const longestPause = await watchPauses(page);
  const passes = [];
  let [refused, passedWrongly] = [0, 0];
  for (const program of [...right, ...wrong]) {
    const { verdict, message, blame, seconds } = await checkProgram(page, program, false);
    if (timed.includes(program)) passes.push({ ...program, seconds });
    const isRefused = right.includes(program) && (verdict !== "pass" || blame !== undefined);
    const isMissed = wrong.includes(program) && verdict === "pass";
    if (isRefused || isMissed) console.log(`  false verdict: ${program.name}: ${message}`);
    refused += Number(isRefused);
    passedWrongly += Number(isMissed);
  }
  const limit = LANGUAGES[language]?.pass;
  const onDungeon = passes.filter(({ problem }) => problem === "dungeon");
  return [
    atMost(`${language}: right code refused`, refused, 0, "", `${right.length} programs`),
    atMost(`${language}: rarely wrong code passed`, passedWrongly, 0, "", `${wrong.length} programs`),
    ...(limit
      ? [
          slowestRow(`${language}: slowest pass on the dungeon`, onDungeon, limit),
          slowestRow(`${language}: slowest pass on any problem`, passes, 2 * limit),
        ]
      : []),
    atMost(`${language}: longest pause of the page`, await longestPause(), 100, " ms"),
  ];
}
