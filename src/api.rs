//! The public functions. Each runs its work to the end.

use std::rc::Rc;

use serde::Serialize;

use crate::error::{Error, Result};
use crate::grid::{Dungeon, Pos};
use crate::problems::dungeon::algorithms::{ALL, Algorithm};
use crate::problems::dungeon::solve::potions::{Layers, Tradeoff};
use crate::problems::dungeon::solve::survival::{Band, Policy, SlipperyFloor};
use crate::problems::dungeon::solve::{Arrival, Truth, Walk, least_health};
use crate::problems::dungeon::{DungeonRun, Rules, Setup};
use crate::problems::input::read_first;
use crate::problems::story::AlgorithmKind;
use crate::problems::{Problem, Puzzle};
use crate::trace::{Step, Value};
use crate::work::finish;

/// An algorithm, and the rules to run it under.
///
/// ```
/// use dungeon_game::{Moves, Options, Rules};
///
/// let four_way = Rules::default().with_moves(Moves::FourWay);
/// let options = Options::from(four_way).with_algorithm("value-iteration")?;
/// assert!(options.with_algorithm("quicksort").is_err());
/// # Ok::<(), dungeon_game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    algorithm: Option<&'static Algorithm>,
    rules: Rules,
}

impl Options {
    /// These options with one of [`algorithms`] instead of the rules' default.
    ///
    /// # Errors
    /// If no algorithm has that id.
    pub fn with_algorithm(self, id: &str) -> Result<Self> {
        Ok(Self { algorithm: Some(Algorithm::find(id)?), ..self })
    }
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        Self { algorithm: None, rules }
    }
}

/// An algorithm's answer, with its route and table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solution {
    /// The minimum starting health, or nothing if there is no route. A mistake gives its own
    /// answer, and a contrast the answer to its own question.
    pub health: Option<i64>,
    /// The knight's walk from that health. A mistake's ends where he dies or is stuck, and a
    /// contrast has none.
    pub path: Vec<Visit>,
    /// Each room's need, with nothing for infinity. A mistake or a contrast gives what it wrote.
    pub table: Vec<Vec<Option<i64>>>,
}

/// One room of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Visit {
    /// The room's row.
    pub row: usize,
    /// The room's column.
    pub col: usize,
    /// His health after the room, and after any laps.
    pub health: i64,
    /// How often he then steps back to the previous room and returns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub laps: Option<i64>,
}

impl Solution {
    pub(crate) fn new(setup: &Setup, run: &dyn DungeonRun, kind: AlgorithmKind) -> Result<Self> {
        let Setup { dungeon, rules } = setup;
        // A correct algorithm gives every need, even if its own table holds less, or something else.
        let is_filled = |at| run.value(at, run.len()).is_some();
        let has_every_need = run.holds_needs() && dungeon.size().positions().all(is_filled);
        let table = if kind == AlgorithmKind::Correct && !has_every_need {
            let truth = finish(async |pace| Truth::find(dungeon, *rules, pace).await)?;
            map(dungeon, |at| truth.needs[at].health())
        } else {
            map(dungeon, |at| run.value(at, run.len())?.number())
        };
        let visit = |Arrival { leg, health, .. }| {
            let laps = (leg.laps > 0).then_some(leg.laps);
            Visit { row: leg.at.row, col: leg.at.col, health, laps }
        };
        let stops = run.walk(setup).into_iter().flat_map(|walk| walk.stops);
        Ok(Self { health: run.answer(), path: stops.map(visit).collect(), table })
    }
}

fn map<T>(dungeon: &Dungeon, each: impl Fn(Pos) -> T) -> Vec<Vec<T>> {
    let row = |row| (0..dungeon.cols()).map(|col| each(Pos::new(row, col))).collect();
    (0..dungeon.rows()).map(row).collect()
}

fn run(dungeon: &Dungeon, options: Options) -> Result<(Setup, AlgorithmKind, Rc<dyn DungeonRun>)> {
    let algorithm = Algorithm::choose(options.algorithm, options.rules)?;
    let setup = Setup { dungeon: Rc::new(dungeon.clone()), rules: options.rules };
    let run = finish(async |pace| (algorithm.run)(setup.clone(), pace).await)?;
    Ok((setup, algorithm.kind, run))
}

