//! The Dungeon Game (LeetCode 174), solved and told step by step.
//!
//! A knight enters the top-left room of a grid and moves right or down to the princess in the
//! bottom-right one. Each room adds its value to his health, and he dies below 1. What is the
//! minimum health that he can start with?
//!
//! The answer comes from one recurrence, [`need`], in `src/problems/dungeon/recurrence.rs`.
//!
//! ```
//! use dungeon_game::{Options, parse, solve, steps};
//!
//! let dungeon = parse("dungeon = [[-2,-3,3],[-5,-10,1],[10,30,-5]]")?.dungeon;
//! assert_eq!(solve(&dungeon, Options::default())?.health, Some(7));
//! for step in steps(&dungeon, Options::default())? {
//!     println!("{}", step.text);
//! }
//! # Ok::<(), dungeon_game::Error>(())
//! ```

// The page's half of the crate compiles everywhere, so that it tests natively, but only `web`
// calls it. Dead code is caught by the wasm32 build.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "web")), allow(dead_code, unused_imports))]
// Most public functions are there only for the judge, and are not worth marking one by one.
#![allow(clippy::must_use_candidate, clippy::return_self_not_must_use)]

// Each module imports only from those above it. The hidden ones are for the other crates of this
// workspace. They are not public API.
mod error;

#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub mod work;

#[doc(hidden)]
pub mod listing;

#[doc(hidden)]
pub mod grid;

#[doc(hidden)]
pub mod trace;

#[doc(hidden)]
pub mod problems;

#[doc(hidden)]
pub mod learn;

#[doc(hidden)]
pub mod exhibit;

mod api;

mod scene;

mod player;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod bridge;

#[cfg(all(target_arch = "wasm32", feature = "web"))]
#[doc(hidden)]
pub mod web;

pub use api::{
    Counterexample, Options, ProblemInfo, Solution, Steps, Survival, Visit, algorithms,
    counterexample, min_health, potion_tradeoff, problems, solve, solve_problem, steps, survival,
};
pub use error::Error;
pub use grid::{Dungeon, Parsed, Pos, Room, parse};
#[doc(hidden)]
pub use player::worksheet;
pub use problems::dungeon::algorithms::Algorithm;
pub use problems::dungeon::solve::potions::Tradeoff;
pub use problems::dungeon::{Moves, Rules, need};
pub use problems::story::AlgorithmKind;
pub use trace::{Reading, Step, StepKind};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamplesRun;
