//! Slips in the dungeon's formula. One fits only if it gives every value that a line wrote.

use crate::numbers::value;
use crate::protocol::same;

/// What one write read and wrote, as needs.
pub(super) struct Observed {
    pub room: f64,
    /// The rooms to the right and below, where those exist.
    pub ahead: Vec<f64>,
    pub borders: Vec<f64>,
    pub got: f64,
}

impl Observed {
    /// After the last room, the need is 1.
    fn choices(&self) -> impl Iterator<Item = f64> {
        let last = (self.ahead.is_empty() && self.borders.is_empty()).then_some(1.0);
        self.ahead.iter().chain(&self.borders).copied().chain(last)
    }

    fn best(&self) -> f64 {
        self.choices().fold(f64::INFINITY, f64::min)
    }

    fn unlimited(&self) -> f64 {
        self.best() - self.room
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    BelowOne,
    WorseRoom,
    Sign,
    FloorOfTwo,
    OffByOne,
    Overflow,
}

/// The need that a slip gives.
type Formula = fn(&Observed) -> f64;

const FORMULAS: [(Slip, Formula); 12] = [
    (Slip::BelowOne, Observed::unlimited),
    (Slip::BelowOne, |it| it.unlimited().max(0.0)),
    (Slip::WorseRoom, |it| (it.choices().fold(1.0, f64::max) - it.room).max(1.0)),
    (Slip::WorseRoom, |it| (it.ahead.iter().copied().fold(1.0, f64::max) - it.room).max(1.0)),
    (Slip::Sign, |it| it.best() + it.room),
    (Slip::Sign, |it| (it.best() + it.room).max(1.0)),
    (Slip::FloorOfTwo, |it| it.unlimited().max(2.0)),
    (Slip::OffByOne, |it| (it.unlimited() + 1.0).max(1.0)),
    (Slip::OffByOne, |it| (it.unlimited() - 1.0).max(1.0)),
    (Slip::OffByOne, |it| it.unlimited().max(1.0) + 1.0),
    (Slip::OffByOne, |it| it.unlimited().max(1.0) - 1.0),
    (Slip::Overflow, |it| {
        it.choices()
            .map(|need| f64::from((need - it.room) as i64 as i32).max(1.0))
            .fold(f64::INFINITY, f64::min)
    }),
];

/// `floor` is what the learner's table holds for a need of 1.
pub(super) fn fitting_slips(wrong: &Observed, peers: &[Observed], floor: f64) -> Vec<String> {
    let fits = |formula: Formula| {
        peers.iter().chain([wrong]).all(|it| same(Some(formula(it)), Some(it.got)))
    };
    let is_right_formula = same(Some(wrong.unlimited().max(1.0)), Some(wrong.got));
    let fitting = FORMULAS.into_iter().filter(|&(_, formula)| !is_right_formula && fits(formula));
    let mut sentences: Vec<String> =
        fitting.map(|(slip, _)| describe(slip, wrong, floor)).collect();
    sentences.dedup();
    sentences
}

fn describe(slip: Slip, wrong: &Observed, floor: f64) -> String {
    let held = value(Some(floor));
    match slip {
        Slip::BelowOne if floor > 0.0 => format!(
            "A knight with {} health is already dead, so the smallest value a room can need is 1.",
            value(Some(wrong.got))
        ),
        Slip::BelowOne => format!("An orb cannot help the knight before he reaches it, so this value must stop at {held}."),
        Slip::WorseRoom => "It took the worse of the two values ahead, but the knight can choose the better one.".to_owned(),
        Slip::Sign => "The sign of the room’s value is reversed. A demon makes the need larger, and an orb makes it smaller.".to_owned(),
        Slip::FloorOfTwo => format!("Here the knight only has to be alive when he enters, so the value is {held}."),
        Slip::OffByOne => "The result is off by one. The knight must keep at least 1 health, and needs no more.".to_owned(),
        Slip::Overflow => "It read the largest int, and made it larger. That overflows to a negative number, which then wins.".to_owned(),
    }
}
