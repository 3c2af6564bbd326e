//! Learning by doing: grids that teach, counterexamples, exercises, and the path through the problems.

mod break_it;
pub mod cases;
pub mod path;
pub(crate) mod practice;
pub mod refute;
pub mod shrink;
mod two_routes;

pub(crate) use break_it::{Breakage, break_it};
pub(crate) use refute::{Judged, counterexample};
pub(crate) use two_routes::TwoRoutes;
