//! A learner's numbers, read from text and written as text.

use dungeon_game::problems::Problem;
use dungeon_game::words::{decimal, num};

/// A value of the learner's, as it is written in a sentence or in a room.
pub(crate) fn value(value: Option<f64>) -> String {
    match value {
        None => "no number".to_owned(),
        Some(value) if value.is_nan() => "NaN".to_owned(),
        // Past this size a whole number is not exact, and only ever stands for infinity.
        Some(value) if value.abs() > 9e15 => if value < 0.0 { "−∞" } else { "∞" }.to_owned(),
        Some(value) if value.fract() == 0.0 => num(value as i64),
        Some(value) => decimal(value, 6).replace('-', "−"),
    }
}

/// An answer to a problem, as it is written in a sentence. True is carried as 1, and false as 0.
pub(crate) fn answer(problem: &Problem, number: f64) -> String {
    match number {
        0.0 if problem.answer.is_bool() => "false".to_owned(),
        1.0 if problem.answer.is_bool() => "true".to_owned(),
        _ => value(Some(number)),
    }
}

/// A number as programs print it.
pub(super) fn read_number(word: &str) -> Option<f64> {
    let word = word.to_ascii_lowercase().replace('−', "-");
    let (sign, word) =
        word.strip_prefix('-').map_or((1.0, word.trim_start_matches('+')), |it| (-1.0, it));
    let (digits, exponent) = word.split_once('e').unwrap_or((word, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let digit = |number: f64, digit: char| Some(number * 10.0 + f64::from(digit.to_digit(10)?));
    let size = match word {
        "inf" | "infinity" | "∞" | "int_max" | "max" => f64::INFINITY,
        "nan" => f64::NAN,
        _ if whole.is_empty() => return None,
        _ => {
            let fraction = fraction.trim_end_matches('0');
            let power = exponent.parse::<i16>().ok()?;
            let digits = whole.chars().chain(fraction.chars()).try_fold(0.0, digit)?;
            digits * 10_f64.powi(i32::from(power) - fraction.len() as i32)
        }
    };
    Some(sign * size)
}
