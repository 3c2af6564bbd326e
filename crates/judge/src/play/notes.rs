//! Puts calls of `dgNote` into the code that is recorded. The languages' own recorders see the
//! subscripts. These add what a table is made with, and what a rolling variable holds.

use std::ops::Range;

use crate::Language;
use crate::code::{Code, MOST_TOKENS, Role};
use crate::signature::Signature;
use crate::source::{Source, Splice, TokenKind, spliced};

const ASSIGNMENTS: [&str; 9] = ["=", "+=", "-=", "*=", "%=", "|=", "||=", "++", "--"];
const CHOICES: [&str; 6] = ["?", "if", "and", "or", "&&", "||"];

/// One call of `dgNote`.
pub(super) struct Place {
    pub variable: String,
    pub line: u32,
    /// The first token of its statement, which may set several variables.
    pub statement: usize,
    /// For a rolling variable, those that its new value is surely made from.
    pub uses: Option<Vec<String>>,
}

#[derive(Default)]
pub(crate) struct Notes {
    /// The code, on the same lines.
    pub text: String,
    pub(super) places: Vec<Place>,
    /// The names that are given each other's tables, as in `previous = current`.
    pub(super) aliases: Vec<[String; 2]>,
}

impl Notes {
    pub fn new(text: &str, language: Language, signature: &Signature) -> Self {
        let mut notes = Self { text: text.to_owned(), ..Self::default() };
        if Source::new(text, language).tokens.len() > MOST_TOKENS {
            return notes;
        }
        let code = Code::new(text, language, signature);
        let rolling = rolling_variables(&code);
        let mut splices = Vec::new();
        let mut done = 0;
        for &index in code
            .places
            .iter()
            .filter(|&&index| code.variable_at(index).is_some() || code.is_declaration(index))
        {
            if let Some(statement) =
                statement_at(&code, index).filter(|statement| statement.start >= done)
            {
                done = statement.end;
                splices.extend(notes.add(&code, &statement, &rolling));
            }
        }
        notes.text = spliced(text, &splices);
        notes
    }

    fn add(&mut self, code: &Code, statement: &Range<usize>, rolling: &[&str]) -> Vec<Splice> {
        let tables: Vec<usize> =
            statement.clone().filter(|&index| is_whole_table(code, index)).collect();
        let is_exchange = code.has(statement.clone(), "swap")
            || statement.clone().any(|index| {
                code.at(index) == "="
                    && is_whole_table(
                        code,
                        index
                            + 1
                            + usize::from(code.at(index + 1) == "[")
                            + usize::from(code.at(index + 2) == "..."),
                    )
            });
        if is_exchange {
            self.aliases.extend(
                tables
                    .windows(2)
                    .map(|pair| [pair[0], pair[1]].map(|index| code.at(index).to_owned())),
            );
        }
        let function = match code.language {
            Language::Cpp => "dg::note",
            Language::Java => "DgRecorder.show",
            _ => "dgNote",
        };
        let mut calls = Vec::new();
        for index in statement.clone() {
            let is_rolling = rolling.contains(&code.at(index)) && is_target(code, statement, index);
            if is_rolling
                || !is_exchange && tables.contains(&index) && is_made(code, statement, index)
            {
                calls.push(format!(
                    "{function}({}, {})",
                    self.places.len(),
                    code.text_of(code.operand_start(index)..index + 1)
                ));
                let uses = is_rolling.then(|| uses_of(code, statement, index, rolling));
                self.places.push(Place {
                    variable: code.at(index).to_owned(),
                    line: code.tokens[index].line,
                    statement: statement.start,
                    uses,
                });
            }
        }
        if calls.is_empty() { Vec::new() } else { put_after(code, statement, &calls.join("; ")) }
    }
}

fn put_after(code: &Code, statement: &Range<usize>, calls: &str) -> Vec<Splice> {
    let bytes = code.bytes(statement.clone());
    let insert = |at: usize, text: String| Splice { bytes: at..at, text };
    if code.is_python() || code.starts_statement(statement.start) {
        return vec![insert(bytes.end, format!("; {calls}"))];
    }
    // It is the one statement under an `if` or a loop, which now needs braces.
    let end = statement.end + usize::from(code.at(statement.end) == ";");
    vec![
        insert(bytes.start, "{ ".to_owned()),
        code.splice(statement.end..end, format!("; {calls}; }}")),
    ]
}

/// The simple statement that has this token, without its semicolon. `None` in a heading, or outside the functions.
fn statement_at(code: &Code, index: usize) -> Option<Range<usize>> {
    let function =
        code.function_at(index).filter(|function| code.before(function.body.start) != "=>")?;
    let is_controlled = |first: usize| match code.before(first) {
        ":" => code.is_python() && code.parent(first).is_none(),
        ")" => {
            !code.is_python()
                && matches!(code.before(code.partner(first - 1)), "if" | "for" | "while")
        }
        word => word == "else" && !code.is_python(),
    };
    let is_start = |&first: &usize| {
        code.starts_statement(first) && code.parent(first).is_none_or(|open| is_block(code, open))
            || is_controlled(first)
    };
    let start = (function.body.start..=index).rfind(is_start)?;
    let is_end = |&next: &usize| {
        code.starts_statement(next)
            && (code.before(next) != "}" || code.tokens[next].indent.is_some())
            || matches!(code.at(next), ";" | "}")
    };
    let end =
        code.outer(start..function.body.end).skip(1).find(is_end).unwrap_or(function.body.end);
    let is_heading = matches!(
        code.at(start),
        "if" | "elif"
            | "else"
            | "for"
            | "while"
            | "return"
            | "def"
            | "do"
            | "switch"
            | "case"
            | "try"
            | "with"
            | "{"
    );
    let has_function = code.functions.iter().any(|inner| {
        (start..end).contains(&inner.body.start)
            && inner.body.start != function.body.start
            && code.before(inner.body.start) == "{"
    });
    (!is_heading && !has_function && index < end).then_some(start..end)
}

