//! `min` and `max`, and what else may be missing around a value: a limit, a term or a modulus.

use std::ops::Range;

use super::constants::MODULUS;
use super::{Edits, Reason};
use crate::Language;
use crate::repair::code::{Code, Role};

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
        add_terms(code, &value, edits);
    }
}

pub(super) fn spelled(code: &Code, name: &str) -> String {
    match code.language {
        Language::Python => name.to_owned(),
        Language::Cpp if code.text.contains("std::") => format!("std::{name}"),
        Language::Cpp => name.to_owned(),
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
fn neighbours(code: &Code, operand: Range<usize>) -> Vec<String> {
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
    let is_size = code.target_of(value).and_then(|target| {
        code.variables.iter().find(|variable| variable.declared == target.start)
    });
    if is_size.is_some_and(|variable| variable.role == Role::Size) {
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
            edits.wrap(code, value.clone(), ["(", &format!(") % {modulus}")], cost, Reason::Modulus)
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

/// The input's own cell, or a variable that nothing uses.
fn add_terms(code: &Code, value: &Range<usize>, edits: &mut Edits) {
    let visible = || code.variables_at(value.start);
    let mut counters: Vec<&str> = visible()
        .filter(|variable| variable.role == Role::Index)
        .take(2)
        .map(|variable| variable.name)
        .collect();
    counters.reverse();
    let subscripts = code.target_of(value).filter(|target| code.is_subscript(target.start + 1));
    let subscripts = subscripts.map(|target| code.text_of(target.start + 1..target.end).to_owned());
    let by_counters = (!counters.is_empty()).then(|| format!("[{}]", counters.join("][")));
    let is_argument = |name: &str| {
        code.functions
            .iter()
            .any(|function| function.parameters.iter().any(|parameter| parameter.name == name))
    };
    let mut terms = Vec::new();
    for variable in visible() {
        match variable.role {
            Role::Container(depth) if is_argument(variable.name) => {
                let fitting = subscripts
                    .iter()
                    .chain(&by_counters)
                    .filter(|text| text.matches('[').count() >= depth);
                terms.extend(fitting.map(|text| format!("{}{text}", variable.name)));
            }
            Role::Value if !code.has(variable.scope.clone(), variable.name) => {
                terms.push(variable.name.to_owned())
            }
            _ => {}
        }
    }
    for term in terms {
        for sign in ["+", "-"] {
            edits.wrap(
                code,
                value.clone(),
                ["", &format!(" {sign} {term}")],
                35,
                Reason::MissingTerm,
            );
        }
    }
    let parts = code.split(value.clone(), &["+"]);
    if parts.len() == 2 {
        let arguments =
            format!("({}, {})", code.text_of(parts[0].clone()), code.text_of(parts[1].clone()));
        for (name, reason) in [("min", Reason::Minimum), ("max", Reason::Maximum)] {
            edits.replace(code, value.clone(), spelled(code, name) + &arguments, 38, reason);
        }
    }
}
