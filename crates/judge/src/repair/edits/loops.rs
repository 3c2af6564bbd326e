//! The direction of a loop, and its start.

use std::ops::Range;

use super::{Edits, Reason};
use crate::code::Code;

pub(super) fn list(code: &Code, edits: &mut Edits) {
    if code.is_python() {
        for name in code.places_of(&["range", "xrange"]) {
            change_range(code, name, edits);
        }
        return;
    }
    for keyword in code.places_of(&["for"]) {
        if let [start, test, step] = &code.split(code.inside(keyword + 1), &[";"])[..] {
            let reversed = reversed_loop(code, start, test, step);
            if let Some((tokens, text)) = reversed {
                edits.replace(code, tokens, text, 15, Reason::Direction);
            }
        }
    }
}

fn change_range(code: &Code, name: usize, edits: &mut Edits) {
    let call = name..code.skip(name + 1);
    let inside = code.inside(name + 1);
    if code.called_around(name) == "reversed" {
        edits.replace(code, name - 2..call.end + 1, code.text_of(call), 14, Reason::Direction);
    }
    let less = |tokens: &Range<usize>| code.plus(tokens.clone(), -1);
    let more = |tokens: &Range<usize>| code.plus(tokens.clone(), 1);
    let mut offer = |text: String, cost: u32, reason: Reason| {
        edits.replace(code, inside.clone(), text, cost, reason);
    };
    match &code.list_from(name + 2)[..] {
        [end] => {
            offer(format!("{}, -1, -1", less(end)), 15, Reason::Direction);
            offer(format!("1, {}", code.text_of(end.clone())), 14, Reason::Start);
            offer(format!("1, {}", more(end)), 24, Reason::Start);
        }
        [start, end] => {
            offer(format!("{}, {}, -1", less(end), less(start)), 15, Reason::Direction);
            offer(format!("{}, -1", code.text_of(inside.clone())), 14, Reason::Direction);
            offer(format!("{}, -1, -1", code.text_of(start.clone())), 22, Reason::Direction);
        }
        [start, end, _] => offer(format!("{}, {}", more(end), more(start)), 15, Reason::Direction),
        _ => {}
    }
}

/// `i = a; i < b; i++` becomes `i = b - 1; i >= a; i--`, and the other way round.
fn reversed_loop(
    code: &Code,
    start: &Range<usize>,
    test: &Range<usize>,
    step: &Range<usize>,
) -> Option<(Range<usize>, String)> {
    let equals = code.outer(start.clone()).find(|&index| code.at(index) == "=")?;
    let name = code.before(equals);
    let first = equals + 1..start.end;
    let bound = test.start + 2..test.end;
    if code.at(test.start) != name || first.is_empty() || bound.is_empty() {
        return None;
    }
    let text = match code.at(test.start + 1) {
        sign @ ("<" | "<=") => format!(
            "{}; {name} >= {}; {name}--",
            code.plus(bound, -i64::from(sign == "<")),
            code.text_of(first.clone())
        ),
        sign @ (">" | ">=") => format!(
            "{}; {name} < {}; {name}++",
            code.plus(bound, i64::from(sign == ">")),
            code.plus(first.clone(), 1)
        ),
        _ => return None,
    };
    Some((first.start..step.end, text))
}