/// Whether a brace holds statements, and not the items of a list.
fn is_block(code: &Code, open: usize) -> bool {
    code.functions.iter().any(|function| function.body.start == open + 1)
        || matches!(code.before(open), "else" | "do" | "try" | ";" | "}")
        || matches!(code.before(code.partner(open.wrapping_sub(1))), "if" | "for" | "while")
}

fn role_at(code: &Code, index: usize) -> Option<Role> {
    let declared = code.variables.iter().find(|variable| variable.declared == index);
    declared.or_else(|| code.variable_at(index)).map(|variable| variable.role)
}

/// A table's name with no index after it. A copy, as in `row[:]`, counts too.
fn is_whole_table(code: &Code, index: usize) -> bool {
    let is_copy =
        code.at(index + 2) == ":" || matches!(code.at(index + 2), "slice" | "clone" | "copy");
    let is_changed = matches!(code.at(index + 2), "fill" | "assign" | "resize");
    let is_whole = !matches!(code.at(index + 1), "[" | ".") || is_copy || is_changed;
    matches!(role_at(code, index), Some(Role::Container(1..)))
        && is_whole
        && code.called_around(index) != "len"
}

/// Whether a statement gives a table all its values.
fn is_made(code: &Code, statement: &Range<usize>, index: usize) -> bool {
    let is_constructed = code.is_typed() && code.is_declaration(index) && code.at(index + 1) == "(";
    let is_filled = code.at(index + 1) == "."
        && matches!(code.at(index + 2), "fill" | "assign" | "resize")
        || code.called_around(index) == "fill" && code.before(index) == "(" && code.is_typed();
    // In `row = table[i]` nothing is made.
    let is_part = code.at(index + 1) == "="
        && code.is(index + 2, TokenKind::Word)
        && code.at(index + 3) == "["
        && code.at(index + 4) != ":";
    is_constructed
        || is_filled
        || is_target(code, statement, index) && !is_part && code.before(index) != "*"
}

fn is_target(code: &Code, statement: &Range<usize>, index: usize) -> bool {
    let equals = code.outer(statement.clone()).find(|&sign| code.at(sign) == "=");
    let is_unpacked = equals.is_some_and(|equals| index < equals)
        && !code.is_typed()
        && !code.is_in_subscript(index)
        && matches!(code.at(index + 1), "," | "]" | ":");
    let is_outer = code.parent(index) == code.parent(statement.start);
    is_unpacked
        || is_outer
            && (ASSIGNMENTS.contains(&code.at(index + 1))
                || matches!(code.before(index), "++" | "--"))
}

fn uses_of(code: &Code, statement: &Range<usize>, target: usize, rolling: &[&str]) -> Vec<String> {
    let Some(sign) = (target..statement.end).find(|&sign| ASSIGNMENTS.contains(&code.at(sign)))
    else {
        return Vec::new();
    };
    let is_bracketed = code.before(sign) == "]";
    let values = code.list_from(sign + 1 + usize::from(is_bracketed));
    let is_unpacked = !code.is_typed() && (is_bracketed || code.is_python());
    let position = if is_unpacked {
        (statement.start..target).filter(|&comma| code.at(comma) == ",").count()
    } else {
        0
    };
    let value = values
        .get(position)
        .cloned()
        .filter(|value| !value.clone().any(|index| CHOICES.contains(&code.at(index))));
    let named = value.into_iter().flatten().chain((code.at(sign) != "=").then_some(target));
    named
        .map(|index| code.at(index))
        .filter(|name| rolling.contains(name))
        .map(str::to_owned)
        .collect()
}

/// The variables that a loop changes, and that outlast its turns. They count only in code with no other table.
fn rolling_variables<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let stores = |&index: &usize| {
        code.is_subscript(index) && ASSIGNMENTS.contains(&code.at(code.skip(index)))
            || matches!(code.at(index), "set" | "put" | "append" | "push" | "push_back")
    };
    if code.places.iter().any(stores) {
        return Vec::new();
    }
    let keywords = code
        .places_of(&["for", "while"])
        .into_iter()
        .filter(|&keyword| !code.is_python() || code.starts_statement(keyword));
    let mut loops: Vec<_> = keywords
        .map(|keyword| {
            if code.is_python() {
                code.indented_block(keyword)
            } else {
                keyword..code.statement_end(keyword)
            }
        })
        .collect();
    loops.extend(
        code.functions
            .iter()
            .filter(|function| function.name.is_empty())
            .map(|function| function.body.clone()),
    );
    let is_changed = |name: &str, tokens: &Range<usize>| {
        let mut named = tokens.clone().filter(|&index| code.at(index) == name);
        named.any(|index| {
            statement_at(code, index).is_some_and(|statement| is_target(code, &statement, index))
        })
    };
    let all =
        code.variables.iter().filter(|variable| matches!(variable.role, Role::Value | Role::Size));
    let rolling = all.filter(|variable| {
        loops
            .iter()
            .any(|tokens| !tokens.contains(&variable.declared) && is_changed(variable.name, tokens))
    });
    rolling.map(|variable| variable.name).collect()
}
