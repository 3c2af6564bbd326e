//! A `+ 1` or a `- 1` that is missing, or that should not be there.

use std::ops::Range;

use super::{Edits, Reason};
use crate::code::{Code, Role};

const STEPS: [(i64, Reason); 2] = [(1, Reason::OneMore), (-1, Reason::OneLess)];

pub(super) fn list(code: &Code, edits: &mut Edits) {
    for &index in &code.places {
        if let Some(operand) = whole_number_at(code, index) {
            shift(code, operand, edits);
        }
        let is_offset = matches!(code.at(index), "+" | "-")
            && code.is_binary(index)
            && code.at(index + 1) == "1";
        if is_offset && !matches!(code.at(index + 2), "*" | "/" | "<<") {
            let reason = if code.at(index) == "+" { Reason::OneLess } else { Reason::OneMore };
            edits.replace(code, index - 1..index + 2, code.before(index), 11, reason);
        }
        if code.is_subscript(index) && code.is_subscript(code.skip(index)) {
            shift_both(code, &[code.inside(index), code.inside(code.skip(index))], edits);
        }
    }
    for name in code
        .places
        .iter()
        .copied()
        .filter(|&name| code.functions.iter().any(|function| function.name == code.at(name)))
    {
        let is_whole = |argument: &Range<usize>| whole_number_at(code, argument.start).is_some();
        for pair in code
            .list_from(name + 2)
            .windows(2)
            .filter(|pair| code.at(name + 1) == "(" && pair.iter().all(is_whole))
        {
            shift_both(code, pair, edits);
        }
    }
    for value in
        code.values().into_iter().filter(|value| code.split(value.clone(), &["?", "if"]).len() == 1)
    {
        let is_number = code.text_of(value.clone()).parse::<f64>().is_ok();
        if is_number {
            continue;
        }
        for (step, reason) in STEPS {
            edits.replace(code, value.clone(), code.plus(value.clone(), step), 25, reason);
        }
        let operand = code.as_operand(value.clone());
        edits.replace(code, value.clone(), format!("-{operand}"), 30, Reason::Sign);
        edits.replace(code, value, format!("1 - {operand}"), 40, Reason::Sign);
    }
    for minus in code
        .places_of(&["-"])
        .into_iter()
        .filter(|&minus| !code.is_binary(minus) && code.variable_at(minus + 1).is_some())
    {
        edits.replace(code, minus..minus + 1, "1 - ", 17, Reason::OneMore);
    }
}

/// The index, size or length that starts at this token.
fn whole_number_at(code: &Code, index: usize) -> Option<Range<usize>> {
    let end = code.operand_end(index);
    let is_length = code.at(index) == "len"
        || matches!(code.at(end - 1), "length")
        || code.before(code.partner(end - 1)) == "size";
    let is_whole = match code.variable_at(index).map(|variable| variable.role) {
        Some(Role::Index | Role::Size) => true,
        Some(Role::Value) => code.parent(index).is_some_and(|open| code.at(open) != "{"),
        _ => is_length && code.operand_start(end - 1) == index,
    };
    let is_changed = matches!(code.at(end), "=" | "+=" | "-=" | "++" | "--" | "in" | "of")
        || matches!(code.before(index), "++" | "--" | ".");
    (is_whole && !is_changed && !code.is_declaration(index)).then_some(index..end)
}

fn shift(code: &Code, operand: Range<usize>, edits: &mut Edits) {
    let has_offset =
        matches!(code.at(operand.end), "+" | "-") && code.at(operand.end + 1).parse::<u8>().is_ok();
    if has_offset {
        return;
    }
    let is_tight = |text: &str| matches!(text, "*" | "/" | "//" | "%" | "**");
    let needs_brackets = is_tight(code.before(operand.start))
        || is_tight(code.at(operand.end))
        || code.before(operand.start) == "-";
    let is_size =
        code.variable_at(operand.start).is_none_or(|variable| variable.role != Role::Index);
    let is_compared = code.at(operand.end).contains(['<', '>', '=']);
    let cost = if is_size {
        13
    } else if is_compared {
        27
    } else {
        16
    };
    for (step, reason) in STEPS {
        let text = code.plus(operand.clone(), step);
        edits.replace(
            code,
            operand.clone(),
            if needs_brackets { format!("({text})") } else { text },
            cost,
            reason,
        );
    }
}

/// Both indices of a cell, as when a table has a border and the grid has none. Or an offset moves to the other index.
fn shift_both(code: &Code, indices: &[Range<usize>], edits: &mut Edits) {
    if indices.iter().any(Range::is_empty) {
        return;
    }
    let has_offset = indices.iter().any(|index| index.len() > 1);
    for (steps, cost, reason) in [
        ([1, 1], 21, Reason::OneMore),
        ([-1, -1], 21, Reason::OneLess),
        ([1, -1], 29, Reason::Order),
        ([-1, 1], 29, Reason::Order),
    ] {
        let texts = [0, 1].map(|axis| code.plus(indices[axis].clone(), steps[axis]));
        let is_shorter =
            |axis: usize| texts[axis].len() < code.text_of(indices[axis].clone()).len();
        if steps[0] == steps[1] || has_offset && (is_shorter(0) || is_shorter(1)) {
            let splices = [0, 1].map(|axis| code.splice(indices[axis].clone(), &texts[axis]));
            edits.add(code, splices.into(), cost, reason);
        }
    }
}
