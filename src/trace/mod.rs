//! A step as data, and the runs that are made of steps. It knows no problem.
//!
//! Throughout, `index` names a step, counted from 0, and `done` is a number of steps taken.

mod board;
mod call;
mod call_graph;
mod descent;
mod equation;
mod formula;
mod legend;
mod pass;
mod recorded;
mod run;
mod step;
mod sweep;
mod terms;
mod trace_step;
mod value;
mod working;

pub(crate) use board::{BoardState, Chart};
pub use board::{Ending, Floor, Fork, Hue, Icon, Journey, Labels, Look, Stop};
pub(crate) use call::CallList;
pub use call::{Call, CallKind};
pub(crate) use call_graph::{CallCounts, CallGraph, Way};
pub(crate) use descent::Descent;
pub use equation::{Equation, Expr};
pub use legend::Legend;
pub(crate) use pass::{Order, Pass, Record};
pub use recorded::Held;
pub(crate) use recorded::{Log, Recorded};
pub use run::Mark;
pub(crate) use run::{Aside, Blank, Cost, Layer, Run, Slot, Table};
pub use step::{Reading, Step, StepKind};
pub(crate) use sweep::Sweep;
pub use terms::{Role, Term};
pub use trace_step::{Cell, Place, Read, TraceStep, Trail, TrailKind};
pub use value::{ShortText, Value};
pub(crate) use working::{Limit, Source, Working};
