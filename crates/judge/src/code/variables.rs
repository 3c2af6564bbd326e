//! The code's variables: where each can be used, and what it seems to be for.

use std::ops::Range;

use super::Code;
use crate::source::TokenKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The counter of a loop, or a number that a helper takes.
    Index,
    Size,
    /// Any other single value.
    Value,
    /// It takes this many subscripts.
    Container(usize),
}

pub(crate) struct Variable<'a> {
    pub name: &'a str,
    /// The token that declares it.
    pub declared: usize,
    pub scope: Range<usize>,
    pub role: Role,
}

impl<'a> Code<'a> {
    /// The variable that this token names.
    pub fn variable_at(&self, index: usize) -> Option<&Variable<'a>> {
        let is_member =
            self.before(index) == "." && !matches!(self.before(index - 1), "self" | "this");
        self.variables_at(index).find(|variable| variable.name == self.at(index) && !is_member)
    }

    /// The variables that can be used here, the latest first.
    pub fn variables_at(&self, index: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().rev().filter(move |variable| variable.scope.contains(&index))
    }

    /// The variable that gets this value as it is declared.
    pub fn declared_by(&self, value: &Range<usize>) -> Option<&Variable<'a>> {
        let target = self.target_of(value)?;
        self.variables.iter().find(|variable| variable.declared == target.start)
    }

    pub fn is_declaration(&self, index: usize) -> bool {
        self.variables.iter().any(|variable| variable.declared == index)
    }
}

pub(super) fn all<'a>(code: &Code<'a>) -> Vec<Variable<'a>> {
    let mut all: Vec<Variable> = Vec::new();
    for index in (0..code.tokens.len())
        .filter(|&index| code.is(index, TokenKind::Word) && code.ends_operand(index))
    {
        let name = code.at(index);
        let Some((scope, role)) =
            as_parameter(code, index).or_else(|| as_local(code, index, all.last()))
        else {
            continue;
        };
        let is_same = |other: &Variable| other.name == name && other.scope.end == scope.end;
        if !all.iter().any(is_same) {
            let role = as_container(code, name, &scope).unwrap_or(role);
            all.push(Variable { name, declared: index, scope, role });
        }
    }
    all
}

fn as_parameter(code: &Code, index: usize) -> Option<(Range<usize>, Role)> {
    let function = code
        .functions
        .iter()
        .rfind(|function| (function.heading..function.body.start).contains(&index))?;
    let declared = function.parameters.iter().find(|declared| declared.name == code.at(index))?;
    let is_entry = code.entry().is_some_and(|entry| entry.heading == function.heading);
    let role = match declared.is_number {
        Some(false) => Role::Container(0),
        _ if is_entry => Role::Size,
        _ => Role::Index,
    };
    Some((function.body.clone(), role))
}

fn as_local(code: &Code, index: usize, last: Option<&Variable>) -> Option<(Range<usize>, Role)> {
    let is_heading = code
        .functions
        .iter()
        .any(|function| (function.heading..function.body.start).contains(&index));
    let declares =
        if code.is_python() { is_assigned(code, index) } else { is_declared(code, index, last) };
    if is_heading || !declares || code.is_in_type(index) {
        return None;
    }
    let is_counter = code.before(index) == "for" || code.called_around(index) == "for";
    let line = code.tokens[index].line;
    let mut rest = (index..code.tokens.len()).take_while(|&next| code.tokens[next].line == line);
    let role = match rest.any(|next| matches!(code.at(next), "len" | "length" | "size")) {
        _ if is_counter => Role::Index,
        true => Role::Size,
        false => Role::Value,
    };
    Some((scope_of(code, index), role))
}

fn scope_of(code: &Code, index: usize) -> Range<usize> {
    let Some(function) = code.function_at(index).filter(|_| code.before(index) != ".") else {
        return 0..code.tokens.len();
    };
    let end = match code.parent(index) {
        Some(open) if code.is_python() => return code.inside(open),
        Some(open) if code.before(open) == "for" => code.statement_end(open - 1),
        Some(open) if code.at(open) == "{" => code.partner(open),
        _ => function.body.end,
    };
    index + 1..end
}

/// Whether Python assigns to this name: in `a = …`, `a, b = …` or `for a, b in …`.
fn is_assigned(code: &Code, index: usize) -> bool {
    let mut next = index + 1;
    while code.at(next) == "," && code.is(next + 1, TokenKind::Word) {
        next += 2;
    }
    let is_counter = code.at(next) == "in" && matches!(code.before(index), "for" | ",");
    let has_type =
        code.at(next) == ":" && code.starts_statement(index) && !code.starts_statement(next + 1);
    is_counter || has_type || code.at(next) == "=" && code.parent(index).is_none()
}

fn is_declared(code: &Code, index: usize, last: Option<&Variable>) -> bool {
    let before = index.wrapping_sub(1 + usize::from(matches!(code.before(index), "&" | "*" | "[")));
    let is_after_keyword = matches!(code.at(before), "let" | "const" | "var" | "auto");
    let is_after_name =
        code.is(before, TokenKind::Word) && code.ends_operand(before) && before + 1 == index;
    let is_after_type = is_after_name
        || code.is_in_type(before)
        || code.at(before) == "]" && code.before(before) == "[";
    let is_next_in_list = code.before(index) == ","
        && last.is_some_and(|last| {
            let is_beside = code.parent(last.declared) == code.parent(index);
            is_beside
                && !code
                    .outer(last.declared..index)
                    .skip(1)
                    .any(|between| code.starts_statement(between))
        });
    let ends_name =
        matches!(code.at(index + 1), "=" | ";" | "," | "(" | "[" | "]" | ":" | "of" | "in");
    ends_name && (is_after_keyword || is_next_in_list || is_after_type && code.is_typed())
}

fn as_container(code: &Code, name: &str, scope: &Range<usize>) -> Option<Role> {
    let subscripts = |index: usize| {
        let brackets = std::iter::successors(Some(index + 1), |&open| Some(code.skip(open)));
        let count = brackets.take_while(|&open| code.is_subscript(open)).count();
        (count > 0 || code.at(index + 1) == "." || code.called_around(index) == "len")
            .then_some(count)
    };
    scope
        .clone()
        .filter(|&index| code.at(index) == name)
        .filter_map(subscripts)
        .max()
        .map(Role::Container)
}