/// Solves a dungeon: the answer, a route and the table.
///
/// ```
/// use dungeon_game::{Dungeon, Options, solve};
///
/// let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
/// let solution = solve(&dungeon, Options::default())?;
/// assert_eq!(solution.health, Some(7));
/// assert_eq!(solution.table[1], [Some(6), Some(11), Some(5)]);
/// let healths: Vec<_> = solution.path.iter().map(|visit| visit.health).collect();
/// assert_eq!(healths, [5, 2, 5, 6, 1]);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// If the algorithm does not fit the rules, or its work would pass its limit.
pub fn solve(dungeon: &Dungeon, options: Options) -> Result<Solution> {
    let (setup, kind, run) = run(dungeon, options)?;
    Solution::new(&setup, &*run, kind)
}

/// The minimum starting health alone, by the fastest way; `None` if there is no route.
///
/// ```
/// use dungeon_game::{Dungeon, Rules, min_health};
///
/// let dungeon = Dungeon::from_rows([[9, -7]])?;
/// assert_eq!(min_health(&dungeon, Rules::default())?, Some(1));
/// assert_eq!(min_health(&dungeon, Rules::default().with_cap(5)?)?, None);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// Only under four-way moves with a cap, if value iteration passes its limit.
pub fn min_health(dungeon: &Dungeon, rules: Rules) -> Result<Option<i64>> {
    finish(async |pace| least_health(dungeon, rules, pace).await)
}

/// The steps of a run: the algorithm's, then the knight's. Each is built when it is asked for, and
/// skipping with [`Iterator::nth`] builds none of those skipped.
pub struct Steps {
    setup: Setup,
    run: Rc<dyn DungeonRun>,
    walk: Option<Walk>,
    left: std::ops::Range<usize>,
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Step> {
        let index = self.left.nth(skipped)?;
        let step = match index.checked_sub(self.run.len()) {
            None => self.run.step(index),
            Some(stop) => self.walk.as_ref()?.step(&self.setup, stop, false),
        };
        Some(step.into())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for Steps {}

/// Steps through a run.
///
/// ```
/// use dungeon_game::{Dungeon, Options, StepKind, steps};
///
/// let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
/// let mut run = steps(&dungeon, Options::default())?;
/// assert_eq!(run.len(), 9 + 5);
/// let first = run.next().unwrap();
/// assert!(matches!(first.kind, StepKind::Fill { row: 2, col: 2, value: Some(6), .. }));
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`].
pub fn steps(dungeon: &Dungeon, options: Options) -> Result<Steps> {
    let (setup, _, run) = run(dungeon, options)?;
    let walk = run.walk(&setup);
    let left = 0..run.len() + walk.as_ref().map_or(0, |walk| walk.stops.len());
    Ok(Steps { setup, run, walk, left })
}

/// Every algorithm: the correct ones, the mistakes and the contrasts.
///
/// ```
/// assert_eq!(dungeon_game::algorithms()[0].id, "table");
/// ```
#[must_use]
pub fn algorithms() -> &'static [Algorithm] {
    ALL
}

/// Where each orb is a potion that he may leave: each number of drinks that lowers the start,
/// fewest first. Empty if there is no route.
///
/// ```
/// use dungeon_game::{Dungeon, Rules, potion_tradeoff};
///
/// let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
/// let tradeoff = potion_tradeoff(&dungeon, Rules::default())?;
/// let points: Vec<_> = tradeoff.iter().map(|point| (point.potions, point.health)).collect();
/// assert_eq!(points, [(0, 11), (1, 8), (2, 7)]);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// Under four-way moves, or if the tables would pass 20,000,000 entries.
pub fn potion_tradeoff(dungeon: &Dungeon, rules: Rules) -> Result<Vec<Tradeoff>> {
    Ok(finish(async |pace| Layers::fill(dungeon, rules, 0, pace).await)?.tradeoff)
}

/// The best that can be done on a slippery floor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Survival {
    /// The best chance of reaching the princess alive.
    pub chance: f64,
    /// For each room, the best chance of a knight who enters it with the given health.
    pub chances: Vec<Vec<f64>>,
    /// For each room, where that knight aims: `right`, `down`, `left` or `up`. Nothing where he
    /// has no hope, or has arrived.
    pub policy: Vec<Vec<Option<&'static str>>>,
    /// Each starting health at which the chance rises, with that chance.
    pub curve: Vec<(i64, f64)>,
}

