//! One name in the place of another, two things in each other's places, and the cell that is returned.

use std::ops::Range;

use super::calls::spelled;
use super::{Edits, Reason};
use crate::Language;
use crate::code::{Code, Role, Variable};

pub(super) fn list(code: &Code, edits: &mut Edits) {
    for &index in &code.places {
        if let Some(variable) = code.variable_at(index).filter(|_| !code.is_declaration(index)) {
            rename(code, index, variable, edits);
            change_length(code, index, variable, edits);
        }
        swap(code, index, edits);
        if code.at(index) == "0" && code.before(index) == "[" && code.is_in_subscript(index) {
            for name in names_with(code, index, Role::Index) {
                edits.replace(code, index..index + 1, name, 31, Reason::Name);
            }
            for name in names_with(code, index, Role::Size) {
                edits.replace(code, index..index + 1, format!("{name} - 1"), 29, Reason::Name);
            }
        }
    }
    for line in code.places.chunk_by(|&a, &b| code.tokens[a].line == code.tokens[b].line) {
        swap_on_line(code, line, edits);
        replace_pairs(code, line, edits);
    }
    for keyword in code.places_of(&["return"]) {
        change_returned_cell(code, keyword, edits);
    }
}

fn names_with<'a>(code: &Code<'a>, index: usize, role: Role) -> Vec<&'a str> {
    let mut names: Vec<&str> = code
        .variables_at(index)
        .filter(|variable| variable.role == role)
        .map(|variable| variable.name)
        .collect();
    names.reverse();
    names
}

fn rename(code: &Code, index: usize, variable: &Variable, edits: &mut Edits) {
    for other in code.variables_at(index) {
        // A name that nothing else uses was probably meant to be here.
        let is_unused = !code.has(other.scope.clone(), other.name);
        let cost = match (variable.role, other.role) {
            (Role::Container(0), Role::Container(_)) | (Role::Container(_), Role::Container(0)) => {
                24
            }
            (Role::Container(own), Role::Container(others)) if own != others => continue,
            (own, others) if own == others && is_unused => 11,
            (Role::Size, Role::Size) => 15,
            (own, others) if own == others => 19,
            (Role::Container(_), _) | (_, Role::Container(_)) => continue,
            _ if is_unused => 22,
            _ => 41,
        };
        edits.replace(code, index..index + 1, other.name, cost, Reason::Name);
    }
    if code.is_in_subscript(index) && !matches!(variable.role, Role::Container(_)) {
        let whole = code.parent(index).map_or(index..index + 1, |open| code.inside(open));
        edits.replace(code, whole, "0", 33, Reason::Name);
    }
}

/// The number of rows for the number of columns, and the other way round.
fn change_length(code: &Code, index: usize, variable: &Variable, edits: &mut Edits) {
    let is_measured = |end: usize| {
        code.called_around(index) == "len" || matches!(code.at(end + 1), "length" | "size")
    };
    if !matches!(variable.role, Role::Container(_)) {
        return;
    }
    if code.is_subscript(index + 1) && is_measured(code.skip(index + 1)) {
        edits.replace(code, index..code.skip(index + 1), variable.name, 14, Reason::Name);
    } else if is_measured(index + 1) && variable.role != Role::Container(1) {
        edits.wrap(code, index..index + 1, ["", "[0]"], 13, Reason::Name);
    }
}

/// Two indices, two arguments, the two sides of a minus, or the two results of a choice.
fn swap(code: &Code, index: usize, edits: &mut Edits) {
    let mut exchange = |first: &Range<usize>, second: &Range<usize>, cost: u32| {
        let splices = vec![
            code.splice(first.clone(), code.text_of(second.clone())),
            code.splice(second.clone(), code.text_of(first.clone())),
        ];
        if !first.is_empty() && !second.is_empty() {
            edits.add(code, splices, cost, Reason::Order);
        }
    };
    match code.at(index) {
        "[" if code.is_subscript(index) && code.is_subscript(code.skip(index)) => {
            exchange(&code.inside(index), &code.inside(code.skip(index)), 17);
        }
        "(" if code.functions.iter().any(|function| function.name == code.before(index)) => {
            for pair in code.list_from(index + 1).windows(2) {
                exchange(&pair[0], &pair[1], 23);
            }
        }
        "=" if code.is_python() => {
            if let [first, second] = &code.list_from(index + 1)[..] {
                exchange(first, second, 16);
            }
        }
        "-" if code.is_binary(index) && code.at(index + 1) != "1" => {
            exchange(
                &(code.operand_start(index - 1)..index),
                &(index + 1..code.operand_end(index + 1)),
                18,
            );
        }
        "?" => {
            let first = index + 1..code.expression_end(index + 1);
            exchange(&first, &(first.end + 1..code.expression_end(first.end + 1)), 26);
        }
        _ => {}
    }
}

