//! Every way to solve the problem, and to get it wrong: one file each, and one line in [`ALL`].

mod shared;

use std::rc::Rc;

use serde::Serialize;

use crate::error::{Error, Result};
use crate::listing::Listing;
use crate::problems::dungeon::{DungeonRun, Moves, Rules, Setup};
use crate::problems::story::AlgorithmKind;
use crate::trace::Way;
use crate::words::quote;
use crate::work::{Pace, Pending};

mod binary_search;
mod brute_force;
mod dijkstra;
mod forward_least_start;
mod forward_most_health;
mod forward_pareto;
mod memo;
mod min_path_sum;
mod no_clamp;
mod plain_dijkstra;
mod recursion;
mod rolling_row;
mod table;
mod table_edges_first;
mod unique_paths;
mod value_iteration;
mod wrong_order;
mod zero_border;

/// The registry, in menu order. The first that fits the rules is their default.
pub(crate) static ALL: &[Algorithm] = &[
    table::ALGORITHM,
    table_edges_first::ALGORITHM,
    rolling_row::ALGORITHM,
    memo::ALGORITHM,
    recursion::ALGORITHM,
    brute_force::ALGORITHM,
    binary_search::ALGORITHM,
    forward_pareto::ALGORITHM,
    dijkstra::ALGORITHM,
    value_iteration::ALGORITHM,
    forward_least_start::ALGORITHM,
    forward_most_health::ALGORITHM,
    no_clamp::ALGORITHM,
    wrong_order::ALGORITHM,
    zero_border::ALGORITHM,
    plain_dijkstra::ALGORITHM,
    min_path_sum::ALGORITHM,
    unique_paths::ALGORITHM,
];

pub(crate) type RunResult = Result<Rc<dyn DungeonRun>>;

/// An entry of the registry.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Algorithm {
    /// Its name in options, attributes and links.
    pub id: &'static str,
    /// Its name in menus.
    pub title: &'static str,
    /// Whether it is right.
    pub kind: AlgorithmKind,
    /// The idea, told before the first step.
    #[serde(skip)]
    pub(crate) summary: &'static str,
    /// The title of the timeline's first chapter.
    #[serde(skip)]
    pub(crate) chapter: &'static str,
    #[serde(skip)]
    pub(crate) fits: fn(Rules) -> bool,
    #[serde(skip)]
    pub(crate) listings: &'static [Listing],
    #[serde(skip)]
    pub(crate) run: fn(Setup, &Pace) -> Pending<'_, RunResult>,
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Algorithm {
    #[doc(hidden)]
    pub fn find(id: &str) -> Result<&'static Self> {
        ALL.iter().find(|algorithm| algorithm.id == id).ok_or_else(|| {
            let ids = ALL.iter().map(|algorithm| algorithm.id).collect::<Vec<_>>().join(", ");
            Error::option("algorithm", format!("{} is not one of {ids}", quote(id)))
        })
    }

    /// Every problem has these three.
    pub(crate) fn way(&self) -> Option<Way> {
        Way::ALL.into_iter().find(|way| way.id() == self.id)
    }

    pub(crate) fn fitting(rules: Rules) -> impl Iterator<Item = &'static Self> {
        ALL.iter().filter(move |algorithm| (algorithm.fits)(rules))
    }

    /// The algorithm asked for if it fits the rules, or their default if none was asked for.
    pub(crate) fn choose(asked: Option<&'static Self>, rules: Rules) -> Result<&'static Self> {
        let chosen = Self::fitting(rules).find(|&it| asked.is_none_or(|asked| asked == it));
        chosen.ok_or_else(|| {
            let (id, moves) = (asked.map_or("", |asked| asked.id), rules.moves.id());
            let cap = if rules.cap.is_some() { " with a health limit" } else { "" };
            let ids = Self::fitting(rules).map(|it| it.id).collect::<Vec<_>>().join(", ");
            let cause = format!("{id} is not defined for {moves} moves{cap}; these are: {ids}");
            Error::option("algorithm", cause)
        })
    }

    /// The simplest rules that it fits.
    pub(crate) fn home_rules(&self) -> Rules {
        let plain = Rules::default();
        if (self.fits)(plain) { plain } else { plain.with_moves(Moves::FourWay) }
    }
}

/// The sets of rules that algorithms are defined for. Every algorithm handles walls.
mod fits {
    use super::{Moves, Rules};

    pub fn any(_: Rules) -> bool {
        true
    }

    pub fn plain(rules: Rules) -> bool {
        rules == Rules::default()
    }

    pub fn right_down(rules: Rules) -> bool {
        rules.moves == Moves::RightDown
    }

    pub fn four_way_uncapped(rules: Rules) -> bool {
        rules.moves == Moves::FourWay && rules.cap.is_none()
    }
}

/// What an algorithm's file usually needs.
mod prelude {
    pub(super) use std::rc::Rc;

    pub(super) use super::{Algorithm, RunResult, fits};
    pub(super) use crate::grid::{Direction, Grid, Pos, Size};
    pub(super) use crate::listing::listings;
    pub(super) use crate::problems::dungeon::solve::Route;
    pub(super) use crate::problems::dungeon::solve::table::neighbours;
    pub(super) use crate::problems::dungeon::{DungeonRun, Fill, NEEDS, Need, Setup};
    pub(super) use crate::problems::story::{AlgorithmKind, Blame};
    pub(super) use crate::trace::{
        Aside, Cell, Cost, Expr, Order, Pass, Read, Role, Run, Slot, StepKind, Sweep, Table,
        TraceStep, TrailKind, Value,
    };
    pub(super) use crate::words::{count, num, num_or_infinity};
    pub(super) use crate::work::Pace;
}
