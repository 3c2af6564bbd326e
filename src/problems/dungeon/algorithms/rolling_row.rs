//! The table in one array, overwritten in place.

use std::cmp::Ordering;

use super::prelude::*;
use super::shared::need_table::{NeedTable, Variation};
use crate::problems::dungeon::solve::RollingRow;

async fn run(setup: Setup, pace: &Pace) -> RunResult {
    let size = setup.dungeon.size();
    let mut row = RollingRow::new(size.cols);
    // The algorithm forgets each row. The page keeps them, to be able to step back.
    let mut history = Vec::with_capacity(size.count());
    for rooms in setup.dungeon.rooms().rows().rev() {
        row.roll(rooms, setup.rules);
        history.extend(row.needs().iter().rev());
        pace.report(history.len(), size.count());
        pace.spend(size.cols).await;
    }
    history.reverse();
    let pass = Pass::new(Grid::new(size, history), Order::Backward);
    let variation = Variation { remark, ..Variation::NONE };
    Ok(Rc::new(Rolling(NeedTable { setup, pass, variation })))
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "rolling-row",
    title: "Rolling row",
    kind: AlgorithmKind::Correct,
    summary: "A room reads only its own row and the row below, so one array is enough. Each slot \
              holds the room below until it is overwritten.",
    chapter: "Fill backward",
    fits: fits::right_down,
    listings: listings!("rolling-row", "java", "cpp", "rs"),
    run: |setup, pace| Box::pin(run(setup, pace)),
};

fn remark(fill: &Fill, step: TraceStep) -> TraceStep {
    let is_first_write = fill.at.row == fill.setup.dungeon.princess().row;
    let held = if is_first_write { "its starting value" } else { "the room below" };
    step.say(format!("That overwrites slot {}, which held {held}.", fill.at.col))
}

/// The most slots shown, around the one being written.
const MOST_SLOTS: usize = 7;

struct Rolling(NeedTable);

impl Rolling {
    fn slots(&self) -> usize {
        self.0.setup.dungeon.cols() + 1
    }

    /// The array during the step that writes room `now`: before the write, or after it.
    fn array(&self, now: Pos, is_written: bool) -> Aside {
        let last_start = self.slots().saturating_sub(MOST_SLOTS);
        let first = now.col.saturating_sub(MOST_SLOTS / 2).min(last_start);
        let shown = first..self.slots().min(first + MOST_SLOTS);
        let title = format!("The array, slots {first} to {}", shown.end - 1);
        Aside::Array { title, slots: shown.map(|col| self.slot(col, now, is_written)).collect() }
    }

    fn slot(&self, col: usize, now: Pos, is_written: bool) -> Slot {
        let NeedTable { pass, setup, .. } = &self.0;
        let Size { rows, cols } = setup.dungeon.size();
        let (row, role) = match col.cmp(&now.col) {
            Ordering::Equal if is_written => (now.row, Role::Result),
            Ordering::Less | Ordering::Equal => (now.row + 1, Role::Other),
            Ordering::Greater => (now.row, Role::Chosen),
        };
        let (need, role, caption) = match row {
            _ if col == cols => (Need::INFINITE, Role::Plain, "edge".to_owned()),
            _ if row < rows => (pass.values[Pos::new(row, col)], role, format!("row {row}")),
            _ if col + 1 == cols => (Need::ALIVE, role, "start".to_owned()),
            _ => (Need::INFINITE, role, "start".to_owned()),
        };
        Slot { text: Value::from(need).text(), caption, role }
    }
}

impl Sweep for Rolling {
    type Entry = Need;

    fn passes(&self) -> &[Pass<Need>] {
        self.0.passes()
    }

    fn show(&self, &need: &Need) -> Value {
        need.into()
    }

    fn describe(&self, cell: Cell) -> TraceStep {
        self.0.describe(cell)
    }

    fn meaning(&self) -> &'static str {
        NEEDS
    }

    fn cell_arrow(&self, cell: Cell) -> Option<Direction> {
        self.0.cell_arrow(cell)
    }

    /// The room just overwritten stays for one more step, since that step reads it.
    fn keeps_for(&self) -> Option<usize> {
        Some(self.slots())
    }

    fn border(&self, at: Pos) -> Option<Value> {
        Sweep::border(&self.0, at)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.slots())
    }

    fn aside(&self, done: usize) -> Option<Aside> {
        Some(self.array(self.0.pass.room(done.saturating_sub(1)), done > 0))
    }

    fn aside_before(&self, index: usize) -> Option<Aside> {
        Some(self.array(self.0.pass.room(index), false))
    }
}

impl DungeonRun for Rolling {
    fn answer(&self) -> Option<i64> {
        self.0.answer()
    }

    fn route(&self) -> Route {
        self.0.route()
    }

    fn holds_needs(&self) -> bool {
        true
    }
}
