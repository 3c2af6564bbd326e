//! Finds Python's functions and statements by their indentation.

use std::ops::Range;

use super::outline::parameters;
use super::{Function, Owner, Source};

impl Source<'_> {
    /// The statement that starts a line at this index, with the lines that are indented under it.
    pub fn indented_block(&self, first: usize) -> Range<usize> {
        let own = self.tokens[first].indent.unwrap_or(0);
        let mut later = self.outer(first..self.tokens.len()).skip(1);
        let end =
            later.find(|&index| self.tokens[index].indent.is_some_and(|indent| indent <= own));
        first..end.unwrap_or(self.tokens.len())
    }
}

pub(super) fn functions<'a>(source: &Source<'a>) -> Vec<Function<'a>> {
    let mut found = Vec::new();
    // The classes and the functions that are open, each with its end. A function has no owner.
    let mut open: Vec<(Option<Owner>, usize)> = Vec::new();
    for first in source.outer(0..source.tokens.len()) {
        let keyword = first + usize::from(source.at(first) == "async");
        if source.tokens[first].indent.is_none() || !matches!(source.at(keyword), "class" | "def") {
            continue;
        }
        open.retain(|&(_, end)| end > first);
        let end = source.indented_block(first).end;
        let name = source.at(keyword + 1);
        if source.at(keyword) == "class" {
            open.push((Some(Owner { name: name.to_owned(), is_class: true }), end));
            continue;
        }
        let colon = source.outer(keyword..end).find(|&index| source.at(index) == ":");
        found.push(Function {
            name,
            parameters: parameters(source, keyword + 2),
            owners: open.iter().filter_map(|(owner, _)| owner.clone()).collect(),
            is_nested: open.iter().any(|(owner, _)| owner.is_none()),
            heading: keyword + 1,
            body: colon.map_or(end, |colon| colon + 1)..end,
        });
        open.push((None, end));
    }
    found
}
