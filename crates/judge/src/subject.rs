//! Everything that the judge needs to know about a problem.

use serde::Serialize;

use super::write::Write;
use dungeon_game::grid::{Dungeon, Grid, Pos};
use dungeon_game::problems::input::{self, Form, Kind};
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

    fn signature(&self) -> Signature {
        let problem = self.problem();
        Signature {
            function: problem.function,
            parameters: problem.parameters.iter().map(Parameter::of).collect(),
            returns: if problem.answer.is_chance { "float" } else { "int" },
        }
    }

    /// An input as the board holds it. `None` if it is not one of this problem's.
    fn puzzle(&self, input: &Input) -> Option<Puzzle> {
        Puzzle::new(self.problem(), input.clone()).ok()
    }

    /// Whether an input is within LeetCode's limits.
    fn allows(&self, input: &Input) -> bool {
        let problem = self.problem();
        let mut arguments = problem.parameters.iter().zip(&input.arguments);
        input.arguments.len() == problem.parameters.len()
            && arguments.all(|(parameter, argument)| {
                parameter.check(argument, input, &parameter.leetcode).is_ok()
            })
            && (problem.cases.mend)(input.clone()) == *input
    }

    /// The cause for refusing an input that the user gave.
    fn refuse(&self, input: &Input) -> Option<String>;

    fn answer(&self, input: &Input) -> f64;

    /// The test cases, small ones first.
    fn cases(&self) -> Inputs<'_>;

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

    /// The mistake in the formula that gives exactly this wrong value, if one is known.
    fn why(&self, rooms: &Dungeon, table: &Grid<f64>, write: &Write) -> Option<String>;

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
}

/// Two routes into one room, of which a forward table kept the wrong one.
#[derive(Clone, Debug)]
pub(crate) struct Fork {
    pub at: Pos,
    pub picture: trace::Fork,
    pub text: String,
}

/// The function to call.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Signature {
    pub function: &'static str,
    pub parameters: Vec<Parameter>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""int" | "float" | "bool""#))]
    pub returns: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Parameter {
    pub name: &'static str,
    #[serde(rename = "type")]
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = r#""int" | "list" | "grid" | "triangle" | "text""#)
    )]
    pub kind: &'static str,
}

impl Parameter {
    fn of(parameter: &input::Parameter) -> Self {
        let kind = match parameter.kind {
            Kind::Number | Kind::Below(_) => "int",
            Kind::List => "list",
            Kind::Grid(Form::Triangle) => "triangle",
            Kind::Grid(_) => "grid",
            Kind::Text => "text",
        };
        Self { name: parameter.name, kind }
    }
}
