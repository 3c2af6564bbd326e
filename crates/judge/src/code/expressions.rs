//! Where operands, expressions and statements start and end.

use std::ops::Range;

use super::Code;
use crate::source::{Splice, TokenKind, spliced};

/// With one of these in it, a value is a container or a function, and not a number.
const NOT_IN_NUMBER: [&str; 11] = [
    "new",
    "Array",
    "=>",
    "function",
    "lambda",
    "{",
    "vector",
    "defaultdict",
    "dict",
    "set",
    "null",
];

impl Code<'_> {
    /// Whether the sign at this index has an operand on its left.
    pub fn is_binary(&self, index: usize) -> bool {
        let last = index.wrapping_sub(1);
        let is_literal = self.is(last, TokenKind::Number) || self.is(last, TokenKind::Text);
        !self.is_in_type(last) && (is_literal || self.ends_operand(last) || self.at(last) == ")")
    }

    pub fn is_subscript(&self, open: usize) -> bool {
        self.at(open) == "["
            && self.ends_operand(open.wrapping_sub(1))
            && !self.starts_statement(open)
    }

    pub fn is_in_subscript(&self, index: usize) -> bool {
        self.parent(index).is_some_and(|open| self.is_subscript(open))
    }

    /// The name of the function in whose arguments this token is, or of the keyword before its bracket.
    pub fn called_around(&self, index: usize) -> &str {
        self.parent(index).filter(|&open| self.at(open) == "(").map_or("", |open| self.before(open))
    }

    /// The index after the operand that starts here, such as `a.b[c](d)`.
    pub fn operand_end(&self, first: usize) -> usize {
        let mut end = self.skip(first);
        loop {
            match self.at(end) {
                "." | "->" | "::" | "?." => end += 2,
                "(" | "[" if !self.starts_statement(end) => end = self.skip(end),
                _ => return end.min(self.tokens.len()),
            }
        }
    }

    pub fn starts_statement(&self, index: usize) -> bool {
        let starts_line = self.tokens.get(index).is_none_or(|token| token.indent.is_some());
        let bracket = self.parent(index).map_or("{", |open| self.at(open));
        if self.is_python() {
            return starts_line && self.parent(index).is_none() || self.before(index) == ";";
        }
        // JavaScript needs no semicolons.
        let follows_value = starts_line && self.is(index, TokenKind::Word) && self.is_binary(index);
        index == 0
            || bracket == "{" && (follows_value || matches!(self.before(index), ";" | "{" | "}"))
    }

    pub fn expression_end(&self, first: usize) -> usize {
        let mut questions = 0;
        for index in self.outer(first..self.tokens.len()) {
            match self.at(index) {
                _ if self.is_in_type(index) => {}
                _ if index > first && self.starts_statement(index) => return index,
                "?" => questions += 1,
                ":" if questions > 0 => questions -= 1,
                "," | ";" | ")" | "]" | "}" | ":" | "for" => return index,
                _ => {}
            }
        }
        self.tokens.len()
    }

    /// The expressions in a list that starts here, such as a call's arguments.
    pub fn list_from(&self, first: usize) -> Vec<Range<usize>> {
        let next = |item: &Range<usize>| {
            (self.at(item.end) == ",").then(|| item.end + 1..self.expression_end(item.end + 1))
        };
        let items = std::iter::successors(Some(first..self.expression_end(first)), next);
        items.filter(|item| !item.is_empty()).collect()
    }

    /// The parts of an expression between some signs that are in none of its brackets.
    pub fn split(&self, tokens: Range<usize>, signs: &[&str]) -> Vec<Range<usize>> {
        let is_cut = |&index: &usize| {
            signs.contains(&self.at(index)) && !self.is_in_type(index) && index > tokens.start
        };
        let mut start = tokens.start;
        let ends = self.outer(tokens.clone()).filter(is_cut).chain([tokens.end]);
        ends.map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
    }

    /// The numbers that are assigned or returned. A choice between two also gives each of them.
    pub fn values(&self) -> Vec<Range<usize>> {
        let mut values = Vec::new();
        for sign in self.places_of(&["=", "+=", "-=", "return"]) {
            let value = sign + 1..self.expression_end(sign + 1);
            let is_other =
                |index: usize| NOT_IN_NUMBER.contains(&self.at(index)) || self.at(index) == "=";
            let is_literal = self.at(value.start) == "[" || self.is(value.start, TokenKind::Text);
            if value.is_empty()
                || is_literal
                || value.clone().any(is_other)
                || self.called_around(sign) == "for"
            {
                continue;
            }
            match &self.split(value.clone(), &["?", ":", "if", "else"])[..] {
                [first, _, last] if self.is_python() => {
                    values.extend([first.clone(), last.clone()]);
                }
                [_, first, last] => values.extend([first.clone(), last.clone()]),
                _ => {}
            }
            values.push(value);
        }
        values.retain(|value| !value.is_empty());
        values
    }

    /// What a value is assigned to.
    pub fn target_of(&self, value: &Range<usize>) -> Option<Range<usize>> {
        let last =
            value.start.checked_sub(2).filter(|_| self.before(value.start).ends_with('='))?;
        Some(self.operand_start(last)..last + 1)
    }

    /// What `if` and `while` test.
    pub fn conditions(&self) -> Vec<Range<usize>> {
        let condition = |keyword: usize| {
            if !self.is_python() {
                return self.inside(keyword + 1);
            }
            self.split(keyword + 1..self.expression_end(keyword + 1), &["else"])[0].clone()
        };
        let all = self.places_of(&["if", "elif", "while"]).into_iter().map(condition);
        all.filter(|tokens| !tokens.is_empty()).collect()
    }

    /// The index after the statement that starts here, with the statements that it controls.
    pub fn statement_end(&self, first: usize) -> usize {
        let mut index = first;
        while matches!(self.at(index), "for" | "while" | "if") {
            index = self.skip(index + 1);
        }
        if self.at(index) == "{" {
            return self.skip(index);
        }
        let mut later = self.outer(index..self.tokens.len()).skip(1);
        later
            .find(|&next| self.starts_statement(next) || self.at(next) == "}")
            .unwrap_or(self.tokens.len())
    }

    /// An expression's text, in brackets unless it is a single operand.
    pub fn as_operand(&self, tokens: Range<usize>) -> String {
        let text = self.text_of(tokens.clone());
        if self.operand_end(tokens.start) >= tokens.end {
            text.to_owned()
        } else {
            format!("({text})")
        }
    }

    /// An expression's text, with a whole number added. `n - 1` plus 1 is `n`.
    pub fn plus(&self, tokens: Range<usize>, step: i64) -> String {
        if let Ok(number) = self.text_of(tokens.clone()).parse::<i64>() {
            return number.saturating_add(step).to_string();
        }
        let last = tokens.end - 1;
        let own = self
            .at(last)
            .parse::<i32>()
            .ok()
            .filter(|_| tokens.len() > 2 && self.is_binary(last - 1));
        let (rest, total) = match (self.before(last), own) {
            ("+", Some(own)) => (tokens.start..last - 1, step + i64::from(own)),
            ("-", Some(own)) => (tokens.start..last - 1, step - i64::from(own)),
            _ => (tokens, step),
        };
        let rest = self.text_of(rest);
        match total {
            0 => rest.to_owned(),
            1.. => format!("{rest} + {total}"),
            _ => format!("{rest} - {}", -total),
        }
    }

    /// The text of some tokens, with other texts for some of them.
    pub fn text_with<'t>(
        &self,
        tokens: Range<usize>,
        changes: impl IntoIterator<Item = (usize, &'t str)>,
    ) -> String {
        let whole = self.bytes(tokens);
        let moved = |(index, text): (usize, &str)| {
            let bytes = self.bytes(index..index + 1);
            Splice {
                bytes: bytes.start - whole.start..bytes.end - whole.start,
                text: text.to_owned(),
            }
        };
        spliced(&self.text[whole.clone()], &changes.into_iter().map(moved).collect::<Vec<_>>())
    }
}
