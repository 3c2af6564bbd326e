// What is asked of a build. `record.mjs` asks the released build, and the tests ask this one.

const GRIDS = [
  "[[-2,-3,3],[-5,-10,1],[10,30,-5]]",
  "[[1,-3,3],[0,-2,0],[-3,-3,-3]]",
  "[[0,5,9,9],[-2,null,9,null],[-3,null,null,-1],[-1,-2,1,-2]]",
  "[[-1,-9,-9,-9],[-2,-1,3,-9],[-9,-9,-20,-30]]",
  "[[-2,null],[null,0]]",
  "[[-2,4,-6,9,-3]]",
  "[[-5]]",
].map((text) => JSON.parse(text));

const RULES = [{}, { cap: 10 }, { moves: "four-way" }, { moves: "four-way", cap: 10 }];

/** Each call is a function's name and its arguments. */
export function apiCalls(algorithms) {
  const withRules = (grid, rules) => [
    ["minHealth", grid, rules],
    ["potionTradeoff", grid, rules],
    ["survival", grid, { ...rules, health: 7, slip: 0.25 }],
    ...[undefined, ...algorithms].flatMap((algorithm) =>
      ["solve", "steps"].map((name) => [name, grid, { ...rules, algorithm }]),
    ),
  ];
  return [
    ...GRIDS.flatMap((grid) => RULES.flatMap((rules) => withRules(grid, rules))),
    ...algorithms.map((id) => ["counterexample", id]),
    ...["dungeon = [[1,-2],[3,null]]", "1,2\n3,X", "2 2\n1 2\n3 4", "[[1,2],[3]]"].map((text) => ["parse", text]),
  ];
}

/** A call's result without its sentences, which may be reworded. */
export function resultOf(api, [name, ...args]) {
  try {
    const result = api[name](...args);
    if (name === "steps") return [...result].map(({ text, ...step }) => step);
    return name === "parse" ? { grid: result.grid, notes: result.notes.length } : result;
  } catch (error) {
    if (error.name !== "Error") throw error;
    return "refused";
  }
}

/** Links of every form, and with every setting that changes the timeline. */
export const links = (algorithms) => [
  ...algorithms.map((id) => `algorithm=${id}${id.includes("dijkstra") ? "&moves=four-way" : ""}&step=4`),
  "step=16",
  "step=999",
  "start=9&step=17",
  "cap=6&step=10",
  "cap=10&algorithm=binary-search&step=18",
  "potions=1&step=16",
  "potions=1&cap=6",
  "slip=0.2&start=7&step=12",
  "slip=0.2&moves=four-way&cap=9&step=3",
  "moves=four-way&algorithm=value-iteration&step=11",
  "mode=compare&step=11",
  "mode=compare&algorithm=memo&versus=brute-force&step=20",
  "mode=check&step=3",
  "grid=[[1,-3,3],[0,-2,0],[-3,-3,-3]]&algorithm=forward-least-start&step=15",
  "grid=[[2,5],[3,4]]&border&language=cpp&speed=2&loop=3-7&step=8",
  "grid=[[-2,null],[null,0]]&step=5",
  "grid=r1_3x4_7_s0.1.-20_dr2_end&step=9",
  "grid=z1_eJyLjtY10tE11jGO1YnWNdXJK83J0TEEsg0NdIwNdHRNY2MBl1oIpw&step=3",
];

/** Opens a link, and reads what a host can know of it. */
export async function openLink(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return page.evaluate(async () => {
    await customElements.whenDefined("dungeon-game");
    const game = document.querySelector("dungeon-game");
    await game.ready;
    return { grid: game.grid, step: game.step, stepCount: game.stepCount, solution: game.solution };
  });
}
