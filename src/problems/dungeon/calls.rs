//! The recurrence read from the top: a room asks the rooms to its right and below it.

use super::solve::table::neighbours;
use super::{Fill, Moves, NEEDS, Need, Setup};
use crate::grid::{Grid, Pos, Size};
use crate::trace::{CallGraph, Cell, Order, Pass, TraceStep, Value};
use crate::work::Pace;

pub(super) struct NeedCalls {
    setup: Setup,
    pub needs: Grid<Need>,
}

impl NeedCalls {
    pub async fn new(setup: Setup, pace: &Pace) -> Self {
        let Setup { dungeon, rules } = &setup;
        let pass =
            Pass::sweep(dungeon.size(), Order::Backward, Need::INFINITE, pace, |needs, at| {
                let (right, down) = neighbours(needs, at, Need::INFINITE);
                rules.need_from(dungeon.rooms()[at], right, down)
            });
        let needs = pass.await.values;
        Self { setup, needs }
    }
}

impl CallGraph for NeedCalls {
    fn shape(&self) -> (Size, usize) {
        (self.needs.size(), 1)
    }

    fn roots(&self) -> Vec<Cell> {
        vec![Pos::START.into()]
    }

    fn callees(&self, Cell { at, .. }: Cell) -> Vec<Cell> {
        if self.setup.dungeon.room(at).is_wall() {
            return Vec::new();
        }
        let doors = Moves::RightDown.directions().iter();
        doors.filter_map(|&door| self.needs.size().neighbour(at, door)).map(Cell::from).collect()
    }

    fn result(&self, cell: Cell) -> Value {
        self.needs[cell.at].into()
    }

    fn label(&self, cell: Cell) -> String {
        format!("need{}", cell.at)
    }

    fn working(&self, Cell { at, .. }: Cell) -> TraceStep {
        Fill::new(&self.setup, at, Some(Need::INFINITE), |to| Some(self.needs[to]))
            .step(self.needs[at])
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }
}
