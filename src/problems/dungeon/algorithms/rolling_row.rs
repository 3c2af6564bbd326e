//! The table in one array, overwritten in place.

use super::prelude::*;
use super::shared::backward::{Backward, Formula};
use crate::problems::dungeon::solve::RollingRow;
use crate::trace::Fill;

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "rolling-row",
    title: "Rolling row",
    kind: AlgorithmKind::Correct,
    summary: "A room reads only its own row and the one below, so one array is enough. Each slot \
              holds “below” until it is overwritten with “here”.",
    fits: fits::right_down,
    listings: listings!("rolling-row", "java", "cpp", "rs"),
    run: |problem, pace| Box::pin(run(problem, pace)),
};

/// The most slots shown, around the one being written.
const WINDOW: usize = 7;

async fn run(problem: Setup, pace: &Pace) -> Outcome {
    let size = problem.dungeon.size();
    let mut row = RollingRow::new(size.cols);
    // The algorithm forgets each row. The page keeps them, to be able to step back.
    let mut history = Vec::with_capacity(size.count());
    for rooms in problem.dungeon.rooms().rows().rev() {
        row.roll(rooms, problem.rules);
        history.extend(row.needs().iter().rev());
        pace.report(history.len(), size.count());
        pace.spend(size.cols).await;
    }
    history.reverse();
    let pass = Pass { values: Grid::new(size, history), order: Order::Backward };
    Ok(Box::new(Rolling(Backward { problem, pass, formula: Formula { remark, ..Formula::TRUE } })))
}

fn remark(fill: &Fill, moment: &mut TraceStep) {
    moment.say(&format!("That overwrites slot {}, which held the room below.", fill.at.col));
}

struct Rolling(Backward);

impl Rolling {
    fn slot(&self, col: usize, done: usize) -> Slot {
        let Backward { pass, problem, .. } = &self.0;
        let size = problem.dungeon.size();
        let now =
            done.checked_sub(1).map_or(Pos::new(size.rows - 1, size.cols), |it| pass.room(it));
        let row = if col < now.col { now.row + 1 } else { now.row };
        let (need, role, caption) = if col == size.cols {
            (Need::INFINITE, Role::Plain, "edge".to_owned())
        } else if row == size.rows {
            let past_princess = col == size.cols - 1;
            (
                if past_princess { Need::ALIVE } else { Need::INFINITE },
                Role::Other,
                "below".to_owned(),
            )
        } else {
            let role = match col.cmp(&now.col) {
                std::cmp::Ordering::Less => Role::Other,
                std::cmp::Ordering::Equal => Role::Result,
                std::cmp::Ordering::Greater => Role::Chosen,
            };
            (pass.values[Pos::new(row, col)], role, format!("row {row}"))
        };
        Slot { text: Value::from(need).text(), caption, role }
    }
}

impl Table for Rolling {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.0.value(at, done)
    }

    fn arrow(&self, at: Pos, done: usize) -> Option<Direction> {
        self.0.arrow(at, done).filter(|_| !self.is_forgotten(at, done))
    }

    /// The room just overwritten stays for one more step, since that step reads it.
    fn is_forgotten(&self, at: Pos, done: usize) -> bool {
        self.0
            .pass
            .turn(at, done)
            .is_some_and(|turn| turn + self.0.problem.dungeon.cols() + 1 < done)
    }

    fn border(&self) -> Option<Need> {
        self.0.border()
    }
}

impl Run for Rolling {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn moment(&self, index: usize) -> TraceStep {
        self.0.moment(index)
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.0.writer(at, done)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost::new(done, self.0.problem.dungeon.cols() + 1)
    }

    fn answer(&self) -> Option<i64> {
        self.0.answer()
    }

    fn route(&self) -> Route {
        self.0.route()
    }

    fn aside(&self, done: usize) -> Option<Aside> {
        let slots = self.0.problem.dungeon.cols() + 1;
        let now = self.0.pass.room(done.saturating_sub(1)).col;
        let first = now.saturating_sub(WINDOW / 2).min(slots.saturating_sub(WINDOW));
        let shown = first..slots.min(first + WINDOW);
        let title = format!("The array, slots {first} to {}", shown.end - 1);
        Some(Aside::Array { title, slots: shown.map(|col| self.slot(col, done)).collect() })
    }
}
