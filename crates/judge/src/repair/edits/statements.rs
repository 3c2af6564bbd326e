//! Which statements run: keywords, a missing `return`, and Python's indentation.

use super::{Edits, Reason};
use crate::code::{Code, Role};
use crate::source::Splice;

const KEYWORDS: [(&str, &str); 7] = [
    ("break", "continue"),
    ("continue", "break"),
    ("elif", "if"),
    ("true", "false"),
    ("false", "true"),
    ("True", "False"),
    ("False", "True"),
];

pub(super) fn list(code: &Code, edits: &mut Edits) {
    for &index in &code.places {
        let word = code.at(index);
        let own = index..index + 1;
        for (_, other) in KEYWORDS.into_iter().filter(|&(keyword, _)| keyword == word) {
            edits.replace(code, own.clone(), other, 18, Reason::Flow);
        }
        let starts = code.starts_statement(index) && code.function_at(index).is_some();
        match word {
            "async" => edits.replace(code, index..index + 2, code.at(index + 1), 14, Reason::Flow),
            "else" if code.at(index + 1) == "if" => {
                edits.replace(code, index..index + 2, "if", 24, Reason::Flow);
            }
            "if" if starts && follows_if(code, index) => {
                edits.replace(
                    code,
                    own,
                    if code.is_python() { "elif" } else { "else if" },
                    26,
                    Reason::Flow,
                );
            }
            _ if starts && is_unused_value(code, index) => {
                edits.wrap(code, own, ["return ", ""], 14, Reason::Flow);
            }
            _ => {}
        }
        guard(code, index, edits);
        if starts
            && code.is_declaration(index + 1)
            && code.variables_at(index).any(|other| other.name == code.at(index + 1))
        {
            edits.replace(code, index..index + 2, code.at(index + 1), 12, Reason::Shadow);
        }
        if starts && code.is_python() {
            indent(code, index, edits);
        }
    }
}

/// Two walkers in one cell count it once.
fn guard(code: &Code, first: usize, edits: &mut Edits) {
    if !code.starts_statement(first)
        || code.variable_at(first).is_none()
        || code.at(code.operand_end(first)) != "+="
    {
        return;
    }
    let indices: Vec<&str> = code
        .variables_at(first)
        .filter(|variable| variable.role == Role::Index)
        .take(4)
        .map(|variable| variable.name)
        .collect();
    for (position, later) in indices.iter().enumerate() {
        for earlier in &indices[position + 1..] {
            let test = if code.is_python() {
                format!("if {earlier} != {later}: ")
            } else {
                format!("if ({earlier} != {later}) ")
            };
            edits.wrap(code, first..first + 1, [&test, ""], 34, Reason::Guard);
        }
    }
}

fn follows_if(code: &Code, index: usize) -> bool {
    let is_beside = |&other: &usize| {
        code.starts_statement(other)
            && code.parent(other) == code.parent(index)
            && code.tokens[other].indent == code.tokens[index].indent
    };
    (0..index).rfind(is_beside).is_some_and(|other| matches!(code.at(other), "if" | "elif"))
}

/// Whether a statement only works out a value, or calls a function of the code's own.
fn is_unused_value(code: &Code, first: usize) -> bool {
    let end = code.operand_end(first);
    let name = code.before(code.partner(end - 1));
    let is_own = code.functions.iter().any(|function| function.name == name)
        || matches!(name, "min" | "max");
    code.expression_end(first) == end && (is_own || code.before(end) == "]")
}

/// The last statement of a block moves out of it, or the one after a block moves into it.
fn indent(code: &Code, first: usize, edits: &mut Edits) {
    let token = &code.tokens[first];
    let Some(own) = token.indent else { return };
    let end = code.indented_block(first).end;
    let is_last = code.tokens.get(end).is_none_or(|next| next.indent < Some(own));
    if code.before(first) == ":" || code.tokens[end - 1].line != token.line {
        return;
    }
    let mut least = usize::MAX;
    for earlier in
        code.outer(0..first).collect::<Vec<_>>().into_iter().rev().map(|index| &code.tokens[index])
    {
        let Some(other) = earlier.indent.filter(|&other| other < least) else { continue };
        least = other;
        if other > own || is_last && !matches!(earlier.text, "def" | "class") {
            let text = code.text[earlier.start - other..earlier.start].to_owned();
            edits.add(
                code,
                vec![Splice { bytes: token.start - own..token.start, text }],
                24,
                Reason::Flow,
            );
        }
    }
}
