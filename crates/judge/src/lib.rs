//! Judges a learner's code without running it. The judge asks for answers and recordings, and an
//! adapter for each language supplies them.
//!
//! `examine` gathers the evidence, and `finding` draws the verdict from it. `fit` finds the
//! learner's table in a recording, and `table` finds its first wrong room. `derived` takes all that
//! they need from a problem's definition, and `dungeon` has more of its own. After a failure,
//! `repair` looks for a small change with which the code passes. `play` shows any recording as it
//! happened, with no need to know what its tables mean.
//!
//! `protocol` is what the judge and an adapter say to each other. `runner` gathers the same
//! evidence from the one report of a runner. `source`, `signature` and `code` read the code as
//! tokens, and `cases` makes the large cases. `wording` and `explain` have the sentences. `board`
//! chooses which tables a verdict shows, and `replay` makes steps for the player from one with a
//! known meaning. `submission`, `suspects` and `pasted` help from a result or a printed table, with
//! no code.

// All of it compiles everywhere, so that it tests natively, but only `web` calls it. Dead code is
// caught by the wasm32 build.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod board;
mod cases;
mod code;
mod derived;
mod dungeon;
mod evidence;
mod examine;
mod explain;
mod finding;
mod fit;
mod judge;
mod layered;
mod learner;
mod numbers;
mod pasted;
mod play;
mod protocol;
mod repair;
mod repeats;
mod replay;
mod runner;
mod signature;
mod sorting;
mod source;
mod subject;
mod submission;
mod suspects;
mod table;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
mod wording;
mod write;

pub(crate) use dungeon::DungeonGame;
pub(crate) use dungeon_game::problems::Input;
pub(crate) use examine::Options;
pub(crate) use finding::Finding;
pub(crate) use judge::Judge;
pub(crate) use protocol::{ErrorKind, JudgeReply, Language, Request, Returned};
pub(crate) use suspects::Suspects;
pub(crate) use table::Table;

use dungeon_game::problems::{ALL, Problem};
use subject::Subject;

/// The problems that have cases, mistakes and meanings of their own.
const OWN_SUBJECTS: [&dyn Subject; 1] = [&DungeonGame];

pub(crate) fn subject_of(problem: &Problem) -> &'static dyn Subject {
    let derived = ALL.iter().map(|listed| listed as &dyn Subject);
    let mut subjects = OWN_SUBJECTS.into_iter().chain(derived);
    subjects.find(|subject| subject.problem() == problem).expect("every problem is in the list")
}
