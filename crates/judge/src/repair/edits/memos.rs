//! A memo that is missing, is never written, is never read, or has keys that collide.

use std::ops::Range;

use super::{Edits, Reason};
use crate::Language;
use crate::code::{Code, Role, Variable};
use crate::source::{Function, TokenKind};

pub(super) fn list(code: &Code, edits: &mut Edits) {
    for function in code.functions.iter().filter(|function| code.is_recursive(function)) {
        if !code.places.contains(&function.body.start) {
            continue;
        }
        if code.is_python() {
            add_cache(code, function, edits);
        }
        for cell in memo_cells(code, function) {
            store_result(code, function, code.text_of(cell.clone()), edits);
            look_up(code, function, &cell, edits);
            store_in_map(code, &cell, edits);
        }
        complete_keys(code, function, edits);
    }
    for &index in code.places.iter().filter(|&&index| code.is(index, TokenKind::Text)) {
        let text = code.at(index);
        let separated = if text.len() == 2 {
            "\",\"".to_owned()
        } else {
            text.replace("}${", "},${").replace("}{", "},{")
        };
        edits.replace(code, index..index + 1, separated, 14, Reason::Key);
    }
    for name in code.places_of(&["maxsize", "lru_cache"]) {
        match code.at(name + 1) {
            "=" => edits.replace(code, name + 2..name + 3, "None", 14, Reason::Memo),
            "(" => edits.replace(code, name + 1..code.skip(name + 1), "(None)", 15, Reason::Memo),
            _ if code.before(code.operand_start(name)) == "@" => {
                edits.wrap(code, name..name + 1, ["", "(None)"], 14, Reason::Memo);
            }
            _ => {}
        }
    }
}

/// What puts a statement before the one at this index.
fn separator(code: &Code, index: usize) -> String {
    let token = &code.tokens[index];
    match token.indent {
        Some(indent) if code.is_python() => {
            format!("\n{}", &code.text[token.start - indent..token.start])
        }
        _ => "; ".to_owned(),
    }
}

fn add_cache(code: &Code, function: &Function, edits: &mut Edits) {
    let keyword = function.heading - 1;
    let next = separator(code, keyword);
    let import = if code.mentions("cache") {
        String::new()
    } else {
        format!("from functools import cache{next}")
    };
    edits.wrap(
        code,
        keyword..keyword + 1,
        [&format!("{import}@cache{next}"), ""],
        30,
        Reason::Memo,
    );
}

/// The cells that a function returns as they are, or assigns to.
fn memo_cells(code: &Code, function: &Function) -> Vec<Range<usize>> {
    let is_container = |&index: &usize| {
        code.variable_at(index)
            .is_some_and(|variable| matches!(variable.role, Role::Container(1..)))
    };
    let cells = function
        .body
        .clone()
        .filter(is_container)
        .map(|name| code.operand_start(name)..code.operand_end(name));
    let is_memo = |cell: &Range<usize>| {
        code.at(cell.end) == "="
            || code.before(cell.start) == "return" && code.expression_end(cell.start) == cell.end
    };
    cells.filter(|cell| code.before(cell.end) == "]" && is_memo(cell)).collect()
}

fn store_result(code: &Code, function: &Function, cell: &str, edits: &mut Edits) {
    let Some(keyword) = function.body.clone().rfind(|&index| code.at(index) == "return") else {
        return;
    };
    let value = keyword + 1..code.expression_end(keyword + 1);
    if code.is_python() {
        let splices = vec![
            code.splice(keyword..keyword + 1, format!("{cell} =")),
            code.splice(value.end..value.end, format!("{}return {cell}", separator(code, keyword))),
        ];
        edits.add(code, splices, 28, Reason::Memo);
    } else {
        edits.wrap(code, value, [&format!("{cell} = "), ""], 22, Reason::Memo);
    }
}

/// The look goes before the first statement that calls the function again.
fn look_up(code: &Code, function: &Function, cell: &Range<usize>, edits: &mut Edits) {
    let Some(call) = function.body.clone().find(|&index| code.at(index) == function.name) else {
        return;
    };
    let Some(statement) = code
        .outer(function.body.start..call + 1)
        .filter(|&index| code.starts_statement(index))
        .last()
    else {
        return;
    };
    let text = code.text_of(cell.clone());
    let last = code.partner(cell.end - 1);
    let tests = match code.language {
        Language::Python => vec![
            format!("{} in {}", code.as_operand(code.inside(last)), code.text_of(cell.start..last)),
            format!("{text} != -1"),
            format!("{text} is not None"),
        ],
        Language::Cpp => vec![format!("({text} != -1)"), format!("({text} != 0)")],
        _ => ["-1", "null", "0"].map(|marker| format!("({text} != {marker})")).into(),
    };
    let colon = if code.is_python() { ":" } else { "" };
    for test in tests {
        let look = format!("if {test}{colon} return {text}{}", separator(code, statement));
        edits.wrap(code, statement..statement + 1, [&look, ""], 32, Reason::Memo);
    }
}

/// A key that is kept in a variable is made anew, from all the arguments that are numbers.
fn complete_keys(code: &Code, function: &Function, edits: &mut Edits) {
    let is_own_index =
        |variable: &&Variable| variable.role == Role::Index && variable.scope == function.body;
    let names: Vec<&str> =
        code.variables.iter().filter(is_own_index).map(|variable| variable.name).collect();
    let text = match code.language {
        Language::Python => format!("({})", names.join(", ")),
        Language::Cpp => format!("to_string({})", names.join(") + \",\" + to_string(")),
        _ => names.join(" + \",\" + "),
    };
    for equals in function.body.clone().filter(|&index| code.at(index) == "=" && names.len() > 1) {
        let name = code.before(equals);
        let is_key = |index: usize| {
            code.at(index) == name
                && (code.before(index) == "[" || code.called_around(index) == "get")
        };
        if code.is_declaration(equals - 1) && function.body.clone().any(is_key) {
            edits.replace(
                code,
                equals + 1..code.expression_end(equals + 1),
                &text,
                13,
                Reason::Key,
            );
        }
    }
}

/// A `Map` does not see what is stored with brackets.
fn store_in_map(code: &Code, cell: &Range<usize>, edits: &mut Edits) {
    let value = cell.end + 1..code.expression_end(cell.end + 1);
    if code.at(cell.end) == "=" && !code.is_python() && !code.is_typed() && code.mentions("Map") {
        let open = code.partner(cell.end - 1);
        edits.replace(
            code,
            open..value.end,
            format!(".set({}, {})", code.text_of(code.inside(open)), code.text_of(value)),
            14,
            Reason::Memo,
        );
    }
}
