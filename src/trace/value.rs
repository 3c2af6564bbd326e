//! What a cell of a table can hold.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::words::{num, percent};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    Infinite,
    /// Nothing reaches this cell, so it has no number.
    Unreached,
    Chance(f64),
    Bool(bool),
    /// Anything else that a learner's table holds, such as a pair.
    Other(ShortText),
}

/// As much of a text as fits in the space that a number takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortText([u8; 15]);

impl ShortText {
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; 15];
        let mut kept = text.to_owned();
        if text.len() > bytes.len() {
            while kept.len() + '…'.len_utf8() > bytes.len() {
                kept.pop();
            }
            kept.push('…');
        }
        bytes[..kept.len()].copy_from_slice(kept.as_bytes());
        Self(bytes)
    }
}

impl Value {
    pub fn reached(number: Option<i64>) -> Self {
        number.map_or(Self::Unreached, Self::Number)
    }

    /// Whether some way leads to this value. If not, there is nothing to walk back.
    pub fn has_way(self) -> bool {
        !matches!(self, Self::Unreached | Self::Infinite | Self::Bool(false))
    }

    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn real(self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number as f64),
            Self::Infinite => Some(f64::INFINITY),
            Self::Unreached | Self::Other(_) => None,
            Self::Chance(chance) => Some(chance),
            Self::Bool(is_true) => Some(f64::from(u8::from(is_true))),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Number(number) => num(number),
            Self::Infinite => "∞".to_owned(),
            Self::Unreached => "–".to_owned(),
            Self::Chance(chance) => percent(chance),
            Self::Bool(is_true) => is_true.to_string(),
            Self::Other(ShortText(bytes)) => String::from_utf8_lossy(&bytes).replace('\0', ""),
        }
    }

    /// Whether this is further than `other` in the direction `wanted`. Anything beats an unreached
    /// value, so a minimum or a maximum passes over those.
    #[inline]
    pub fn beats(self, other: Self, wanted: Ordering) -> bool {
        match (self, other) {
            (Self::Number(this), Self::Number(other)) => this.cmp(&other) == wanted,
            (Self::Unreached, _) => false,
            (_, Self::Unreached) => true,
            _ => self.real().partial_cmp(&other.real()) == Some(wanted),
        }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        self.combine(other, |a, b| a + b, |a, b| a + b)
    }

    /// Applies `whole` to two numbers, and `real` if either is a chance. Infinity stays infinite.
    #[inline]
    pub(super) fn combine(
        self,
        other: Self,
        whole: fn(i64, i64) -> i64,
        real: fn(f64, f64) -> f64,
    ) -> Self {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => Self::Number(whole(a, b)),
            (Self::Unreached, _) | (_, Self::Unreached) => Self::Unreached,
            (Self::Infinite, _) | (_, Self::Infinite) => Self::Infinite,
            _ => Self::Chance(real(self.real().unwrap_or(0.0), other.real().unwrap_or(0.0))),
        }
    }
}
