//! A step's calculation, as an expression that can be evaluated.

use std::borrow::Cow;
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Read, Value};
use crate::grid::Pos;

/// `R` says what is read. A step's expression names one of the step's reads, by its place in their
/// list. A problem's recurrence names a cell of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Expr<R = usize> {
    /// A number that is part of the formula.
    Constant(i64),
    Read(R),
    /// The value of a room of the input.
    Room(Pos, i64),
    /// A value that is not on the board, with a few words that say where it comes from.
    Named(Cow<'static, str>, Value),
    Min(Vec<Self>),
    /// Among truth values, it says whether any is true.
    Max(Vec<Self>),
    Sum(Vec<Self>),
    Minus(Box<[Self; 2]>),
    Times(Box<[Self; 2]>),
    /// A division, whose result is a chance.
    Share(Box<[Self; 2]>),
    Modulo(Box<[Self; 2]>),
    /// The first, unless it is above the second. Then it is infinite.
    AtMost(Box<[Self; 2]>),
    /// The first, unless it is below the second. Then it is unreached.
    AtLeast(Box<[Self; 2]>),
}

/// Gives the value that a read finds, or `None` if there is nothing to read.
pub type Lookup<'a, R> = &'a dyn Fn(R) -> Option<Value>;

impl<R: Copy> Expr<R> {
    pub fn named(source: &'static str, number: i64) -> Self {
        Self::given(source, Value::Number(number))
    }

    pub fn given(source: &'static str, value: Value) -> Self {
        Self::Named(Cow::Borrowed(source), value)
    }

    pub fn plus(self, other: Self) -> Self {
        Self::Sum(vec![self, other])
    }

    pub fn minus(self, other: Self) -> Self {
        Self::Minus(Box::new([self, other]))
    }

    pub fn times(self, other: Self) -> Self {
        Self::Times(Box::new([self, other]))
    }

    pub fn shared_by(self, ways: i64) -> Self {
        Self::Share(Box::new([self, Self::Constant(ways)]))
    }

    pub fn modulo(self, modulus: i64) -> Self {
        Self::Modulo(Box::new([self, Self::Constant(modulus)]))
    }

    /// This value, or infinity if it is above the limit.
    pub fn at_most(self, limit: i64) -> Self {
        Self::AtMost(Box::new([self, Self::named("limit", limit)]))
    }

    /// What this is calculated from. An operand has no parts.
    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Read(_) | Self::Room(..) | Self::Named(..) => &[],
            Self::Min(parts) | Self::Max(parts) | Self::Sum(parts) => parts,
            Self::Minus(pair)
            | Self::Times(pair)
            | Self::Share(pair)
            | Self::Modulo(pair)
            | Self::AtMost(pair)
            | Self::AtLeast(pair) => &**pair,
        }
    }

    fn parts_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Constant(_) | Self::Read(_) | Self::Room(..) | Self::Named(..) => &mut [],
            Self::Min(parts) | Self::Max(parts) | Self::Sum(parts) => parts,
            Self::Minus(pair)
            | Self::Times(pair)
            | Self::Share(pair)
            | Self::Modulo(pair)
            | Self::AtMost(pair)
            | Self::AtLeast(pair) => &mut **pair,
        }
    }

    pub(crate) fn with_part(&self, index: usize, part: Self) -> Self {
        let mut changed = self.clone();
        changed.parts_mut()[index] = part;
        changed
    }

    fn has_read(&self) -> bool {
        matches!(self, Self::Read(_)) || self.parts().iter().any(Self::has_read)
    }

    /// A read that finds nothing is left out of a minimum, a maximum or a sum. With all of its
    /// reads left out, an expression has no value. So a recurrence needs few edge cases.
    pub fn value(&self, lookup: Lookup<R>) -> Option<Value> {
        match self {
            &(Self::Constant(number) | Self::Room(_, number)) => Some(Value::Number(number)),
            &Self::Read(source) => lookup(source),
            &Self::Named(_, value) => Some(value),
            Self::Min(_) | Self::Max(_) => Some(self.winner(lookup)?.1),
            Self::Sum(parts) => Self::total(parts, lookup),
            _ => {
                let first = self.parts()[0].value(lookup)?;
                let second = self.parts()[1].value(lookup)?;
                Some(self.operate(first, second))
            }
        }
    }

    /// The part that a minimum or a maximum takes, with its value. On a tie it is the first.
    pub(super) fn winner(&self, lookup: Lookup<R>) -> Option<(&Self, Value)> {
        let wanted = if matches!(self, Self::Min(_)) { Ordering::Less } else { Ordering::Greater };
        let mut best = None;
        for part in self.parts() {
            let Some(value) = part.value(lookup) else { continue };
            match best {
                Some((_, so_far)) if !value.beats(so_far, wanted) => {}
                _ => best = Some((part, value)),
            }
        }
        best
    }

    fn total(parts: &[Self], lookup: Lookup<R>) -> Option<Value> {
        let mut total = Value::Number(0);
        let mut is_whole = true;
        for part in parts {
            match part.value(lookup) {
                Some(value) => total = total.plus(value),
                None => is_whole = false,
            }
        }
        let has_value =
            is_whole || parts.iter().any(|part| part.has_read() && part.value(lookup).is_some());
        has_value.then_some(total)
    }

    /// The value of an expression with two parts, from theirs.
    fn operate(&self, first: Value, second: Value) -> Value {
        match self {
            Self::Minus(_) => first.combine(second, |a, b| a - b, |a, b| a - b),
            Self::Times(_) => first.combine(second, |a, b| a * b, |a, b| a * b),
            Self::Modulo(_) => first.combine(second, |a, b| a % b, |a, _| a),
            Self::Share(_) => match (first.real(), second.real()) {
                (Some(part), Some(whole)) => Value::Chance(part / whole),
                _ => Value::Unreached,
            },
            Self::AtMost(_) if first.beats(second, Ordering::Greater) => Value::Infinite,
            Self::AtLeast(_) if first.beats(second, Ordering::Less) => Value::Unreached,
            _ => first,
        }
    }
}

