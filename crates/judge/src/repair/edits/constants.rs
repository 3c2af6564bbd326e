//! Numbers and infinities.

use super::{Edits, Reason};
use crate::Language;
use crate::code::{Code, Constant};

/// A number from this size on stands for infinity, or is the size of an array.
const LARGE: f64 = 20.0;
const BILLION: &str = "1000000000";
pub(super) const MODULUS: &str = "1000000007";

/// What may take a constant's place, with the cost and the reason.
type Choice = (String, u32, Reason);

pub(super) fn list(code: &Code, edits: &mut Edits) {
    let constants = code.constants();
    let infinities = infinities(code, &constants);
    for (position, constant) in constants.iter().enumerate() {
        let text = code.text_of(constant.tokens.clone());
        let is_like = |other: &&Constant| {
            code.text_of(other.tokens.clone()) == text
                && place_of(code, other) == place_of(code, constant)
        };
        for (other, cost, reason) in choices(code, constant, &infinities) {
            edits.replace(code, constant.tokens.clone(), &other, cost, reason);
            // A marker is stored in one place and looked for in another, and a border has two sides.
            let is_shared =
                place_of(code, constant) == Place::Alone || constant.value.abs() >= LARGE;
            for twin in constants[position + 1..]
                .iter()
                .filter(is_like)
                .take(2)
                .filter(|_| is_shared && cost <= 20)
            {
                let splices = [constant, twin].map(|each| code.splice(each.tokens.clone(), &other));
                edits.add(code, splices.into(), cost + 22, reason);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// In a subscript, or in the heading of a loop.
    Index,
    /// In a sum or a product.
    Operand,
    Alone,
}

fn place_of(code: &Code, constant: &Constant) -> Place {
    let tokens = &constant.tokens;
    if code.is_in_subscript(tokens.start)
        || matches!(code.called_around(tokens.start), "for" | "range")
        || code.is_in_type(tokens.start)
    {
        Place::Index
    } else if code.is_alone(constant) {
        Place::Alone
    } else {
        Place::Operand
    }
}

/// The ways to write infinity and its negative. The code's own come first. None needs an import.
fn infinities(code: &Code, constants: &[Constant]) -> Vec<[String; 2]> {
    let signed = |text: &str| [text.to_owned(), format!("-{text}")];
    let pair = |texts: [&str; 2]| texts.map(str::to_owned);
    let own = constants
        .iter()
        .filter(|constant| constant.value.is_infinite())
        .map(|constant| code.text_of(constant.tokens.clone()));
    let own = own.map(|text| text.trim_start_matches('-')).find(|text| text.ends_with("inf"));
    match code.language {
        Language::Python => vec![signed(own.unwrap_or("float('inf')"))],
        Language::JavaScript | Language::TypeScript => vec![signed("Infinity")],
        Language::Cpp => vec![signed(BILLION), pair(["INT_MAX", "INT_MIN"])],
        Language::Java => vec![signed(BILLION), pair(["Integer.MAX_VALUE", "Integer.MIN_VALUE"])],
    }
}

fn choices(code: &Code, constant: &Constant, infinities: &[[String; 2]]) -> Vec<Choice> {
    let value = constant.value;
    let place = place_of(code, constant);
    let mut choices = if value.abs() >= LARGE {
        for_large(code, constant, place)
    } else {
        for_small(code, constant, place)
    };
    let is_compared =
        code.before(constant.tokens.start).contains(['<', '>']) && value.abs() < LARGE;
    if place == Place::Alone && !is_compared {
        for (extra, [positive, negative]) in (0..).zip(infinities) {
            let cost = extra + if value.abs() >= LARGE { 11 } else { 15 };
            let is_smaller = |sign: f64| value.is_infinite() && value * sign > 0.0;
            let reason = |sign: f64, usual: Reason| {
                if is_smaller(sign) { Reason::SmallerInfinity } else { usual }
            };
            choices.push((positive.clone(), cost, reason(1.0, Reason::Infinity)));
            choices.push((negative.clone(), cost + 1, reason(-1.0, Reason::NegativeInfinity)));
        }
    }
    choices
}

fn for_small(code: &Code, constant: &Constant, place: Place) -> Vec<Choice> {
    let value = constant.value;
    let text = code.text_of(constant.tokens.clone());
    let sign = code.before(constant.tokens.start);
    let is_offset = matches!(sign, "+" | "-");
    let point = if text.contains('.') && value.fract() == 0.0 { ".0" } else { "" };
    let number = |value: f64, cost: u32| (format!("{}{point}", value + 0.0), cost, Reason::Number);
    let mut choices = Vec::new();
    for other in [value - 1.0, value + 1.0] {
        // `offsets` takes a 0 away altogether.
        let is_pointless = is_offset && other <= 0.0
            || other < 0.0 && !code.is_python() && code.is_in_subscript(constant.tokens.start);
        if !is_pointless {
            choices.push(number(other, if other.abs() <= 1.0 { 12 } else { 19 }));
        }
    }
    if place == Place::Alone {
        choices.extend([0.0, 1.0, -1.0].map(|other| number(other, 20)));
    }
    if place == Place::Alone && value.abs() > 1.0 {
        choices.push(number(-value, 22));
    }
    if matches!(sign, "/" | "*" | "/=") || value > 2.0 {
        choices.extend([number(value * 2.0, 24), number(value / 2.0, 26)]);
    }
    if sign.starts_with('/') && code.is_typed() && point.is_empty() {
        choices.push((format!("{text}.0"), 12, Reason::WholeNumber));
    }
    choices
}

fn for_large(code: &Code, constant: &Constant, place: Place) -> Vec<Choice> {
    let value = constant.value;
    let mut choices = Vec::new();
    if place == Place::Alone {
        let reason = if value.is_infinite() { Reason::RealValue } else { Reason::Number };
        choices.extend(
            [("0", 14), ("1", 15), ("-1", 24)].map(|(text, cost)| (text.to_owned(), cost, reason)),
        );
    }
    if value.is_infinite() {
        return choices;
    }
    // The size of an array, or the factor in a key: the sizes are just past the problems' limits.
    if (0.0..=1000.0).contains(&value) {
        let sizes = [value + 1.0, value + 2.0, 51.0, 71.0, 101.0, 202.0, 1002.0];
        let larger = sizes.into_iter().filter(|&size| size > value);
        choices.extend(
            (14..).zip(larger).map(|(cost, size)| (size.to_string(), cost, Reason::LargerNumber)),
        );
    } else if place != Place::Alone && value.abs() < 1e9 {
        choices.push((format!("{}", 1e9_f64.copysign(value)), 16, Reason::LargerNumber));
    }
    if value >= 1e5 {
        let whole = if code.at(constant.tokens.end) == "+" { BILLION } else { MODULUS };
        let is_float =
            code.is_python() && code.text_of(constant.tokens.clone()).contains(['e', '.']);
        choices.push((
            whole.to_owned(),
            22,
            if is_float { Reason::WholeNumber } else { Reason::Number },
        ));
    }
    if value.abs() > 1e9 {
        choices.push((format!("{}", 1e9_f64.copysign(value)), 16, Reason::SmallerInfinity));
    }
    choices
}
