//! A step as data, and the runs that are made of steps. It knows no problem.
//!
//! Throughout, `index` names a step, counted from 0, and `done` is a number of steps taken.

mod board;
mod equation;
mod pass;
mod recorded;
mod run;
mod step;
mod sweep;
mod terms;
mod trace_step;
mod value;
mod working;

pub(crate) use board::{
    BoardState, Chart, Ending, Floor, Fork, Hue, Icon, Journey, Labels, Look, Stop,
};
pub(crate) use equation::{Equation, Expr};
pub(crate) use pass::{Order, Pass, Record};
pub(crate) use recorded::{Log, Recorded};
pub(crate) use run::{Aside, Blank, Cost, Layer, Mark, Run, Slot, Table};
pub use step::{Reading, Step, StepKind};
pub(crate) use sweep::Sweep;
pub(crate) use terms::{Role, Term};
pub(crate) use trace_step::{Cell, Place, Read, TraceStep, Trail, TrailKind};
pub(crate) use value::Value;
pub(crate) use working::{Limit, Source, Working};
