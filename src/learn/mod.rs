//! Learning by doing: grids that teach, counterexamples, exercises and the code checker.

mod break_it;
mod cases;
pub(crate) mod code;
pub(crate) mod practice;
mod refute;
mod two_routes;

pub(crate) use break_it::{Breakage, break_it};
pub(crate) use cases::cases_as_json;
pub(crate) use refute::{Judged, counterexample};
pub(crate) use two_routes::TwoRoutes;
