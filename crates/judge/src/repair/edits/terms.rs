//! A value that is missing from a calculation, or that stands in the place of another.

use std::ops::Range;

use super::calls::{neighbours, spelled};
use super::{Edits, Reason};
use crate::code::{Code, Role};
use crate::sorting::OrderBy;

/// The most cells that are borrowed from elsewhere in the code.
const MOST_BORROWED: usize = 6;

pub(super) fn list(code: &Code, edits: &mut Edits) {
    let constants = code.constants();
    for value in code.values() {
        if code.declared_by(&value).is_some_and(|variable| variable.role == Role::Size) {
            continue;
        }
        let is_constant = constants.iter().any(|constant| constant.tokens == value);
        for (extra, term) in terms_for(code, &value) {
            offer(code, &value, &term, (is_constant, extra), edits);
        }
        choose_otherwise(code, &value, edits);
    }
}

fn offer(
    code: &Code,
    value: &Range<usize>,
    term: &str,
    (is_constant, extra): (bool, u32),
    edits: &mut Edits,
) {
    edits.replace(
        code,
        value.clone(),
        term,
        extra + if is_constant { 18 } else { 36 },
        Reason::Name,
    );
    if is_constant {
        edits.replace(code, value.clone(), format!("1 - {term}"), extra + 33, Reason::MissingTerm);
        return;
    }
    for (sign, cost) in [("+", 28), ("-", 36)] {
        edits.wrap(
            code,
            value.clone(),
            ["", &format!(" {sign} {term}")],
            extra + cost,
            Reason::MissingTerm,
        );
    }
    for (name, reason) in [("min", Reason::Minimum), ("max", Reason::Maximum)] {
        if code.mentions(name) {
            edits.wrap(
                code,
                value.clone(),
                [&format!("{}({term}, ", spelled(code, name)), ")"],
                extra + 30,
                reason,
            );
        }
    }
}

/// The values that could belong here, each with what it adds to the cost.
fn terms_for(code: &Code, value: &Range<usize>) -> Vec<(u32, String)> {
    let visible = || code.variables_at(value.start);
    let mut counters: Vec<&str> = visible()
        .filter(|variable| variable.role == Role::Index)
        .take(2)
        .map(|variable| variable.name)
        .collect();
    counters.reverse();
    let target = code.target_of(value).filter(|target| code.is_subscript(target.start + 1));
    let own = target.clone().map(|target| code.text_of(target.start + 1..target.end).to_owned());
    let is_argument = |name: &str| {
        code.functions
            .iter()
            .any(|function| function.parameters.iter().any(|parameter| parameter.name == name))
    };
    let mut terms = Vec::new();
    for variable in visible()
        .filter(|variable| !(value.start.saturating_sub(2)..value.end).contains(&variable.declared))
    {
        match variable.role {
            Role::Container(depth @ 1..) if is_argument(variable.name) => {
                let by_counters = (counters.len() >= depth)
                    .then(|| format!("[{}]", counters[counters.len() - depth..].join("][")));
                let indices = [
                    own.clone().filter(|own| own.matches('[').count() == depth),
                    by_counters,
                    Some("[0]".repeat(depth)),
                ];
                terms.extend([0, 1, 6].into_iter().zip(indices).filter_map(|(extra, indices)| {
                    Some((extra, format!("{}{}", variable.name, indices?)))
                }));
            }
            Role::Value if !code.has(variable.scope.clone(), variable.name) => {
                terms.push((0, variable.name.to_owned()));
            }
            Role::Value => terms.push((9, variable.name.to_owned())),
            _ => {}
        }
    }
    terms.extend(
        target.into_iter().flat_map(|target| neighbours(code, target)).map(|cell| (7, cell)),
    );
    terms.extend(borrowed_cells(code, value).map(|cell| (10, cell.to_owned())));
    terms
}

/// The nearest cells that the code reads elsewhere, with names that are known here too.
fn borrowed_cells<'a>(code: &Code<'a>, value: &Range<usize>) -> impl Iterator<Item = &'a str> {
    let is_known = |index: usize| {
        code.variable_at(index)
            .is_none_or(|own| code.variables_at(value.start).any(|other| other.name == own.name))
    };
    let cell_at = |&name: &usize| {
        let Role::Container(depth @ 1..) = code.variable_at(name)?.role else { return None };
        let cell = name..code.operand_end(name);
        let is_whole =
            code.outer(cell.clone()).skip(1).filter(|&open| code.is_subscript(open)).count()
                == depth
                && code.before(cell.end) == "]";
        (is_whole && !value.contains(&name) && cell.clone().all(is_known)).then_some(cell)
    };
    let mut cells: Vec<_> = code.places.iter().filter_map(cell_at).collect();
    cells.order_by(|cell| cell.start.abs_diff(value.start));
    cells.into_iter().take(MOST_BORROWED).map(|cell| code.text_of(cell))
}

/// A choice in the place of a sum, and one side in the place of a choice.
fn choose_otherwise(code: &Code, value: &Range<usize>, edits: &mut Edits) {
    if let [first, second] = &code.split(value.clone(), &["+"])[..] {
        let arguments =
            format!("({}, {})", code.text_of(first.clone()), code.text_of(second.clone()));
        for (name, reason) in [("min", Reason::Minimum), ("max", Reason::Maximum)] {
            edits.replace(code, value.clone(), spelled(code, name) + &arguments, 38, reason);
        }
    }
    let parts = code.split(value.clone(), &["?", ":", "if", "else"]);
    let [first, second, third] = &parts[..] else { return };
    for side in [if code.is_python() { first } else { second }, third] {
        edits.replace(code, value.clone(), code.text_of(side.clone()), 30, Reason::NoLimit);
    }
    // In `a + p == q ? 0 : b`, the sum is a part of the test. In Python it is a part of one side.
    if let [_, .., last] = &code.split(first.clone(), &["+"])[..] {
        edits.wrap(code, last.start..value.end, ["(", ")"], 20, Reason::Brackets);
    }
}
