//! Takes the test code out of a file, since it would be compiled and run again with every edit.

use std::ops::Range;

use crate::Language;
use crate::signature::Signature;
use crate::source::{Source, TokenKind, spliced};

/// Code with more tokens than this is not searched. A solution has a few hundred.
pub(crate) const MOST_TOKENS: usize = 4000;
/// A statement outside the functions that is longer than this is test data.
const LONGEST_SETTING: usize = 150;
const BEFORE_NAME: [&str; 10] =
    ["class", "def", "function", "const", "let", "var", "async", "export", "default", "for"];

/// Every line keeps its number, and is either whole or empty. `None` if too much is left.
pub(crate) fn lean(text: &str, language: Language, signature: &Signature) -> Option<String> {
    let source = Source::new(text, language);
    let unused = match language {
        Language::Cpp | Language::Java => mains(&source),
        _ => unused_statements(&source, signature),
    };
    let left =
        source.tokens.len() - unused.iter().map(Range::len).sum::<usize>().min(source.tokens.len());
    let splices: Vec<_> = unused.into_iter().map(|tokens| source.erase(tokens)).collect();
    (left <= MOST_TOKENS).then(|| spliced(text, &splices))
}

fn mains(source: &Source) -> Vec<Range<usize>> {
    let starts_line =
        |index: usize| source.tokens.get(index).is_some_and(|token| token.indent.is_some());
    let bodies = source
        .functions
        .iter()
        .filter(|function| function.name == "main")
        .map(|main| main.body.clone());
    bodies.filter(|body| starts_line(body.start) && starts_line(body.end)).collect()
}

/// The groups of whole lines at the top level. Each is one statement, or several on one line.
fn statements(source: &Source) -> Vec<Range<usize>> {
    let margin = source.tokens.first().and_then(|token| token.indent);
    let is_start = |&index: &usize| {
        let is_word = source.is(index, TokenKind::Word)
            && !matches!(source.at(index), "else" | "elif" | "except" | "finally" | "catch");
        let is_at_margin = source.tokens[index].indent.is_some_and(|indent| Some(indent) <= margin);
        index > 0 && is_at_margin && (is_word || source.at(index) == "@")
    };
    let mut start = 0;
    let ends = source.outer(0..source.tokens.len()).filter(is_start).chain([source.tokens.len()]);
    ends.map(|end| std::mem::replace(&mut start, end)..end).collect()
}

fn unused_statements(source: &Source, signature: &Signature) -> Vec<Range<usize>> {
    let Some(entry) = signature.position_in(source).map(|index| &source.functions[index]) else {
        return Vec::new();
    };
    let is_always_kept = |tokens: &Range<usize>| {
        tokens.contains(&entry.heading)
            || matches!(source.at(tokens.start), "import" | "from" | "@" | "type" | "module")
    };
    let (mut kept, mut rest): (Vec<_>, Vec<_>) =
        statements(source).into_iter().partition(is_always_kept);
    let is_needed_by = |tokens: &Range<usize>, user: &Range<usize>| {
        let first = tokens.clone().find(|&index| !BEFORE_NAME.contains(&source.at(index)));
        let name = first.map_or("", |index| source.at(index));
        let defines = matches!(source.at(tokens.start), "class" | "def" | "function")
            || source.has(tokens.clone(), "return");
        let is_test =
            matches!(name, "print" | "console" | "if") || source.has(tokens.clone(), entry.name);
        let is_argument = entry.parameters.iter().any(|parameter| parameter.name == name);
        !is_test
            && !is_argument
            && (defines || tokens.len() <= LONGEST_SETTING)
            && source.has(user.clone(), name)
    };
    let mut next = 0;
    while let Some(user) = kept.get(next).cloned().filter(|user| user.len() <= MOST_TOKENS) {
        kept.extend(rest.extract_if(.., |tokens| is_needed_by(tokens, &user)));
        next += 1;
    }
    rest
}
