//! Everything that the judge needs to know about a problem.

use super::cases;
use super::protocol::{CHANCE_TOLERANCE, Returned};
use super::write::Write;
use dungeon_game::grid::{Dungeon, Grid, Pos};
use dungeon_game::problems::{Input, Problem, Puzzle};
use dungeon_game::trace::{self, Expr};

pub(crate) type Inputs<'a> = Box<dyn Iterator<Item = Input> + 'a>;

/// An input, and the number that the learner's code returned for it.
pub(crate) type Answer = (Input, Option<f64>);

pub(crate) trait Subject {
    fn problem(&self) -> &'static Problem;

    /// What a sentence calls one place of the board.
    fn place_name(&self) -> &'static str {
        self.problem().look.noun
    }

    /// An input as the board holds it. `None` if it is not one of this problem's.
    fn puzzle(&self, input: &Input) -> Option<Puzzle> {
        Puzzle::new(self.problem(), input.clone()).ok()
    }

    /// The work that an input takes: the number of cells in the solution's tables.
    fn count_cells(&self, input: &Input) -> usize {
        self.puzzle(input).map_or(0, |puzzle| puzzle.count_cells())
    }

    /// Whether an input is within LeetCode's limits.
    fn allows(&self, input: &Input) -> bool {
        self.broken_limit(input).is_none() && self.refuse(input).is_none()
    }

    /// Which of LeetCode's limits on sizes and values an input is past.
    fn broken_limit(&self, input: &Input) -> Option<String> {
        let mut arguments = self.problem().parameters.iter().zip(&input.arguments);
        let error = arguments.find_map(|(parameter, argument)| {
            parameter.check(argument, input, &parameter.leetcode).err()
        });
        error.map(|error| error.to_string())
    }

    /// Only a problem with a limit of its own can have one. The others' answers fit in 32 bits.
    fn has_too_large_answer(&self, input: &Input) -> bool {
        let largest = self.problem().study().cases.largest_answer;
        let can_be_too_large = largest < i32::MAX.into() || self.broken_limit(input).is_some();
        can_be_too_large && self.answer(input).abs() > largest as f64
    }

    /// The cause for refusing an input that the user gave.
    fn refuse(&self, input: &Input) -> Option<String>;

    fn answer(&self, input: &Input) -> f64 {
        self.puzzle(input).map_or(0.0, |puzzle| cases::answer(&puzzle))
    }

    /// How far from the answer a right result may be.
    fn tolerance(&self) -> f64 {
        if self.problem().answer.is_chance() { CHANCE_TOLERANCE } else { 0.0 }
    }

    fn is_right(&self, input: &Input, result: &Returned) -> bool {
        let has_wrong_type =
            matches!(result, Returned::Float(_)) && !self.problem().answer.is_chance();
        let is_near = |number: f64| (number - self.answer(input)).abs() <= self.tolerance();
        !has_wrong_type && result.number().is_some_and(is_near)
    }

    /// The test cases, small ones first.
    fn cases(&self) -> Inputs<'_> {
        Box::new(self.small_cases().chain(self.large_cases()))
    }

    fn small_cases(&self) -> Inputs<'_>;

    fn large_cases(&self) -> Inputs<'_> {
        Box::new(cases::extremes(self.problem()))
    }

    /// Inputs that are a little simpler than this one, the greatest change first.
    fn simpler<'a>(&'a self, input: &'a Input) -> Inputs<'a>;

    /// Small inputs whose tables are easy to read. The first that the code fails is shown.
    fn examples(&self) -> Vec<Input>;

    /// Small inputs to record, on which the meanings of a table differ in most rooms.
    fn samples(&self) -> Vec<Input>;

    /// Inputs on which the known mistakes give different answers.
    fn probes(&self) -> Vec<Input>;

    /// The known mistake that gives all these answers. The first answer is the wrong one that is
    /// shown. `forward` says that the code was seen to fill its table against the true direction.
    fn diagnose(&self, answers: &[Answer], forward: bool) -> Option<Diagnosis>;

    /// What a learner's table may hold, the most usual first.
    fn meanings(&self) -> Vec<&'static dyn Meaning>;

    /// The input whose answer is the first meaning's value for this room, if there is one.
    fn part_from(&self, rooms: &Dungeon, at: Pos) -> Option<Input>;
}

/// One way in which a correct table can hold the solution.
pub(crate) trait Meaning {
    /// It follows "read as".
    fn words(&self) -> &'static str;

    /// A rare meaning is assumed only if nearly every room agrees with it.
    fn is_rare(&self) -> bool {
        false
    }

    fn table(&self, rooms: &Dungeon) -> Grid<f64>;

    /// A room's value, from the values that `table` holds for its sources.
    fn calculate(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> f64;

    /// The rooms from which this room's value is calculated.
    fn sources(&self, rooms: &Dungeon, at: Pos) -> Vec<Pos>;

    /// The rooms that are filled last. The answer follows from the smallest of their values.
    fn last_rooms(&self, rooms: &Dungeon) -> Vec<Pos>;

    /// Whether code with this meaning would return `answer` if that value were `held`.
    fn leads_to(&self, rooms: &Dungeon, held: f64, answer: f64) -> bool;

    /// Values that correct code may keep in a room for a moment, before the final one.
    fn partial_values(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> Vec<f64>;

    /// [`Self::calculate`] as an expression to show.
    fn calculation(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> Expr;

    /// Each known mistake that gives this wrong value, and what its peers wrote too. They are
    /// all the writes of the same line, on any input.
    fn causes(
        &self,
        rooms: &Dungeon,
        table: &Grid<f64>,
        write: &Write,
        peers: &[(&Dungeon, &Write)],
    ) -> Vec<String>;

    /// How the answer follows from the last room.
    fn how_to_answer(&self) -> String;
}

/// A known mistake that the code behaves like.
#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    /// The mistake's id, if the page can play it.
    pub algorithm: Option<&'static str>,
    pub text: String,
    pub fork: Option<Fork>,
    /// Its table holds something that no meaning describes, even where the values agree by chance.
    pub has_own_table: bool,
}

/// Two routes into one room, of which a forward table kept the wrong one.
#[derive(Clone, Debug)]
pub(crate) struct Fork {
    pub at: Pos,
    pub picture: trace::Fork,
    pub text: String,
}