impl Expr {
    /// The word for a minimum or a maximum.
    pub(super) fn choice_word(&self, reads: &[Read]) -> &'static str {
        match (self, self.evaluate(reads)) {
            (Self::Min(_), _) => "min",
            (_, Value::Bool(_)) => "any",
            _ => "max",
        }
    }

    /// The first `count` reads.
    pub fn reads(count: usize) -> Vec<Self> {
        (0..count).map(Self::Read).collect()
    }

    /// This expression, or the only part of a minimum, a maximum or a sum.
    pub(super) fn unwrapped(&self) -> &Self {
        match self {
            Self::Min(parts) | Self::Max(parts) | Self::Sum(parts) if parts.len() == 1 => {
                parts[0].unwrapped()
            }
            _ => self,
        }
    }

    /// Whether this is one value, with nothing to calculate.
    pub(super) fn is_operand(&self) -> bool {
        let expr = self.unwrapped();
        matches!(expr, Self::Constant(_) | Self::Read(_) | Self::Room(..) | Self::Named(..))
    }

    /// Takes each value that has no name from a read that found the same, where there is one.
    pub fn using(mut self, reads: &[Read]) -> Self {
        let mut unused: Vec<usize> = (0..reads.len()).collect();
        self.visit_operands(&mut |operand| {
            if let Self::Named(source, value) = operand
                && source.is_empty()
                && let Some(place) = unused.iter().position(|&read| reads[read].value == *value)
            {
                *operand = Self::Read(unused.remove(place));
            }
        });
        self
    }

    /// Gives each room the place that it has on another board.
    pub fn with_rooms(mut self, place: &dyn Fn(Pos) -> Pos) -> Self {
        self.visit_operands(&mut |operand| {
            if let Self::Room(at, _) = operand {
                *at = place(*at);
            }
        });
        self
    }

    fn visit_operands(&mut self, visit: &mut dyn FnMut(&mut Self)) {
        if matches!(self, Self::Constant(_) | Self::Read(_) | Self::Room(..) | Self::Named(..)) {
            return visit(self);
        }
        for part in self.parts_mut() {
            part.visit_operands(visit);
        }
    }

    pub fn evaluate(&self, reads: &[Read]) -> Value {
        self.value(&|index| Some(reads[index].value)).unwrap_or(Value::Unreached)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equation {
    /// What is being worked out, if that is not plain from the board.
    pub name: String,
    pub expr: Expr,
    /// What the algorithm really found. Tests check that `expr` evaluates to it.
    pub result: Value,
}
