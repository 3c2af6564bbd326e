// The listing on screen, run on the grid on screen, must return the answer on screen.
// This drives the same core as the page does, and runs what it shows with the real tools.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, Visualizer } from "../../pkg/dungeon-game.js";
import { which } from "../../scripts/programs.mjs";
import { RUNNERS } from "./listing-runners.mjs";

initSync({ module: readFileSync(new URL("../../pkg/dungeon-game_bg.wasm", import.meta.url)) });

const PANEL_WIDTH = 56;

let seed = 174;
function between(low, high) {
  seed = (seed * 48271) % 2147483647;
  return low + (seed % (high - low + 1));
}

const gridOf = (rows, cols, [low, high], wallPercent) =>
  Array.from({ length: rows }, () =>
    Array.from({ length: cols }, () => (between(1, 100) <= wallPercent ? null : between(low, high))),
  );

/** Every step on these grids is checked for its lit line. */
const KNOWN = [
  "[[-2,-3,3],[-5,-10,1],[10,30,-5]]",
  "[[1,-3,3],[0,-2,0],[-3,-3,-3]]",
  "[[0,-2,3],[0,null,0]]",
  "[[-2,null],[null,0]]",
  "[[3,1,null,-2],[-1,null,-4,-1]]",
  "[[null,1]]",
  "[[1,null]]",
  "[[null]]",
  "[[-5]]",
  "[[9,-7]]",
].map((text) => JSON.parse(text));
/** Narrow ranges make ties, and those with few orbs make grids with few springs. */
const RANGES = [
  [-2, 2],
  [-5, 5],
  [-9, 3],
  [-4, 1],
];
const GRIDS = [
  ...KNOWN,
  ...RANGES.flatMap((range) =>
    [0, 20].flatMap((walls) => Array.from({ length: 8 }, () => gridOf(between(1, 5), between(1, 5), range, walls))),
  ),
  // Answers past 32 bits.
  gridOf(2, 3, [-1e9, -9e8], 0),
  [[-1e9, -1e9, -1e9, 1e9]],
  gridOf(8, 8, [-1000, 200], 0),
];
const LIMITS = [{}, { cap: "6" }, { cap: "12" }, { cap: String(2 ** 53 - 1) }];

const core = new Visualizer();
function configure(settings) {
  core.configure(Object.keys(settings), Object.values(settings));
  while (core.work());
  return core.view();
}

/** Each algorithm under each rule that the menu offers it with, and the potion tables. */
function* offered() {
  for (const limit of LIMITS) {
    for (const moves of ["right-down", "four-way"]) {
      for (const algorithm of configure({ ...limit, moves }).fitting) yield { ...limit, moves, algorithm };
    }
    for (const potions of ["0", "1", "2", "1000000"]) yield { ...limit, potions };
  }
}

/** The markers that the steps light, from the first step to the last. */
const litMarkers = (stepCount) =>
  Array.from({ length: stepCount + 1 }, (_, step) => {
    core.seek(step);
    return core.view().panes[0].line;
  });

/** What the page shows for this grid and these settings, in each language that it offers. */
function shown(grid, settings) {
  const { stepCount, stopped } = configure(settings);
  assert.equal(stopped, undefined);
  const lit = new Set(KNOWN.includes(grid) ? litMarkers(stepCount) : []);
  core.seek(stepCount);
  const { result, kind } = core.view().panes[0];
  const answer = /\d/.test(result) ? result.replace("−", "-").replaceAll(",", "") : "none";
  const where = `${JSON.stringify(settings)} on ${JSON.stringify(grid)}`;
  return core.listing().languages.map(([language]) => {
    configure({ ...settings, language });
    const { lines } = core.listing();
    const code = lines.map((line) => line.code).join("\n");
    return { language, lines, code, lit, kind, grid, answer, where, id: settings.algorithm ?? "potions" };
  });
}

const SETTINGS = [...offered()];
const SCREENS = GRIDS.flatMap((grid) => {
  core.open(grid);
  return SETTINGS.flatMap((settings) => shown(grid, settings));
});

test("every file in listings/ is shown, and every algorithm has Python and JavaScript", () => {
  const EXTENSIONS = { python: "py", javascript: "js", java: "java", cpp: "cpp", rust: "rs" };
  const files = new Set(SCREENS.map(({ id, language }) => `${id}.${EXTENSIONS[language]}`));
  // `family.test.mjs` runs the listings of the related problems.
  assert.deepEqual(files.add("family"), new Set(readdirSync(new URL("../../listings/", import.meta.url))));
  for (const { id } of SCREENS) assert.ok(files.has(`${id}.py`) && files.has(`${id}.js`), id);
});

test("every step lights a line that the listing has", () => {
  for (const { lines, lit, language, where } of SCREENS) {
    const missing = [...lit].filter((marker) => !marker || !lines.some((line) => line.marker === marker));
    assert.deepEqual(missing, [], `${language}, ${where}`);
  }
});

test("a listing fits the panel, shows no markers, and says so at the top if it is a mistake", () => {
  const tooWide = new Set(SCREENS.flatMap(({ code }) => code.split("\n").filter((it) => it.length > PANEL_WIDTH)));
  assert.deepEqual([...tooWide], []);
  for (const { code, kind, where } of SCREENS) {
    assert.doesNotMatch(code, /[@$]|\[!|(#|\/\/)\[/, where);
    assert.equal(/^(#|\/\/) Wrong: /.test(code), kind === "mistake", where);
  }
});

test("a listing speaks of walls and of the health limit only where they apply", () => {
  for (const { code, grid, where } of SCREENS) {
    if (!grid.flat().includes(null)) assert.doesNotMatch(code, /wall/i, where);
    assert.equal(code.includes("LIMIT"), where.includes('"cap"'), where);
  }
});

for (const [language, { programs, run }] of Object.entries(RUNNERS)) {
  test(`each ${language} listing returns the answer on screen`, (t) => {
    const missing = programs.find((program) => !which(program));
    if (missing) {
      assert.ok(!process.env.CI, `${missing} is not installed, and CI must run every listing`);
      return t.skip(`${missing} is not installed`);
    }
    const byCode = new Map();
    for (const screen of SCREENS.filter((it) => it.language === language)) {
      byCode.set(screen.code, [...(byCode.get(screen.code) ?? []), screen]);
    }
    const answers = run([...byCode].map(([code, screens]) => ({ code, grids: screens.map(({ grid }) => grid) })));
    const screens = [...byCode.values()].flat();
    const wrong = screens.flatMap(({ answer, where }, index) =>
      answers[index] === answer ? [] : [`${answers[index]}, not ${answer}: ${where}`],
    );
    assert.deepEqual(wrong.slice(0, 10), []);
    t.diagnostic(`${byCode.size} listings, ${screens.length} runs`);
  });
}
