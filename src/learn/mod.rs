//! Learning by doing: grids that teach, counterexamples and exercises.

mod break_it;
pub mod cases;
pub(crate) mod practice;
pub mod refute;
pub mod shrink;
mod two_routes;

pub(crate) use break_it::{Breakage, break_it};
pub(crate) use refute::{Judged, counterexample};
pub(crate) use two_routes::TwoRoutes;
