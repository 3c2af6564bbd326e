//! Small random inputs within LeetCode's limits.

use std::ops::RangeInclusive;

use dungeon_game::grid::{Dice, Dungeon, Size};
use dungeon_game::problems::input::{Form, Kind, Limits, Parameter};
use dungeon_game::problems::{Argument, Input, Problem};

use crate::cases::open_values;

/// A kind of random input.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// About its longest side.
    pub side: i64,
    /// How far from 0 its values may be. A small reach gives ties, and is easy to read.
    pub reach: i64,
}

pub(super) fn inputs(
    problem: &'static Problem,
    seed: u64,
    scales: impl IntoIterator<Item = Scale>,
) -> impl Iterator<Item = Input> {
    let mut dice = Dice::new(seed);
    scales.into_iter().map(move |scale| {
        let mut maker = Maker { dice: &mut dice, scale, blocker: problem.study().cases.blocker };
        let mut input = Input::default();
        for parameter in problem.parameters {
            let argument = maker.argument(parameter, &input);
            input.arguments.push(argument);
        }
        (problem.study().cases.mend)(input)
    })
}

struct Maker<'a> {
    dice: &'a mut Dice,
    scale: Scale,
    blocker: Option<i64>,
}

fn clamped(number: i64, range: &RangeInclusive<i64>) -> i64 {
    number.clamp(*range.start(), *range.end())
}

impl Maker<'_> {
    /// `before` has the arguments that come before this one.
    fn argument(&mut self, parameter: &Parameter, before: &Input) -> Argument {
        let limits = &parameter.leetcode;
        match parameter.kind {
            Kind::Number => Argument::Number(self.number(&limits.values)),
            Kind::Below(index) => Argument::Number(self.dice.between(0, before.number(index) - 1)),
            Kind::List => {
                let length = self.row_length(limits);
                Argument::List((0..length).map(|_| self.value(limits)).collect())
            }
            Kind::Grid(form) => self.grid(form, limits).into(),
            Kind::Text => {
                let length = self.row_length(limits);
                Argument::Text((0..length).map(|_| self.letter(limits)).collect())
            }
        }
    }

    fn shortest(&self) -> i64 {
        (self.scale.side + 2) / 3
    }

    /// A number that cannot be 0 is taken for a side. Any other counts something, such as moves.
    fn number(&mut self, values: &RangeInclusive<i64>) -> i64 {
        let number = if values.contains(&0) {
            self.dice.between(self.shortest() - 1, 2 * self.scale.side)
        } else {
            self.dice.between(self.shortest(), self.scale.side)
        };
        clamped(number, values)
    }

    fn side_length(&mut self, limits: &Limits) -> usize {
        clamped(self.dice.between(self.shortest(), self.scale.side), &limits.length) as usize
    }

    /// One row must be longer than a grid's side to hold as many traps.
    fn row_length(&mut self, limits: &Limits) -> i64 {
        let shortest = if self.scale.side == 1 { 0 } else { self.shortest() };
        clamped(self.dice.between(shortest, 2 * self.scale.side), &limits.length)
    }

    fn grid(&mut self, form: Form, limits: &Limits) -> Dungeon {
        let rows = self.side_length(limits);
        let cols = self.side_length(limits);
        let size = Size { rows, cols: if form.is_square() { rows } else { cols } };
        Dungeon::build(size, |at| Some(self.value(limits)).filter(|_| form.has(at)))
    }

    fn value(&mut self, limits: &Limits) -> i64 {
        let blocker = self.blocker.filter(|_| self.dice.happens(0.15));
        let (low, high) = open_values(&limits.values, self.blocker);
        let high = high.min(self.scale.reach).max(low);
        let low = low.max(-self.scale.reach).min(high);
        blocker.unwrap_or(self.dice.between(low, high))
    }

    /// With a small reach a text has few different letters, so that two texts share some.
    fn letter(&mut self, limits: &Limits) -> char {
        let first = *limits.values.start();
        let last = clamped(first + 1 + self.scale.reach / 8, &limits.values);
        char::from(self.dice.between(first, last) as u8)
    }
}