/// Two names of one kind, wherever the line has them.
fn swap_on_line(code: &Code, line: &[usize], edits: &mut Edits) {
    let Some(&last) = line.last() else { return };
    for role in [Role::Size, Role::Index] {
        let names = names_with(code, last, role);
        for pair in names.windows(2) {
            let other = |index: usize| {
                pair.iter()
                    .position(|&name| name == code.at(index))
                    .map(|position| pair[1 - position])
            };
            let splices =
                line.iter().filter_map(|&index| Some(code.splice(index..index + 1, other(index)?)));
            let is_both = pair.iter().all(|name| line.iter().any(|&index| code.at(index) == *name));
            edits.add(
                code,
                splices.collect(),
                if role == Role::Size { 17 } else { 27 },
                if is_both { Reason::Order } else { Reason::Name },
            );
        }
    }
}

/// Two names that belong together, such as a row and a column, in the place of two others or of `[0][0]`.
fn replace_pairs(code: &Code, line: &[usize], edits: &mut Edits) {
    let Some(&last) = line.last() else { return };
    let pairs: Vec<Vec<&str>> = [Role::Index, Role::Size]
        .into_iter()
        .flat_map(|role| {
            names_with(code, last, role).windows(2).map(<[_]>::to_vec).collect::<Vec<_>>()
        })
        .collect();
    let has = |name: &&str| line.iter().any(|&index| code.at(index) == *name);
    for new in &pairs {
        for old in pairs.iter().filter(|old| old.iter().all(has) && !new.iter().any(has)) {
            let renamed = |&index: &usize| {
                Some(code.splice(
                    index..index + 1,
                    new[old.iter().position(|&name| name == code.at(index))?],
                ))
            };
            edits.add(code, line.iter().filter_map(renamed).collect(), 32, Reason::Name);
        }
        for &open in line
            .iter()
            .filter(|&&open| code.is_subscript(open) && code.text_of(open..open + 6) == "[0][0]")
        {
            edits.replace(
                code,
                open..open + 6,
                format!("[{}][{}]", new[0], new[1]),
                27,
                Reason::Name,
            );
        }
    }
}

fn change_returned_cell(code: &Code, keyword: usize, edits: &mut Edits) {
    let cell = keyword + 1..code.operand_end(keyword + 1);
    let Some(Variable { name, role: Role::Container(depth @ 1..=2), .. }) =
        code.variable_at(cell.start)
    else {
        return;
    };
    let sizes = names_with(code, keyword, Role::Size);
    let size = |axis: usize| sizes.get(axis).or(sizes.last()).copied().unwrap_or("1");
    let corners =
        [0, 1].map(|axis| ["0".to_owned(), format!("{} - 1", size(axis)), size(axis).to_owned()]);
    let own_row = code.text_of(cell.start..code.skip(cell.start + 1));
    let rows = corners[0].iter().map(|row| format!("{name}[{row}]")).chain([own_row.to_owned()]);
    for (row, col) in rows.zip(corners[1].iter().cycle()) {
        let line = if *depth == 2 { row } else { (*name).to_owned() };
        edits.replace(code, cell.clone(), format!("{line}[{col}]"), 22, Reason::Cell);
        for (best, reason) in [("min", Reason::Minimum), ("max", Reason::Maximum)] {
            let text = match code.language {
                Language::Python => format!("{best}({line})"),
                Language::Cpp => {
                    format!("*{}_element({line}.begin(), {line}.end())", spelled(code, best))
                }
                Language::Java => format!("java.util.Arrays.stream({line}).{best}().getAsInt()"),
                _ => format!("Math.{best}(...{line})"),
            };
            edits.replace(code, cell.clone(), text, 30, reason);
        }
    }
}
