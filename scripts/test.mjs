// Runs the stages of `stages.mjs`, and prints the time of each: `npm test`, `npm test -- all` or `npm test -- NAME…`.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { concurrently } from "concurrently";
import { CACHE } from "./programs.mjs";
import { ROUNDS } from "./stages.mjs";

/** @typedef {import("./stages.mjs").Stage} Stage */
/** @typedef {{ name: string, result: "passed" | "FAILED" | "skipped" | "not run", note: string }} Row */

/** @type {(stage: Stage) => string[]} */
const namesOf = (stage) => ["all", stage.name, ...(stage.sets ?? [])];

/** @type {(seconds: number) => string} */
const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @type {(message: string) => never} */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

/** @type {(stage: Stage) => import("concurrently").ConcurrentlyCommandInput} */
function commandOf({ name, commands, needs, env }) {
  const path = needs ? { PATH: join(CACHE, needs, "bin") + delimiter + process.env.PATH } : {};
  return { name, command: commands.join(" && "), env: { ...path, ...env } };
}

/** @type {(stages: Stage[]) => Promise<Row[]>} */
async function runTogether(stages) {
  if (stages.length === 0) return [];
  const { result } = concurrently(stages.map(commandOf), { maxProcesses: 2, group: true, prefix: "name" });
  // The result has the same form whether it is given or thrown.
  /** @type {import("concurrently").CloseEvent[]} */
  const events = await result.catch((events) => events);
  // After Ctrl+C, no other round must start.
  if (events.some(({ killed }) => killed)) process.exit(130);
  events.sort((first, second) => first.index - second.index);
  return events.map(({ command, exitCode, timings }) => ({
    name: command.name,
    result: exitCode === 0 ? "passed" : "FAILED",
    note: minutesAndSeconds(timings.durationSeconds),
  }));
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["test"];
const everyStage = ROUNDS.flatMap((round) => round.stages);
const known = new Set(everyStage.flatMap(namesOf));
for (const name of wanted) {
  if (!known.has(name)) refuse(`There is no stage named ${name}. Choose from: ${[...known].join(", ")}.`);
}
const chosen = everyStage.filter((stage) => namesOf(stage).some((name) => wanted.includes(name)));
for (const { name, needs } of chosen) {
  if (needs && !existsSync(join(CACHE, needs))) refuse(`${name} needs ${join(CACHE, needs)}, which .ci/run installs.`);
}

/** @type {Row[]} */
const rows = [];
let hasStopped = false;
for (const round of ROUNDS) {
  /** @type {Stage[]} */
  const toRun = [];
  for (const stage of round.stages.filter((stage) => chosen.includes(stage))) {
    if (hasStopped) rows.push({ name: stage.name, result: "not run", note: "" });
    else if (stage.skip) rows.push({ name: stage.name, result: "skipped", note: stage.skip });
    else toRun.push(stage);
  }
  rows.push(...(await runTogether(toRun)));
  if (round.stopsOnFailure && rows.some((row) => row.result === "FAILED")) hasStopped = true;
}

/** @type {(result: Row["result"]) => number} */
const count = (result) => rows.filter((row) => row.result === result).length;
console.log();
for (const { name, result, note } of rows) console.log(`${name.padEnd(16)} ${result.padEnd(8)} ${note}`);
console.log(`${"in all".padEnd(25)} ${minutesAndSeconds(process.uptime())}`);
console.log(`stages: ${count("passed")} passed, ${count("FAILED")} failed, ${count("skipped")} skipped`);
process.exitCode = count("passed") + count("skipped") === chosen.length ? 0 : 1;
