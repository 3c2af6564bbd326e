//! What a correct table of the dungeon can hold.

use super::slips::{Observed, fitting_slips};
use super::truth::gain;
use crate::numbers::value;
use crate::protocol::same;
use crate::subject::Meaning;
use crate::write::{ReadFrom, Seen, Write};
use dungeon_game::grid::{Direction, Dungeon, Grid, Pos};
use dungeon_game::trace::Expr;

pub(super) const ALL: &[&dyn Meaning] = &[
    &Held::new(StoredAt::Entering, 1.0, 1.0, "the health needed to enter each room"),
    &Held::new(StoredAt::Entering, 1.0, 0.0, "the health needed to enter each room, minus 1"),
    &Held::new(
        StoredAt::Entering,
        -1.0,
        0.0,
        "the deficit: the most health lost from each room on",
    ),
    &Held::new(
        StoredAt::Entering,
        -1.0,
        -1.0,
        "the health needed to enter each room, made negative",
    ),
    &Held::new(StoredAt::Leaving, 1.0, 1.0, "the health needed to leave each room"),
    &Held::new(StoredAt::Leaving, 1.0, 0.0, "the health needed to leave each room, minus 1"),
    &Held::new(StoredAt::Unlimited, 1.0, 1.0, "the health needed, before it is raised to 1"),
    &Held::new(
        StoredAt::Unlimited,
        1.0,
        0.0,
        "the health needed minus 1, before it is raised to 0",
    ),
    &Held::new(StoredAt::Unlimited, -1.0, 0.0, "the deficit, before it is lowered to 0"),
];

/// The point in a room's calculation at which the value is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StoredAt {
    /// The better of the two rooms ahead.
    Leaving,
    /// That, less the room's value.
    Unlimited,
    /// That, raised to 1.
    Entering,
}

/// A table that holds `floor` where the need is 1, and moves by `sign` as the need grows.
struct Held {
    stored_at: StoredAt,
    sign: f64,
    floor: f64,
    words: &'static str,
}

/// The true needs around one room.
struct Around {
    room: f64,
    /// The needs to the right and below, where those rooms exist.
    ahead: Vec<f64>,
}

impl Around {
    fn best(&self) -> f64 {
        self.ahead.iter().copied().reduce(f64::min).unwrap_or(1.0)
    }

    fn enter(&self, leaving: f64) -> f64 {
        (leaving - self.room).max(1.0)
    }
}

impl Held {
    const fn new(stored_at: StoredAt, sign: f64, floor: f64, words: &'static str) -> Self {
        Self { stored_at, sign, floor, words }
    }

    fn hold(&self, need: f64) -> f64 {
        self.sign * need + (self.floor - self.sign)
    }

    fn need(&self, held: f64) -> f64 {
        self.sign * held + (1.0 - self.sign * self.floor)
    }

    /// The need to enter a room that holds `held`.
    fn entering(&self, dungeon: &Dungeon, at: Pos, held: f64) -> f64 {
        let room = if self.stored_at == StoredAt::Leaving { gain(dungeon, at) as f64 } else { 0.0 };
        (self.need(held) - room).max(1.0)
    }

    fn around(&self, dungeon: &Dungeon, table: &Grid<f64>, at: Pos) -> Around {
        let sources = self.sources(dungeon, at).into_iter();
        // A pasted table may hold a need below 1, and the next room is then made from that.
        let need_in = |to: Pos| match self.stored_at {
            StoredAt::Entering => self.need(table[to]),
            _ => self.entering(dungeon, to, table[to]),
        };
        let ahead = sources.map(need_in).collect();
        Around { room: gain(dungeon, at) as f64, ahead }
    }

    /// What a write had before it, as needs. `None` if it was not seen to read each room ahead.
    fn as_read(&self, dungeon: &Dungeon, write: &Write) -> Option<Observed> {
        let read_at = |place: ReadFrom| write.reads.iter().filter(move |read| read.place == place);
        let need_in = |room: Pos| Some(self.need(read_at(ReadFrom::Room(room)).next()?.value?));
        Some(Observed {
            room: gain(dungeon, write.at) as f64,
            ahead: self
                .sources(dungeon, write.at)
                .into_iter()
                .map(need_in)
                .collect::<Option<_>>()?,
            borders: read_at(ReadFrom::Border)
                .filter_map(|read| Some(self.need(read.value?)))
                .collect(),
            got: self.need(write.value?),
        })
    }

    /// A value from beyond the grid that is better than the right one, and that gives the wrong result.
    fn wrong_border(&self, around: &Around, write: &Write) -> Option<String> {
        let is_cause = |held: f64| {
            let gives = same(write.value, Some(self.hold(around.enter(self.need(held)))));
            let is_best = |read: &Seen| {
                read.place != ReadFrom::Border
                    || read.value.is_none_or(|other| self.need(other) >= self.need(held))
            };
            gives
                && write.reads.iter().all(is_best)
                && (around.ahead.is_empty() || self.need(held) < around.best())
        };
        let read = write
            .reads
            .iter()
            .find(|read| read.place == ReadFrom::Border && read.value.is_some_and(is_cause))?;
        let right = if around.ahead.is_empty() {
            format!(
                "After the princess’s room he only has to be alive, so the calculation needs {}.",
                value(Some(self.floor))
            )
        } else {
            "The knight cannot go there, but that value won against a real room.".to_owned()
        };
        Some(format!("{} {right}", read.describe("outside the dungeon")))
    }
}

