//! What the player and the judge hand to each other. They live in different wasm files, so all of
//! it is plain data.

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::problems::Puzzle;
pub use crate::trace::{Call, CallKind};
use crate::trace::{Held, Legend, Term, TraceStep};

/// What a verdict puts on the board.
#[derive(Serialize, Deserialize)]
pub struct Exhibit {
    /// `None` for a problem that is not one of ours.
    pub puzzle: Option<Puzzle>,
    /// The id of a mistake to play if there is no replay.
    pub mistake: Option<String>,
    /// The tables that can be shown, the likeliest first.
    pub replays: Vec<Replay>,
}

/// A program's table, step by step. It has all its words, so the player knows nothing of code.
#[derive(Serialize, Deserialize)]
pub struct Replay {
    /// The replay is shown only while this input is open, if it has one.
    pub puzzle: Option<Puzzle>,
    /// What the learner calls the table.
    pub name: String,
    /// `None` if its cells are the rooms of the input.
    pub legend: Option<Legend>,
    /// What is said before the first step.
    pub summary: String,
    /// The label of the timeline.
    pub chapter: String,
    /// It follows a value, as in "7 in your table".
    pub meaning: String,
    /// What the board shows.
    pub caption: String,
    pub steps: Vec<ReplayStep>,
    /// What the cells hold, each from a number of steps on, in that order.
    pub contents: Vec<(usize, Pos, Held)>,
    /// The calls of the functions that call themselves, in the order in which they begin.
    pub calls: Vec<Call>,
    /// The number of steps after which the board shows what went wrong, and a label for that.
    pub fault: Option<(usize, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct ReplayStep {
    pub step: TraceStep,
    /// The index of its event in the recording.
    pub time: usize,
    /// What the board shows in this step, if the replay's own caption does not fit.
    pub caption: Option<String>,
    pub code: CodeStep,
}

/// What the program did in a step. The correct calculation is the step's own equation.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CodeStep {
    pub line: Option<u32>,
    pub wrong: bool,
    /// The cell that was written and its value, as in `dp[0][1] = ` and `0`.
    pub wrote: Option<(String, String)>,
    pub reads: Vec<Term>,
}
