//! What is known about a function from its heading.

use std::ops::Range;

use serde::Serialize;

use super::{Source, TokenKind};
use crate::Language;

/// A class or a namespace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Owner {
    pub name: String,
    pub is_class: bool,
}

#[derive(Debug)]
pub(crate) struct Function<'a> {
    /// It is empty for a function with no name.
    pub name: &'a str,
    pub parameters: Vec<Declared<'a>>,
    /// What it is in, the outermost first.
    pub owners: Vec<Owner>,
    /// Whether it is inside another function.
    pub is_nested: bool,
    /// The index of its name, or else of its list of parameters.
    pub heading: usize,
    /// Its tokens, without the braces around them.
    pub body: Range<usize>,
}

/// A parameter.
#[derive(Debug)]
pub(crate) struct Declared<'a> {
    pub name: &'a str,
    /// Whether its type is that of one number. `None` if no type is written.
    pub is_number: Option<bool>,
    /// Whether it is a pointer or a built-in array, in C++.
    pub is_pointer: bool,
    pub has_default: bool,
    /// Its tokens, up to its default value.
    pub tokens: Range<usize>,
}

const NUMBER_TYPES: [&str; 8] =
    ["int", "long", "short", "size_t", "ll", "number", "Integer", "float"];

/// The parameters between the bracket at this index and its partner.
pub(super) fn parameters<'a>(source: &Source<'a>, open: usize) -> Vec<Declared<'a>> {
    let list = source.inside(open);
    let mut all = Vec::new();
    let mut start = list.start;
    let mut angles = 0;
    for index in source.outer(list.clone()).chain([list.end]) {
        match source.at(index) {
            "<" => angles += 1,
            ">" => angles -= 1,
            ">>" => angles -= 2,
            text if index == list.end || text == "," && angles <= 0 => {
                all.extend(declared(source, start..index));
                start = index + 1;
            }
            _ => {}
        }
    }
    all.retain(|parameter| !matches!(parameter.name, "self" | "cls"));
    all
}

fn declared<'a>(source: &Source<'a>, tokens: Range<usize>) -> Option<Declared<'a>> {
    let equals = source.outer(tokens.clone()).find(|&index| source.at(index) == "=");
    let head = tokens.start..equals.unwrap_or(tokens.end);
    let has = |text: &str| source.has(head.clone(), text);
    let mut words = source.outer(head.clone()).filter(|&index| source.is(index, TokenKind::Word));
    let has_type_first = matches!(source.language, Language::Cpp | Language::Java);
    let name = if has_type_first { words.last() } else { words.next() };
    let is_pointer = source.language == Language::Cpp && (has("*") || has("**") || has("["));
    let is_container = is_pointer || has("[") || has("<");
    let is_number = NUMBER_TYPES.into_iter().any(has) && !is_container;
    Some(Declared {
        name: source.at(name?),
        is_number: (has_type_first && !has("auto") || has(":")).then_some(is_number),
        is_pointer,
        has_default: equals.is_some() || has("?"),
        tokens: head.clone(),
    })
}
