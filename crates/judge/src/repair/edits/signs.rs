//! Operators, comparisons and conditions.

use std::ops::Range;

use super::{Edits, Reason};
use crate::Language;
use crate::code::{Code, Role};

/// A sign, what may take its place, the cost and the reason.
const CHANGES: &[(&str, &str, u32, Reason)] = &[
    ("+", "-", 10, Reason::Sign),
    ("-", "+", 10, Reason::Sign),
    ("+", "*", 36, Reason::Operator),
    ("*", "+", 28, Reason::Operator),
    ("*", "/", 34, Reason::Operator),
    ("/", "*", 24, Reason::Operator),
    ("/", "%", 24, Reason::Operator),
    ("%", "/", 30, Reason::Operator),
    ("^", "**", 10, Reason::Power),
    ("//", "/", 12, Reason::WholeNumber),
    ("+=", "-=", 12, Reason::Sign),
    ("-=", "+=", 12, Reason::Sign),
    ("+=", "=", 12, Reason::Accumulation),
    ("-=", "=", 16, Reason::Accumulation),
    ("*=", "+=", 16, Reason::Operator),
    ("++", "--", 14, Reason::Direction),
    ("--", "++", 14, Reason::Direction),
    ("<", "<=", 10, Reason::EqualSides),
    ("<=", "<", 10, Reason::EqualSides),
    (">", ">=", 10, Reason::EqualSides),
    (">=", ">", 10, Reason::EqualSides),
    ("<", ">", 14, Reason::OppositeTest),
    (">", "<", 14, Reason::OppositeTest),
    ("<=", ">=", 14, Reason::OppositeTest),
    (">=", "<=", 14, Reason::OppositeTest),
    ("<", ">=", 22, Reason::OppositeTest),
    (">", "<=", 22, Reason::OppositeTest),
    ("<=", ">", 22, Reason::OppositeTest),
    (">=", "<", 22, Reason::OppositeTest),
    (">", "==", 26, Reason::Test),
    ("<", "==", 26, Reason::Test),
    (">=", "==", 26, Reason::Test),
    ("<=", "==", 26, Reason::Test),
    (">", "!=", 26, Reason::Test),
    ("==", "!=", 12, Reason::OppositeTest),
    ("!=", "==", 12, Reason::OppositeTest),
    ("===", "!==", 12, Reason::OppositeTest),
    ("!==", "===", 12, Reason::OppositeTest),
    ("==", "<=", 22, Reason::Test),
    ("==", ">=", 22, Reason::Test),
    ("===", "<=", 22, Reason::Test),
    ("===", ">=", 22, Reason::Test),
    ("==", "<", 28, Reason::Test),
    ("===", "<", 28, Reason::Test),
    ("&&", "||", 12, Reason::BothOrEither),
    ("||", "&&", 12, Reason::BothOrEither),
    ("||", "??", 30, Reason::Test),
    ("and", "or", 12, Reason::BothOrEither),
    ("or", "and", 12, Reason::BothOrEither),
];

const JOINERS: [&str; 4] = ["&&", "||", "and", "or"];

pub(super) fn list(code: &Code, edits: &mut Edits) {
    for &index in code.places.iter().filter(|&&index| !code.is_in_type(index)) {
        change_sign(code, index, edits);
    }
    for condition in code.conditions() {
        change_condition(code, condition, edits);
    }
    for constant in code.constants().iter().filter(|constant| constant.value < -1.0) {
        let test = constant.tokens.start - 1..constant.tokens.end;
        if matches!(code.at(test.start), "==" | "===") {
            edits.replace(code, test, "< 0", 16, Reason::Test);
        }
    }
    for value in code.values() {
        drop_parts(code, &code.split(value.clone(), &["+", "-"]), Reason::ExtraTerm, edits);
        let is_plain = code.before(value.start) == "=";
        if is_plain
            && code.target_of(&value).is_some_and(|target| !code.is_declaration(target.start))
        {
            for (sign, cost) in [("+=", 18), ("-=", 38)] {
                edits.replace(code, value.start - 1..value.start, sign, cost, Reason::Accumulation);
            }
        }
    }
}

fn change_sign(code: &Code, index: usize, edits: &mut Edits) {
    let sign = code.at(index);
    let own = index..index + 1;
    if code.is_binary(index) || matches!(sign, "++" | "--" | "&&" | "||") {
        for &(_, other, cost, reason) in CHANGES.iter().filter(|change| change.0 == sign) {
            let is_offset = other == "*" && code.at(index + 1) == "1";
            if !is_offset && (other != "??" || !code.is_typed()) {
                edits.replace(code, own.clone(), other, cost, reason);
            }
        }
    }
    match sign {
        "/" if code.is_python() => edits.replace(code, own, "//", 12, Reason::WholeNumber),
        "-" if !code.is_binary(index) => edits.replace(code, own, "", 16, Reason::Sign),
        "in" if !code.is_python() && code.called_around(index) == "for" => {
            edits.replace(code, own, "of", 10, Reason::Items);
        }
        "items" | "values" if code.is_python() && code.before(index) == "." => {
            edits.replace(code, index - 1..code.skip(index + 1), "", 20, Reason::Items);
        }
        "++" | "--" if !matches!(code.called_around(index), "" | "for") => {
            let name = if code.is_binary(index) { index - 1 } else { index + 1 };
            let text = format!("{} {} 1", code.at(name), &sign[1..]);
            edits.replace(code, name.min(index)..name.max(index) + 1, text, 10, Reason::SideEffect);
        }
        "!" => edits.replace(code, own, "", 14, Reason::OppositeTest),
        "not" => {
            edits.replace(code, index..index + 2, code.at(index + 1), 14, Reason::OppositeTest);
        }
        "=" if code.called_around(index) == "if" => {
            edits.replace(code, own, "==", 10, Reason::Test);
        }
        "==" if code.is_python()
            && code.starts_statement(code.operand_start(index.saturating_sub(1))) =>
        {
            edits.replace(code, own, "=", 10, Reason::Operator);
        }
        _ => {}
    }
}

