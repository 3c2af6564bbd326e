//! `min` and `max`, and what else may be missing around a value: a limit or a modulus.

use std::ops::Range;

use super::constants::MODULUS;
use super::{Edits, Reason};
use crate::Language;
use crate::code::{Code, Role};

/// Each name, with its opposite.
const OPPOSITES: [(&str, &str, Reason); 4] = [
    ("min", "max", Reason::Maximum),
    ("max", "min", Reason::Minimum),
    ("min_element", "max_element", Reason::Maximum),
    ("max_element", "min_element", Reason::Minimum),
];

pub(super) fn list(code: &Code, edits: &mut Edits) {
    let names = code.places_of(&OPPOSITES.map(|(name, ..)| name));
    let names: Vec<usize> = names.into_iter().filter(|&name| code.at(name + 1) == "(").collect();
    let opposite = |name: usize| {
        OPPOSITES.into_iter().find(|other| other.0 == code.at(name)).unwrap_or(OPPOSITES[0])
    };
    for &name in &names {
        let (_, other, reason) = opposite(name);
        edits.replace(code, name..name + 1, other, 10, reason);
        let on_line: Vec<usize> = names
            .iter()
            .copied()
            .filter(|&next| code.tokens[next].line == code.tokens[name].line)
            .collect();
        let is_mixed = on_line.iter().any(|&next| code.at(next) != code.at(name));
        let splices = on_line.iter().map(|&next| code.splice(next..next + 1, opposite(next).1));
        edits.add(code, splices.collect(), 18, if is_mixed { Reason::Exchange } else { reason });
        change_arguments(code, name, edits);
    }
    for name in code.places_of(&["abs"]) {
        let call = code.operand_start(name)..code.skip(name + 1);
        let inner = code.inside(name + 1);
        edits.replace(code, call.clone(), code.as_operand(inner.clone()), 24, Reason::NoLimit);
        let whole = if code.text_of(call.end..call.end + 2) == "+ 1" {
            call.start..call.end + 2
        } else {
            call.clone()
        };
        let lack = format!("{}(1, 1 - {})", spelled(code, "max"), code.as_operand(inner.clone()));
        edits.replace(code, whole, lack, 26, Reason::Floor);
        for floor in ["1", "0"] {
            let text =
                format!("{}({floor}, {})", spelled(code, "max"), code.text_of(inner.clone()));
            edits.replace(code, call.clone(), text, 24, Reason::Floor);
        }
    }
    for value in code
        .values()
        .into_iter()
        .filter(|value| code.text_of(value.clone()).parse::<f64>().is_err())
    {
        limit(code, &value, edits);
        reduce(code, &value, edits);
    }
}

pub(super) fn spelled(code: &Code, name: &str) -> String {
    match code.language {
        Language::Cpp if code.text.contains("std::") => format!("std::{name}"),
        Language::Python | Language::Cpp => name.to_owned(),
        _ => format!("Math.{name}"),
    }
}

fn change_arguments(code: &Code, name: usize, edits: &mut Edits) {
    let call = code.operand_start(name)..code.skip(name + 1);
    let arguments = code.list_from(name + 2);
    if let [first, second] = &arguments[..] {
        for kept in [first, second] {
            edits.replace(code, call.clone(), code.as_operand(kept.clone()), 34, Reason::NoLimit);
        }
        let sum = format!("({} + {})", code.text_of(first.clone()), code.text_of(second.clone()));
        edits.replace(code, call.clone(), sum, 30, Reason::Operator);
    }
    if let [.., before, last] = &arguments[..] {
        // In `min(a, b + c)`, the `+ c` may be meant for both.
        if let Some(sign) = code
            .outer(last.clone())
            .filter(|&sign| matches!(code.at(sign), "+" | "-") && sign > last.start)
            .last()
        {
            let splices =
                vec![code.splice(sign..sign, ")"), code.splice(call.end - 1..call.end, "")];
            edits.add(code, splices, 20, Reason::Brackets);
        }
        if arguments.len() > 2 {
            edits.replace(
                code,
                before.start..last.end,
                code.text_of(before.clone()),
                30,
                Reason::ExtraTerm,
            );
            edits.replace(
                code,
                before.start..last.end,
                code.text_of(last.clone()),
                30,
                Reason::ExtraTerm,
            );
            edits.replace(
                code,
                arguments[0].start..arguments[1].end,
                code.text_of(arguments[1].clone()),
                30,
                Reason::ExtraTerm,
            );
        }
    }
    if let [only] = &arguments[..] {
        let list = code.text_of(only.clone()).trim_start_matches("...");
        for end in ["[0]".to_owned(), if code.is_python() { "[-1]" } else { ".at(-1)" }.to_owned()]
        {
            edits.replace(code, call.clone(), format!("{list}{end}"), 24, Reason::Cell);
        }
        if !code.is_python() && !code.is_typed() {
            edits.replace(code, only.clone(), format!("...{list}"), 10, Reason::Spread);
        }
    }
    for neighbour in arguments.iter().flat_map(|argument| neighbours(code, argument.clone())) {
        if code.is_typed() {
            let start = format!("{}(", code.text_of(call.start..name + 1));
            edits.wrap(
                code,
                call.clone(),
                [&start, &format!(", {neighbour})")],
                44,
                Reason::MissingTerm,
            );
        } else {
            edits.wrap(
                code,
                code.inside(name + 1),
                ["", &format!(", {neighbour}")],
                44,
                Reason::MissingTerm,
            );
        }
    }
}

