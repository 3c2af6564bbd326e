//! Judges a learner's code without running it. The judge asks for answers and recordings, and an
//! adapter for each language supplies them.
//!
//! `examine` gathers the evidence, and `finding` draws the verdict from it. `fit` finds the
//! learner's table in a recording, and `table` finds its first wrong room. Only `dungeon` and
//! `family` know the problems.

// All of it compiles everywhere, so that it tests natively, but only `web` calls it. Dead code is
// caught by the wasm32 build.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod dungeon;
mod evidence;
mod examine;
mod explain;
mod family;
mod finding;
mod fit;
mod input;
mod judge;
mod learner;
mod numbers;
mod pasted;
mod protocol;
mod repeats;
mod replay;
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
pub(crate) use evidence::{Recording, Report, Trial};
pub(crate) use examine::Options;
pub(crate) use finding::Finding;
pub(crate) use input::Input;
pub(crate) use judge::Judge;
pub(crate) use protocol::{CodeEvent, ErrorKind, Language, Outcome, Reply, Request, Returned};
pub(crate) use submission::Submission;
pub(crate) use suspects::Suspects;
pub(crate) use table::Table;

use dungeon_game::problems::ProblemId;

pub(crate) fn subject_of(problem: ProblemId) -> &'static dyn subject::Subject {
    match problem {
        ProblemId::Dungeon => &DungeonGame,
        ProblemId::Related(problem) => problem,
    }
}
