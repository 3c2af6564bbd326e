//! A run that can be read at any step.
//!
//! Throughout, `index` names a step, counted from 0, and `done` is a number of steps taken.

mod pass;
mod recurrence;
mod run;
mod step;
mod trace_step;
mod walking;

pub(crate) use pass::{Order, Pass, Record};
pub(crate) use recurrence::{Fill, Lookup, chosen_door};
pub(crate) use run::{Aside, Blame, BoardState, Cost, NEEDS, Run, Setup, Slot, Table, Value};
pub use step::{Reading, Step, StepKind};
pub(crate) use trace_step::{Read, Role, Term, TraceStep, TrailKind};
pub(crate) use walking::walk_moment;
