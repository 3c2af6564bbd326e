//! A step's calculation, as an expression that can be evaluated.

use std::borrow::Cow;
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Read, Value};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Expr {
    /// A number that is part of the formula.
    Constant(i64),
    /// One of the step's reads, by its place in their list.
    Read(usize),
    /// The value of a room of the input.
    Room(Pos, i64),
    /// A value that is not on the board, with a few words that say where it comes from.
    Named(Cow<'static, str>, Value),
    Min(Vec<Expr>),
    Max(Vec<Expr>),
    Sum(Vec<Expr>),
    Minus(Box<[Expr; 2]>),
    Times(Box<[Expr; 2]>),
    /// A division, whose result is a chance.
    Share(Box<[Expr; 2]>),
    Modulo(Box<[Expr; 2]>),
    /// The first, unless it is above the second. Then it is infinite.
    AtMost(Box<[Expr; 2]>),
    /// The first, unless it is below the second. Then it is unreached.
    AtLeast(Box<[Expr; 2]>),
}

impl Expr {
    pub fn named(source: &'static str, number: i64) -> Self {
        Self::given(source, Value::Number(number))
    }

    pub fn given(source: &'static str, value: Value) -> Self {
        Self::Named(Cow::Borrowed(source), value)
    }

    /// The first `count` reads.
    pub fn reads(count: usize) -> Vec<Self> {
        (0..count).map(Self::Read).collect()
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
        self.use_reads(reads, &mut (0..reads.len()).collect());
        self
    }

    fn use_reads(&mut self, reads: &[Read], unused: &mut Vec<usize>) {
        let parts: &mut [Self] = match self {
            Self::Named(source, value) if source.is_empty() => {
                if let Some(place) = unused.iter().position(|&read| reads[read].value == *value) {
                    *self = Self::Read(unused.remove(place));
                }
                return;
            }
            Self::Constant(_) | Self::Read(_) | Self::Room(..) | Self::Named(..) => return,
            Self::Min(parts) | Self::Max(parts) | Self::Sum(parts) => parts,
            Self::Minus(pair)
            | Self::Times(pair)
            | Self::Share(pair)
            | Self::Modulo(pair)
            | Self::AtMost(pair)
            | Self::AtLeast(pair) => &mut **pair,
        };
        for part in parts {
            part.use_reads(reads, unused);
        }
    }

    pub fn evaluate(&self, reads: &[Read]) -> Value {
        let value = |part: &Self| part.evaluate(reads);
        let best = |parts: &[Self], wanted| {
            let better = |best, next: Value| if next.beats(best, wanted) { next } else { best };
            parts.iter().map(value).fold(Value::Unreached, better)
        };
        let both = |[a, b]: &[Self; 2], whole, real| value(a).combine(value(b), whole, real);
        let within = |[a, b]: &[Self; 2], past, otherwise| {
            if value(a).beats(value(b), past) { otherwise } else { value(a) }
        };
        match self {
            &(Self::Constant(number) | Self::Room(_, number)) => Value::Number(number),
            &Self::Read(index) => reads[index].value,
            &Self::Named(_, value) => value,
            Self::Min(parts) => best(parts, Ordering::Less),
            Self::Max(parts) => best(parts, Ordering::Greater),
            Self::Sum(parts) => parts.iter().map(value).fold(Value::Number(0), Value::plus),
            Self::Minus(parts) => both(parts, |a, b| a - b, |a, b| a - b),
            Self::Times(parts) => both(parts, |a, b| a * b, |a, b| a * b),
            Self::Modulo(parts) => both(parts, |a, b| a % b, |a, _| a),
            Self::Share(parts) => match (value(&parts[0]).real(), value(&parts[1]).real()) {
                (Some(part), Some(whole)) => Value::Chance(part / whole),
                _ => Value::Unreached,
            },
            Self::AtMost(parts) => within(parts, Ordering::Greater, Value::Infinite),
            Self::AtLeast(parts) => within(parts, Ordering::Less, Value::Unreached),
        }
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