impl Meaning for Held {
    fn words(&self) -> &'static str {
        self.words
    }

    fn is_rare(&self) -> bool {
        self.stored_at == StoredAt::Unlimited
    }

    fn table(&self, dungeon: &Dungeon) -> Grid<f64> {
        let mut table = Grid::filled(dungeon.size(), 0.0);
        for at in dungeon.size().positions().rev() {
            table[at] = self.calculate(dungeon, &table, at);
        }
        table
    }

    fn calculate(&self, dungeon: &Dungeon, table: &Grid<f64>, at: Pos) -> f64 {
        let around = self.around(dungeon, table, at);
        self.hold(match self.stored_at {
            StoredAt::Leaving => around.best(),
            StoredAt::Unlimited => around.best() - around.room,
            StoredAt::Entering => around.enter(around.best()),
        })
    }

    fn sources(&self, dungeon: &Dungeon, at: Pos) -> Vec<Pos> {
        let doors = [Direction::Right, Direction::Down];
        doors.into_iter().filter_map(|door| dungeon.size().neighbour(at, door)).collect()
    }

    fn last_rooms(&self, _: &Dungeon) -> Vec<Pos> {
        vec![Pos::START]
    }

    fn leads_to(&self, dungeon: &Dungeon, held: f64, answer: f64) -> bool {
        // People return the value itself, or raise it to 1, or take its absolute value.
        let plain = (self.stored_at == StoredAt::Entering).then(|| self.need(held));
        let absolute = plain.filter(|_| self.sign < 0.0).map(|_| self.need(-held.abs()));
        let raised = Some(self.entering(dungeon, Pos::START, held));
        [plain, absolute, raised].into_iter().any(|it| same(it, Some(answer)))
    }

    fn partial_values(&self, dungeon: &Dungeon, table: &Grid<f64>, at: Pos) -> Vec<f64> {
        let around = self.around(dungeon, table, at);
        let through = |&leaving: &f64| [leaving, leaving - around.room, around.enter(leaving)];
        let needs = around.ahead.iter().chain(&[1.0]).flat_map(through);
        needs.map(|need| self.hold(need)).chain([around.room, -around.room]).collect()
    }

    fn calculation(&self, dungeon: &Dungeon, table: &Grid<f64>, at: Pos) -> Expr {
        let (floor, room) = (Expr::Constant(self.floor as i64), Expr::Room(at, gain(dungeon, at)));
        let ahead = self.around(dungeon, table, at).ahead.into_iter();
        let mut ahead: Vec<_> = ahead.map(|need| Expr::named("", self.hold(need) as i64)).collect();
        if ahead.is_empty() {
            ahead.push(floor.clone());
        }
        match (self.stored_at, self.sign > 0.0) {
            (StoredAt::Leaving, _) => Expr::Min(ahead),
            (StoredAt::Unlimited, true) => Expr::Min(ahead).minus(room),
            (StoredAt::Unlimited, false) => Expr::Max(ahead).plus(room),
            (StoredAt::Entering, true) => Expr::Max(vec![floor, Expr::Min(ahead).minus(room)]),
            (StoredAt::Entering, false) => Expr::Min(vec![floor, Expr::Max(ahead).plus(room)]),
        }
    }

    fn causes(
        &self,
        dungeon: &Dungeon,
        table: &Grid<f64>,
        write: &Write,
        peers: &[(&Dungeon, &Write)],
    ) -> Vec<String> {
        if self.stored_at != StoredAt::Entering {
            return Vec::new();
        }
        if let Some(cause) = self.wrong_border(&self.around(dungeon, table, write.at), write) {
            return vec![cause];
        }
        let observed: Vec<_> =
            peers.iter().filter_map(|(rooms, peer)| self.as_read(rooms, peer)).collect();
        self.as_read(dungeon, write)
            .map(|wrong| fitting_slips(&wrong, &observed, self.floor))
            .unwrap_or_default()
    }

    fn how_to_answer(&self) -> String {
        let first = format!("the value in room {}", Pos::START);
        let need = match (self.sign > 0.0, self.floor == 0.0) {
            (true, false) => first,
            (true, true) => format!("{first} plus 1"),
            (false, true) => format!("1 minus {first}"),
            (false, false) => format!("{first}, made positive"),
        };
        match self.stored_at {
            StoredAt::Entering => format!("The answer is {need}."),
            StoredAt::Unlimited => format!("The answer is {need}, but at least 1."),
            StoredAt::Leaving => {
                format!("The answer is {need}, minus that room’s demon or orb, but at least 1.")
            }
        }
    }
}
