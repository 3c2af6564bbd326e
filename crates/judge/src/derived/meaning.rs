//! What a learner's table can hold, from a recurrence of the problem's definition.

use std::rc::Rc;

use dungeon_game::grid::{Dungeon, Grid, Pos};
use dungeon_game::problems::TableMeaning;
use dungeon_game::problems::tables::Tables;
use dungeon_game::trace::{Cell, Expr, Value};

use crate::protocol::same;
use crate::subject::Meaning;
use crate::write::Write;

fn blank(meaning: &TableMeaning, rooms: &Dungeon) -> Tables {
    Tables::blank(Rc::new(rooms.clone()), meaning.recurrence)
}

/// The rooms whose cells a formula reads.
fn rooms_read(tables: &Tables, formula: &Expr<Cell>) -> Vec<Pos> {
    formula.cells().into_iter().map(|cell| cell.at).filter(|&at| tables.has_room(at)).collect()
}

/// A room's formula, with the values that `table` holds.
fn with_values(tables: &Tables, table: &Grid<f64>, at: Pos) -> Option<Expr> {
    tables.formula(at.into())?.to_show(
        &|cell| tables.has_room(cell.at).then(|| Value::Number(table[cell.at] as i64)),
        &mut |_, value| Expr::given("", value),
    )
}

fn number(calculation: Option<Expr>) -> f64 {
    calculation.and_then(|expr| expr.evaluate(&[]).number()).unwrap_or(0) as f64
}

impl Meaning for TableMeaning {
    fn words(&self) -> &'static str {
        self.words
    }

    fn table(&self, rooms: &Dungeon) -> Grid<f64> {
        let tables = blank(self, rooms);
        let mut order: Vec<_> = rooms.size().positions().collect();
        if self.recurrence.axes.is_backward() {
            order.reverse();
        }
        let mut table = Grid::filled(rooms.size(), 0.0);
        for at in order {
            table[at] = number(with_values(&tables, &table, at));
        }
        table
    }

    fn calculate(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> f64 {
        number(with_values(&blank(self, rooms), table, at))
    }

    fn calculation(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> Expr {
        with_values(&blank(self, rooms), table, at).unwrap_or(Expr::Constant(0))
    }

    fn sources(&self, rooms: &Dungeon, at: Pos) -> Vec<Pos> {
        let tables = blank(self, rooms);
        tables.formula(at.into()).map(|formula| rooms_read(&tables, &formula)).unwrap_or_default()
    }

    fn last_rooms(&self, rooms: &Dungeon) -> Vec<Pos> {
        let tables = blank(self, rooms);
        rooms_read(&tables, &tables.answer_formula())
    }

    fn leads_to(&self, _: &Dungeon, held: f64, answer: f64) -> bool {
        same(Some(held), Some(answer))
    }

    fn partial_values(&self, rooms: &Dungeon, table: &Grid<f64>, at: Pos) -> Vec<f64> {
        let own = rooms.room(at).gain().unwrap_or(0) as f64;
        let sources = self.sources(rooms, at).into_iter().map(|from| table[from]);
        sources.chain([0.0]).flat_map(|value| [value, value + own]).collect()
    }

    fn causes(
        &self,
        rooms: &Dungeon,
        _: &Grid<f64>,
        write: &Write,
        _: &[(&Dungeon, &Write)],
    ) -> Vec<String> {
        let fixed = self.fixed_by.filter(|&(value, _)| rooms.room(write.at).gain() == Some(value));
        fixed.map(|(_, reason)| reason.to_owned()).into_iter().collect()
    }

    fn how_to_answer(&self) -> String {
        format!("The answer is {}.", self.answer)
    }
}
