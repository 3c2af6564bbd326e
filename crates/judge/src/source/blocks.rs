//! Finds the functions of a language with braces.

use std::ops::Range;

use super::outline::parameters;
use super::tokens::is_keyword;
use super::{Declared, Function, Owner, Source, TokenKind};

/// The most tokens between a function's parameters and its body, or between `class` and its brace.
const LONGEST_HEADING: usize = 16;
/// What may follow the parameters of a function, before its body.
const AFTER_PARAMETERS: [&str; 7] =
    [":", "->", "const", "noexcept", "override", "throws", "mutable"];

pub(super) fn functions<'a>(source: &Source<'a>) -> Vec<Function<'a>> {
    let mut found = Vec::new();
    // The classes and the functions that are open, each with its end. A function has no owner.
    let mut open: Vec<(Option<Owner>, usize)> = Vec::new();
    for index in 0..source.tokens.len() {
        let function = match source.at(index) {
            "=>" => arrow_function(source, index),
            "{" => function_before(source, index),
            _ => continue,
        };
        open.retain(|&(_, end)| end > index);
        if let Some(mut function) = function {
            function.owners.splice(..0, open.iter().filter_map(|(owner, _)| owner.clone()));
            function.is_nested = open.iter().any(|(owner, _)| owner.is_none());
            open.push((None, function.body.end));
            found.push(function);
        } else if let Some(owner) = owner_before(source, index) {
            open.push((Some(owner), source.partner(index)));
        }
    }
    found
}

/// The tokens before a brace or an arrow, the nearest first, back to the end of the last statement.
fn heading(source: &Source, end: usize) -> impl Iterator<Item = usize> {
    let before = (0..end).rev().take(LONGEST_HEADING);
    before.take_while(|&index| !matches!(source.at(index), ";" | "{" | "}" | "="))
}

fn owner_before(source: &Source, brace: usize) -> Option<Owner> {
    let is_owner = |&index: &usize| matches!(source.at(index), "class" | "struct" | "namespace");
    let keyword = heading(source, brace).find(is_owner)?;
    let name = Some(source.at(keyword + 1)).filter(|_| keyword + 1 < brace)?;
    Some(Owner { name: name.to_owned(), is_class: source.at(keyword) != "namespace" })
}

/// The bracket that opens the parameters of a function whose body starts at `end`.
fn parameter_list(source: &Source, end: usize) -> Option<usize> {
    let close = heading(source, end).find(|&index| source.at(index) == ")")?;
    let is_heading = close + 1 == end || AFTER_PARAMETERS.contains(&source.at(close + 1));
    Some(source.partner(close)).filter(|&open| is_heading && open < close)
}

fn function_before<'a>(source: &Source<'a>, brace: usize) -> Option<Function<'a>> {
    let list = parameter_list(source, brace).filter(|_| source.before(brace) != "=>")?;
    let before = list.checked_sub(1)?;
    let name = match source.at(before) {
        "function" => stored_name(source, before),
        "]" => stored_name(source, source.partner(before)),
        word if !source.is(before, TokenKind::Word) || is_keyword(word) => return None,
        _ if matches!(source.before(before), "new" | "record") => return None,
        _ if source.before(before) == "function" => {
            stored_name(source, before - 1).or(Some(before))
        }
        _ => Some(before),
    };
    let mut function = function(source, name, list, source.inside(brace));
    function.parameters = parameters(source, list);
    if source.before(before) == "::" {
        function.owners.push(Owner { name: source.before(before - 1).to_owned(), is_class: true });
    }
    Some(function)
}

fn arrow_function<'a>(source: &Source<'a>, arrow: usize) -> Option<Function<'a>> {
    let list = parameter_list(source, arrow);
    let first = list.unwrap_or(arrow.checked_sub(1)?);
    let body = if source.at(arrow + 1) == "{" {
        source.inside(arrow + 1)
    } else {
        let is_end = |&index: &usize| {
            let starts_statement =
                source.tokens[index].indent.is_some() && is_keyword(source.at(index));
            starts_statement || matches!(source.at(index), ";" | "," | ")" | "]" | "}")
        };
        let end = source.outer(arrow + 1..source.tokens.len()).find(is_end);
        arrow + 1..end.unwrap_or(source.tokens.len())
    };
    let only = Declared {
        name: source.at(first),
        is_number: None,
        is_pointer: false,
        has_default: false,
        tokens: first..first + 1,
    };
    let mut function = function(source, stored_name(source, first), first, body);
    function.parameters = list.map_or(vec![only], |list| parameters(source, list));
    Some(function)
}

/// The index of the name under which the function that starts at `first` is stored.
fn stored_name(source: &Source, first: usize) -> Option<usize> {
    let sign = first.checked_sub(1 + usize::from(source.before(first) == "async"))?;
    let name = sign.checked_sub(1)?;
    (matches!(source.at(sign), "=" | ":") && source.is(name, TokenKind::Word)).then_some(name)
}

fn function<'a>(
    source: &Source<'a>,
    name: Option<usize>,
    list: usize,
    body: Range<usize>,
) -> Function<'a> {
    Function {
        name: name.map_or("", |name| source.at(name)),
        parameters: Vec::new(),
        owners: Vec::new(),
        is_nested: false,
        heading: name.unwrap_or(list),
        body,
    }
}