fn change_condition(code: &Code, condition: Range<usize>, edits: &mut Edits) {
    let clauses = code.split(condition.clone(), &JOINERS);
    drop_parts(code, &clauses, Reason::Clause, edits);
    let [not, and, or] = if code.is_python() { ["not ", "and", "or"] } else { ["!", "&&", "||"] };
    for clause in clauses.iter().filter(|clause| !clause.is_empty()) {
        match code.outer(clause.clone()).find(|&index| matches!(code.at(index), "in" | "is")) {
            Some(word) if code.at(word) == "is" => {
                edits.replace(code, word..word + 1, "is not", 16, Reason::OppositeTest);
            }
            Some(word) if code.is_python() => {
                edits.replace(code, word..word + 1, "not in", 16, Reason::OppositeTest);
            }
            _ if code.operand_end(clause.start) == clause.end => {
                edits.wrap(code, clause.clone(), [not, ""], 18, Reason::OppositeTest);
            }
            _ => {}
        }
        change_marker_test(code, clause, edits);
        for twin in twins_of(code, clause.clone()) {
            for joiner in [and, or] {
                edits.wrap(
                    code,
                    clause.clone(),
                    ["", &format!(" {joiner} {twin}")],
                    36,
                    Reason::Clause,
                );
            }
        }
    }
    let is_joiner = |&index: &usize| JOINERS.contains(&code.at(index));
    let joiners: Vec<usize> = code.outer(condition).filter(is_joiner).collect();
    for joiner in [and, or] {
        let splices = joiners.iter().map(|&index| code.splice(index..index + 1, joiner));
        edits.add(code, splices.collect(), 20, Reason::BothOrEither);
    }
}

/// Other ways to ask whether a memo has a result, or whether a value is the marker for "impossible".
fn change_marker_test(code: &Code, clause: &Range<usize>, edits: &mut Edits) {
    let operand = clause.start..code.operand_end(clause.start);
    if code
        .variable_at(operand.start)
        .is_none_or(|variable| matches!(variable.role, Role::Index | Role::Size))
    {
        return;
    }
    let text = code.text_of(operand.clone());
    let nothing = match code.language {
        Language::Python => Some("is not None"),
        Language::Cpp => None,
        Language::Java => Some("!= null"),
        _ => Some("!== undefined"),
    };
    for test in nothing.into_iter().chain(["!= -1", ">= 0"]) {
        let reason = if code.before(operand.end) == "]" && code.at(clause.end + 1) == "return" {
            Reason::Stored
        } else {
            Reason::Test
        };
        edits.replace(code, clause.clone(), format!("{text} {test}"), 21, reason);
    }
}

/// The same test for another axis: `j == n` for `i == m`, and `i < m` for `i >= 0`.
fn twins_of(code: &Code, clause: Range<usize>) -> Vec<String> {
    let with_role =
        |role: Role| code.variables_at(clause.start).filter(move |variable| variable.role == role);
    let has_role = |index: usize, role: Role| {
        code.variable_at(index).is_some_and(|variable| variable.role == role)
    };
    let mut indices = clause.clone().filter(|&index| has_role(index, Role::Index));
    let (Some(index), None) = (indices.next(), indices.next()) else { return Vec::new() };
    let size = clause.clone().find(|&index| has_role(index, Role::Size));
    let mut twins = Vec::new();
    for other in with_role(Role::Index).take(3) {
        for other_size in with_role(Role::Size).take(if size.is_some() { 2 } else { 1 }) {
            let changes = [Some((index, other.name)), size.map(|size| (size, other_size.name))];
            twins.push(code.text_with(clause.clone(), changes.into_iter().flatten()));
        }
        if size.is_some() {
            twins.extend(["<", ">="].map(|sign| format!("{} {sign} 0", other.name)));
        }
    }
    twins
}

/// Leaves out each part of a sum or of a condition.
fn drop_parts(code: &Code, parts: &[Range<usize>], reason: Reason, edits: &mut Edits) {
    for pair in parts.windows(2).filter(|pair| !pair[0].is_empty() && !pair[1].is_empty()) {
        let both = pair[0].start..pair[1].end;
        edits.replace(code, both.clone(), code.text_of(pair[0].clone()), 32, reason);
        if pair[0] == parts[0] {
            let sign = if code.at(pair[0].end) == "-" { "-" } else { "" };
            edits.replace(
                code,
                both,
                format!("{sign}{}", code.text_of(pair[1].clone())),
                32,
                reason,
            );
        }
    }
}
