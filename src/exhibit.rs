//! What the player and the judge hand to each other. They live in different wasm files, so all of
//! it is plain data.

use serde::{Deserialize, Serialize};

use crate::problems::Puzzle;
use crate::trace::{Mark, Term, TraceStep};

/// What a verdict puts on the board.
#[derive(Serialize, Deserialize)]
pub struct Exhibit {
    pub puzzle: Puzzle,
    /// The id of a mistake to play if there is no replay.
    pub mistake: Option<String>,
    pub replay: Option<Replay>,
}

/// A program's table, step by step. It has all its words, so the player knows nothing of code.
#[derive(Serialize, Deserialize)]
pub struct Replay {
    /// The replay is shown only while this input is open.
    pub puzzle: Puzzle,
    pub title: String,
    /// What is said before the first step.
    pub summary: String,
    /// The label of the timeline.
    pub chapter: String,
    /// It follows a value, as in "7 in your table".
    pub meaning: String,
    /// What the board shows.
    pub caption: String,
    pub steps: Vec<ReplayStep>,
    /// The number of steps after which the board shows what went wrong, and a label for that.
    pub fault: Option<(usize, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct ReplayStep {
    pub step: TraceStep,
    /// The mark and the caption that the written cell gets.
    pub mark: Option<Mark>,
    pub cell_caption: String,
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
