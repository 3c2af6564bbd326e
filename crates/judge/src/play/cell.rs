//! The address of a cell, and what it holds.

use dungeon_game::trace::{ShortText, Value};

use crate::protocol::{Key, Noted, same};

/// The indices of a cell. A text such as "1,2" counts as its numbers.
pub(super) fn address(keys: &[Key]) -> Vec<Key> {
    let numbers_in = |text: &str| {
        // A minus sign after a digit stands between two numbers.
        let mut spaced = String::new();
        for letter in text.chars() {
            let is_sign = letter == '-' && !spaced.ends_with(|last: char| last.is_ascii_digit());
            spaced.push(if is_sign || letter.is_alphanumeric() { letter } else { ' ' });
        }
        let numbers = spaced
            .split_whitespace()
            .map(|word| word.parse::<i32>().ok().map(|number| Key::Number(number.into())));
        numbers.collect::<Option<Vec<_>>>().filter(|numbers| (2..=4).contains(&numbers.len()))
    };
    let parts = |key: &Key| match key {
        Key::Text(text) => numbers_in(text).unwrap_or_else(|| vec![key.clone()]),
        Key::Number(_) => vec![key.clone()],
    };
    keys.iter().flat_map(parts).collect()
}

impl Key {
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// As code would write it. A long text is cut.
    pub fn written(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            // The recorders give a boolean and a tuple as texts.
            Self::Text(text)
                if matches!(text.as_str(), "true" | "false" | "True" | "False")
                    || text.starts_with('(') =>
            {
                text.chars().take(30).collect()
            }
            Self::Text(text) if text.chars().count() > 14 => {
                format!("\"{}…\"", text.chars().take(12).collect::<String>())
            }
            Self::Text(text) => format!("\"{text}\""),
        }
    }
}

pub(super) fn written(keys: &[Key], separator: &str) -> String {
    keys.iter().map(Key::written).collect::<Vec<_>>().join(separator)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Content {
    pub number: Option<f64>,
    /// As the board shows it.
    pub value: Value,
}

impl Content {
    pub fn new(number: Option<f64>, text: Option<&str>) -> Self {
        let other = |text: &str| Value::Other(ShortText::new(text));
        let value = match (text, number) {
            (Some(text), _) => other(text),
            (None, None) => Value::Unreached,
            (None, Some(f64::INFINITY)) => Value::Infinite,
            (None, Some(f64::NEG_INFINITY)) => other("−∞"),
            (None, Some(number)) if number.fract() == 0.0 && number.abs() < 9e15 => {
                Value::Number(number as i64)
            }
            (None, Some(number)) if (0.001..1e6).contains(&number.abs()) => {
                other(&format!("{number:.4}").trim_end_matches('0').replace('-', "−"))
            }
            (None, Some(number)) => other(&format!("{number:.2e}").replace('-', "−")),
        };
        Self { number, value }
    }

    pub(super) fn of(noted: Option<&Noted>) -> Self {
        match noted {
            Some(Noted::Number(number)) => Self::new(Some(*number), None),
            Some(Noted::Text(text)) => Self::new(None, Some(text)),
            None => Self::new(None, None),
        }
    }

    /// True is 1, and false is 0.
    pub fn as_number(self) -> Option<f64> {
        let truth = || self.value.text().to_ascii_lowercase().parse::<bool>().ok();
        self.number.or_else(|| truth().map(f64::from))
    }

    pub(super) fn equals(self, other: Self) -> bool {
        self.value == other.value
            && (self.number.is_none() || other.number.is_none() || same(self.number, other.number))
    }
}