/// His best chance from `health`, if each move slips through another door with probability `slip`.
///
/// ```
/// use dungeon_game::{Dungeon, Rules, survival};
///
/// let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
/// let best = survival(&dungeon, 7, 0.2, Rules::default())?;
/// assert!((best.chance - 0.64).abs() < 1e-12);
/// assert_eq!(best.policy[0][0], Some("right"));
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// If `slip` is not from 0 to 1, `health` is below 1 or above the cap, moves are four-way with no
/// cap, or the work would pass its limit.
pub fn survival(dungeon: &Dungeon, health: i64, slip: f64, rules: Rules) -> Result<Survival> {
    let (floor, health) = (SlipperyFloor::new(rules, slip)?, rules.start("health", health)?);
    let policy = finish(async |pace| Policy::find(dungeon, floor, pace, &mut |_, _| ()).await)?;
    let band = |at| policy.band(at, health);
    Ok(Survival {
        chance: band(Pos::START).chance,
        chances: map(dungeon, |at| band(at).chance),
        policy: map(dungeon, |at| band(at).aim.map(crate::grid::Direction::name)),
        curve: policy.curve().iter().map(|&Band { health, chance, .. }| (health, chance)).collect(),
    })
}

/// A small grid on which a mistake shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The grid.
    pub dungeon: Dungeon,
    /// The right answer.
    pub expected: Option<i64>,
    /// The mistake's answer.
    pub got: Option<i64>,
}

/// Searches for a grid on which the mistake `id` fails, and shrinks it. The result never varies.
/// `plain-dijkstra` is judged under four-way moves.
///
/// ```
/// let found = dungeon_game::counterexample("forward-least-start")?;
/// assert!(found.got > found.expected);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// If `id` does not name a mistake.
pub fn counterexample(id: &str) -> Result<Counterexample> {
    let algorithm = Algorithm::find(id)?;
    let found = finish(async |pace| crate::learn::counterexample(algorithm, pace).await);
    let found =
        found.ok_or_else(|| Error::option("algorithm", format!("{id} is not a mistake")))?;
    Ok(Counterexample { dungeon: found.dungeon, expected: found.expected, got: found.got })
}

/// A problem that the page can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ProblemInfo {
    /// Its name in attributes, links and [`solve_problem`].
    pub id: &'static str,
    /// Its name in menus.
    pub title: &'static str,
    /// Its number on LeetCode.
    pub leetcode: u32,
}

/// Every problem, in the order to learn them.
///
/// ```
/// assert!(dungeon_game::problems().iter().any(|problem| problem.id == "triangle"));
/// ```
#[must_use]
pub fn problems() -> Vec<ProblemInfo> {
    let all = crate::problems::ALL.iter();
    all.map(|&&Problem { id, title, leetcode, .. }| ProblemInfo { id, title, leetcode }).collect()
}

/// Solves one of [`problems`] for an input as LeetCode prints it. The answer is a whole number,
/// except that it is a chance for `knight-probability`, and infinite for a dungeon with no route.
/// True is 1, and false is 0.
///
/// ```
/// use dungeon_game::solve_problem;
///
/// assert_eq!(solve_problem("triangle", "triangle = [[2],[3,4],[6,5,7],[4,1,8,3]]")?, 11.0);
/// assert_eq!(solve_problem("knight-probability", "n = 3, k = 2, row = 0, column = 0")?, 0.0625);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
/// If `id` is unknown, the input is bad or past the problem's limit, or a count passes 2⁵³.
pub fn solve_problem(id: &str, input: &str) -> Result<f64> {
    let puzzle = read_first(Problem::find(id)?, input)?.puzzle;
    Ok(exact_answer(&puzzle)?.unwrap_or(f64::INFINITY))
}

/// `None` if there is no route.
pub(crate) fn exact_answer(puzzle: &Puzzle) -> Result<Option<f64>> {
    match puzzle.answer() {
        Value::Infinite => Err(Error::TooMuchWork(
            "There are more than 9 × 10¹⁵ routes, which is the limit for an exact count."
                .to_owned(),
        )),
        answer => Ok(answer.real()),
    }
}
