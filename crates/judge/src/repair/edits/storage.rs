//! How values are kept: rows that are one list, copies, and types that are too narrow.

use super::{Edits, Reason};
use crate::Language;
use crate::code::{Code, Role};

pub(super) fn list(code: &Code, edits: &mut Edits) {
    for &index in &code.places {
        match code.at(index) {
            "[" if code.is_python() => separate_lists(code, index, edits),
            "fill" if !code.is_typed() => separate_arrays(code, index, edits),
            "Array" if code.at(index + 1) == "(" && code.at(code.skip(index + 1)) != "." => {
                for value in ["0", "Infinity", "-1"] {
                    edits.wrap(
                        code,
                        index..code.skip(index + 1),
                        ["", &format!(".fill({value})")],
                        20,
                        Reason::StartValue,
                    );
                }
            }
            "=" => copy(code, index, edits),
            _ => {}
        }
    }
    widen(code, edits);
    if code.language == Language::Cpp {
        share_arguments(code, edits);
    }
}

/// `[[0] * n] * m` becomes `[[0] * n for _ in range(m)]`.
fn separate_lists(code: &Code, open: usize, edits: &mut Edits) {
    let times = code.skip(open);
    let is_row = code.at(open + 1) == "["
        || code.variable_at(open + 1).is_some_and(|row| matches!(row.role, Role::Container(_)));
    if code.at(times) != "*" || !is_row || code.is_subscript(open) {
        return;
    }
    let end = code.operand_end(times + 1);
    let count = if code.at(times + 1) == "(" { code.inside(times + 1) } else { times + 1..end };
    let copy = if code.at(open + 1) == "[" { "" } else { "[:]" };
    edits.replace(
        code,
        times - 1..end,
        format!("{copy} for _ in range({})]", code.text_of(count)),
        8,
        Reason::OwnRows,
    );
}

/// `.fill(Array(n))` becomes `.fill(0).map(() => Array(n))`.
fn separate_arrays(code: &Code, name: usize, edits: &mut Edits) {
    let row = code.inside(name + 1);
    if matches!(code.at(row.start), "new" | "Array" | "[") {
        edits.wrap(code, row, ["0).map(() => ", ""], 8, Reason::OwnRows);
    }
}

fn copy(code: &Code, equals: usize, edits: &mut Edits) {
    let ending = match code.language {
        Language::Python => "[:]",
        Language::Java => ".clone()",
        Language::Cpp => return,
        _ => ".slice()",
    };
    let value = equals + 1..code.expression_end(equals + 1);
    let subscripts = code.outer(value.clone()).filter(|&index| code.is_subscript(index)).count();
    let is_list = matches!(code.variable_at(value.start).map(|variable| variable.role), Some(Role::Container(depth)) if depth > subscripts);
    if is_list && code.outer(value.clone()).count() == subscripts + 1 {
        edits.wrap(code, value, ["", ending], 16, Reason::Copy);
    }
}

fn wider_types(language: Language, name: &str) -> &'static [&'static str] {
    match (language, name) {
        (Language::Python, _) => &[],
        (Language::Cpp, "int") => &["long long", "double"],
        (Language::Java, "int") => &["long", "double"],
        (
            Language::Cpp | Language::Java,
            "short" | "char" | "byte" | "size_t" | "unsigned" | "int16_t" | "uint8_t",
        ) => &["int"],
        (Language::Cpp | Language::Java, "float") => &["double"],
        (
            _,
            "Int8Array" | "Uint8Array" | "Int16Array" | "Uint16Array" | "Int32Array"
            | "Uint32Array" | "Float32Array",
        ) => &["Float64Array"],
        _ => &[],
    }
}

/// A type is changed wherever its line has it. The result of a function is on such a line too.
fn widen(code: &Code, edits: &mut Edits) {
    for line in code.places.chunk_by(|&a, &b| code.tokens[a].line == code.tokens[b].line) {
        let is_counter =
            |index: usize| code.called_around(index) == "for" && code.at(index) == "int";
        let mut types = line.iter().copied().filter(|&index| !is_counter(index));
        let Some(first) =
            types.find(|&index| !wider_types(code.language, code.at(index)).is_empty())
        else {
            continue;
        };
        let is_size = code
            .variables
            .iter()
            .any(|variable| variable.declared == first + 1 && variable.role == Role::Size);
        for &wider in wider_types(code.language, code.at(first)).iter().filter(|_| !is_size) {
            let same = line.iter().filter(|&&index| code.at(index) == code.at(first));
            let cost = if code.at(first) == "int" { 28 } else { 12 };
            edits.add(
                code,
                same.map(|&index| code.splice(index..index + 1, wider)).collect(),
                cost,
                Reason::Type,
            );
        }
    }
}

/// A container that C++ passes by value gets a `&`.
fn share_arguments(code: &Code, edits: &mut Edits) {
    for variable in &code.variables {
        let is_parameter = variable.scope.start > variable.declared + 1;
        if is_parameter && code.is_in_type(variable.declared - 1) {
            edits.wrap(
                code,
                variable.declared - 1..variable.declared,
                ["", "&"],
                14,
                Reason::Reference,
            );
        }
    }
}
