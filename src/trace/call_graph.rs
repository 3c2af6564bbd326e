//! A recurrence, read from the top: which cell asks for which. From that come the three ways to
//! solve it, and the number of calls that each takes.

use super::{Cell, TraceStep, Value};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::words::{count, huge};
use crate::work::Pace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Recursion,
    Memo,
    Table,
}

impl Way {
    pub const ALL: [Self; 3] = [Self::Recursion, Self::Memo, Self::Table];

    /// Its name as an algorithm.
    pub fn id(self) -> &'static str {
        ["recursion", "memo", "table"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Recursion", "Memo", "Table"][self as usize]
    }

    /// The most calls that are played.
    fn most_calls(self) -> f64 {
        if self == Self::Recursion { 100_000.0 } else { 1_000_000.0 }
    }
}

pub(crate) trait CallGraph {
    /// The size of one layer, and the number of layers.
    fn shape(&self) -> (Size, usize);

    /// The cells that the answer asks for.
    fn roots(&self) -> Vec<Cell>;

    /// The cells that this one asks for, in order.
    fn callees(&self, cell: Cell) -> Vec<Cell>;

    fn result(&self, cell: Cell) -> Value;

    /// As in `need(1, 2)`.
    fn label(&self, cell: Cell) -> String;

    /// The step in which a call works out its result.
    fn working(&self, cell: Cell) -> TraceStep;

    /// See [`super::Table::meaning`].
    fn meaning(&self) -> &'static str;

    fn layer_name(&self, _layer: usize) -> String {
        String::new()
    }

    fn count_cells(&self) -> usize {
        let (size, layers) = self.shape();
        layers * size.count()
    }

    /// A number for each cell, below [`Self::count_cells`].
    fn index(&self, Cell { layer, at }: Cell) -> usize {
        let (size, _) = self.shape();
        layer * size.count() + size.index(at)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CallCounts {
    /// It is exact up to 2⁵³.
    recursion: f64,
    /// A call that the memo answers counts too.
    memo: f64,
}

impl CallCounts {
    /// Counting takes about as long as a memo does. Where nobody has asked for it, it stops here.
    pub const QUICK: usize = 50_000;

    /// Counts the calls without making them. `None` if that takes more than `budget` reads.
    pub async fn of(graph: &dyn CallGraph, budget: usize, pace: &Pace) -> Option<Self> {
        if graph.count_cells() > budget {
            return None;
        }
        // For each cell that is done, the calls that plain recursion makes for it, with its own.
        let mut inside = vec![0.0; graph.count_cells()];
        let roots = graph.roots();
        let mut memo = roots.len() as f64;
        let mut reads = 0_usize;
        let mut stack = roots.clone();
        while let Some(&cell) = stack.last() {
            let callees = graph.callees(cell);
            reads = Some(reads.saturating_add(callees.len())).filter(|&reads| reads <= budget)?;
            pace.spend(20 + 5 * callees.len()).await;
            if let Some(&next) = callees.iter().find(|&&next| inside[graph.index(next)] == 0.0) {
                stack.push(next);
                continue;
            }
            stack.pop();
            if inside[graph.index(cell)] == 0.0 {
                memo += callees.len() as f64;
                let below: f64 = callees.iter().map(|&callee| inside[graph.index(callee)]).sum();
                inside[graph.index(cell)] = 1.0 + below;
            }
        }
        Some(Self { recursion: roots.iter().map(|&root| inside[graph.index(root)]).sum(), memo })
    }

    fn amount(self, way: Way) -> f64 {
        [self.recursion, self.memo, 0.0][way as usize]
    }

    /// Such as "19 calls".
    pub fn text(self, way: Way) -> String {
        match self.amount(way) {
            amount @ ..2.0 => count(amount as usize, "call"),
            amount => format!("{} calls", huge(amount)),
        }
    }

    /// Refuses a way that makes too many calls to play, and says how many.
    pub fn check(self, way: Way) -> Result<()> {
        if self.amount(way) <= way.most_calls() {
            return Ok(());
        }
        let (name, advice) = match way {
            Way::Recursion => {
                ("Plain recursion", format!("A memo makes {}.", self.text(Way::Memo)))
            }
            _ => ("A memo", "The table needs no calls.".to_owned()),
        };
        Err(Error::TooMuchWork(format!(
            "{name} would make {} on this input, and the page plays at most {}. {advice}",
            self.text(way),
            huge(way.most_calls()),
        )))
    }
}
