//! Numbers as code writes them: `7`, `-1`, `10**9`, `float('inf')` and `INT_MAX`.

use std::ops::Range;

use super::Code;
use crate::source::TokenKind;

const LARGEST: [&str; 11] = [
    "inf",
    "Infinity",
    "INT_MAX",
    "LONG_MAX",
    "LLONG_MAX",
    "INT32_MAX",
    "MAX_VALUE",
    "MAX_SAFE_INTEGER",
    "POSITIVE_INFINITY",
    "maxsize",
    "maxint",
];
const SMALLEST: [&str; 7] = [
    "INT_MIN",
    "LONG_MIN",
    "LLONG_MIN",
    "INT32_MIN",
    "MIN_VALUE",
    "MIN_SAFE_INTEGER",
    "NEGATIVE_INFINITY",
];

pub(crate) struct Constant {
    /// With its minus sign.
    pub tokens: Range<usize>,
    /// The largest number of a type counts as infinite.
    pub value: f64,
}

impl Code<'_> {
    pub fn constants(&self) -> Vec<Constant> {
        let mut all: Vec<Constant> = Vec::new();
        for &index in &self.places {
            if all.last().is_none_or(|last| last.tokens.end <= index) {
                all.extend(self.unsigned_constant(index).map(|constant| self.with_sign(constant)));
            }
        }
        all
    }

    /// Whether it is no part of a sum or a product.
    pub fn is_alone(&self, Constant { tokens, .. }: &Constant) -> bool {
        let is_operator = |text: &str| matches!(text, "+" | "-" | "*" | "/" | "//" | "%");
        !is_operator(self.before(tokens.start)) && !is_operator(self.at(tokens.end))
    }

    fn unsigned_constant(&self, index: usize) -> Option<Constant> {
        let text = self.at(index);
        let named = |value| Some(Constant { tokens: self.operand_start(index)..index + 1, value });
        if self.variables.iter().any(|variable| variable.name == text) {
            return None;
        } else if LARGEST.contains(&text) {
            return named(f64::INFINITY);
        } else if SMALLEST.contains(&text) {
            return named(f64::NEG_INFINITY);
        } else if text == "float" && self.is(index + 2, TokenKind::Text) {
            let value = self.at(index + 2).trim_matches(['"', '\'']).parse().ok()?;
            return Some(Constant { tokens: index..self.skip(index + 1), value });
        }
        let number = self.number_at(index)?;
        let (length, value) = match (self.at(index + 1), self.number_at(index + 2)) {
            ("**", Some(power)) => (3, number.powi(power as i32)),
            ("<<", Some(power)) => (3, number * 2_f64.powi(power as i32)),
            _ => (1, number),
        };
        Some(Constant { tokens: index..index + length, value })
    }

    fn number_at(&self, index: usize) -> Option<f64> {
        let digits = self.at(index).replace(['_', '\''], "");
        let value = match digits.strip_prefix("0x") {
            Some(hex) => u64::from_str_radix(hex, 16).ok().map(|number| number as f64),
            None => digits.trim_end_matches(char::is_alphabetic).parse().ok(),
        };
        value.filter(|_| self.is(index, TokenKind::Number))
    }

    fn with_sign(&self, constant: Constant) -> Constant {
        let Range { start, end } = constant.tokens;
        if self.before(start) == "-" && !self.is_binary(start - 1) {
            return Constant { tokens: start - 1..end, value: -constant.value };
        }
        constant
    }
}