/// A cell or a call, with one of its indices moved by one or two.
pub(super) fn neighbours(code: &Code, operand: Range<usize>) -> Vec<String> {
    let brackets = code.outer(operand.clone()).filter(|&index| matches!(code.at(index), "(" | "["));
    let is_index = |index: &Range<usize>| {
        code.variable_at(index.start).is_some_and(|variable| variable.role == Role::Index)
    };
    let indices = brackets.flat_map(|open| code.list_from(open + 1)).filter(is_index);
    let moved = |index: Range<usize>| {
        let whole = code.bytes(operand.clone());
        let bytes = code.bytes(index.clone());
        [1, -1].map(|step| {
            [
                &code.text[whole.start..bytes.start],
                &code.plus(index.clone(), step),
                &code.text[bytes.end..whole.end],
            ]
            .concat()
        })
    };
    indices.flat_map(moved).collect()
}

fn limit(code: &Code, value: &Range<usize>, edits: &mut Edits) {
    if code.declared_by(value).is_some_and(|variable| variable.role == Role::Size) {
        return;
    }
    // The limit belongs where the value is stored or returned, and not on a step before that.
    let is_step = code.target_of(value).is_some_and(|target| target.len() == 1);
    let extra = 2 * u32::from(is_step);
    for (name, bound, cost, reason) in [
        ("max", "1", 17, Reason::Floor),
        ("max", "0", 20, Reason::Floor),
        ("min", "0", 33, Reason::Ceiling),
    ] {
        edits.wrap(
            code,
            value.clone(),
            [&format!("{}({bound}, ", spelled(code, name)), ")"],
            cost + extra,
            reason,
        );
    }
    let is_reassigned = |target: &Range<usize>| {
        code.before(value.start) == "=" && !code.is_declaration(target.start)
    };
    if let Some(target) = code.target_of(value).filter(is_reassigned) {
        for name in ["min", "max"] {
            let start = format!("{}({}, ", spelled(code, name), code.text_of(target.clone()));
            edits.wrap(code, value.clone(), [&start, ")"], 26, Reason::KeepBest);
        }
    }
    if code.is_python() && code.before(value.start) == "return" {
        edits.wrap(code, value.clone(), ["int(", ")"], 36, Reason::WholeNumber);
    }
}

fn reduce(code: &Code, value: &Range<usize>, edits: &mut Edits) {
    let own = code
        .variables_at(value.start)
        .find(|variable| variable.name.to_lowercase().starts_with("mod"));
    let modulus = own.map_or(MODULUS, |variable| variable.name);
    let cost = if own.is_some() || code.mentions("%") { 22 } else { 42 };
    let operand = code.as_operand(value.clone());
    match code.target_of(value).filter(|_| code.before(value.start) == "+=") {
        Some(target) => {
            let text = format!(
                "= ({} + {}) % {modulus}",
                code.text_of(target),
                code.text_of(value.clone())
            );
            edits.replace(code, value.start - 1..value.end, text, cost, Reason::Modulus);
        }
        None if operand.starts_with('(') => {
            edits.wrap(
                code,
                value.clone(),
                ["(", &format!(") % {modulus}")],
                cost,
                Reason::Modulus,
            );
        }
        None => edits.wrap(
            code,
            value.clone(),
            ["", &format!(" % {modulus}")],
            cost + 1,
            Reason::Modulus,
        ),
    }
}
