//! Random inputs within LeetCode's limits.

use std::ops::RangeInclusive;

use dungeon_game::grid::{Dice, Dungeon, Size};
use dungeon_game::problems::input::{Form, Kind, Limits, Parameter};
use dungeon_game::problems::{Argument, Input, Problem};

/// Up to this side, an input has small values, so that it is easy to read.
const SMALL_SIDE: i64 = 6;

/// An input whose longest side is about `side`.
pub(super) fn input(problem: &Problem, side: i64, dice: &mut Dice) -> Input {
    let is_large = side == problem.cases.large;
    let mut maker = Maker { dice, side, is_large, blocker: problem.cases.blocker };
    let mut input = Input::default();
    for parameter in problem.parameters {
        let argument = maker.argument(parameter, &input);
        input.arguments.push(argument);
    }
    (problem.cases.mend)(input)
}

struct Maker<'a> {
    dice: &'a mut Dice,
    side: i64,
    is_large: bool,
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
        if self.is_large { self.side } else { (self.side + 2) / 3 }
    }

    /// A number that cannot be 0 is taken for a side. Any other counts something, such as moves.
    fn number(&mut self, values: &RangeInclusive<i64>) -> i64 {
        let number = if values.contains(&0) {
            self.dice.between(self.shortest() - 1, 2 * self.side)
        } else {
            self.dice.between(self.shortest(), self.side)
        };
        clamped(number, values)
    }

    fn side_length(&mut self, limits: &Limits) -> usize {
        clamped(self.dice.between(self.shortest(), self.side), &limits.length) as usize
    }

    /// One row must be longer than a grid's side to hold as many traps.
    fn row_length(&mut self, limits: &Limits) -> i64 {
        let longest = if self.is_large { self.side } else { 2 * self.side };
        let shortest = if self.side == 1 { 0 } else { self.shortest() };
        clamped(self.dice.between(shortest, longest), &limits.length)
    }

    fn grid(&mut self, form: Form, limits: &Limits) -> Dungeon {
        let rows = self.side_length(limits);
        let cols = self.side_length(limits);
        let size = Size { rows, cols: if form.is_square() { rows } else { cols } };
        Dungeon::build(size, |at| Some(self.value(limits)).filter(|_| form.has(at)))
    }

    fn value(&mut self, limits: &Limits) -> i64 {
        // A large grid must keep most of its routes, or trying them all would be fast enough.
        let share = if self.is_large { 0.01 } else { 0.15 };
        let blocker = self.blocker.filter(|_| self.dice.happens(share));
        let mut low = *limits.values.start();
        let mut high = *limits.values.end();
        low += i64::from(self.blocker == Some(low));
        high -= i64::from(self.blocker == Some(high));
        if self.side <= SMALL_SIDE {
            high = high.min(9).max(low);
            low = low.max(-9).min(high);
        }
        blocker.unwrap_or(self.dice.between(low, high))
    }

    /// A small text has few different letters, so that two texts share some.
    fn letter(&mut self, limits: &Limits) -> char {
        let first = *limits.values.start();
        let last = if self.side <= SMALL_SIDE { first + 2 } else { *limits.values.end() };
        char::from(clamped(self.dice.between(first, last), &limits.values) as u8)
    }
}
