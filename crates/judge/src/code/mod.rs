//! The code that runs when the function is called, read as far as tokens can tell: brackets, types
//! and names.

mod constants;
mod expressions;
mod lean;
mod variables;

pub(crate) use constants::Constant;
pub(crate) use lean::{MOST_TOKENS, lean};
pub(crate) use variables::{Role, Variable};

use std::ops::{Deref, Range};

use crate::Language;
use crate::signature::Signature;
use crate::source::{Function, Source, TokenKind};

/// The templates of C++ that solutions use. In the other languages, such a type starts with a capital.
const TEMPLATES: [&str; 15] = [
    "vector",
    "array",
    "map",
    "unordered_map",
    "set",
    "pair",
    "tuple",
    "function",
    "queue",
    "deque",
    "priority_queue",
    "greater",
    "numeric_limits",
    "static_cast",
    "unordered_set",
];

pub(crate) struct Code<'a> {
    source: Source<'a>,
    /// The index of the function that is judged, among the source's.
    entry: Option<usize>,
    /// For each token, the bracket that it is in.
    parents: Vec<Option<usize>>,
    /// For each token, whether it is between the angle brackets of a type, or is one of them.
    in_type: Vec<bool>,
    /// The tokens that can run when the function is called, without the headings of functions.
    pub places: Vec<usize>,
    pub variables: Vec<Variable<'a>>,
}

impl<'a> Deref for Code<'a> {
    type Target = Source<'a>;

    fn deref(&self) -> &Source<'a> {
        &self.source
    }
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, language: Language, signature: &Signature) -> Self {
        let source = Source::new(text, language);
        let mut code = Self {
            entry: signature.position_in(&source),
            parents: parents(&source),
            in_type: type_arguments(&source),
            source,
            places: Vec::new(),
            variables: Vec::new(),
        };
        code.variables = variables::all(&code);
        code.places = code.reachable();
        code
    }

    pub fn entry(&self) -> Option<&Function<'a>> {
        self.functions.get(self.entry?)
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.language, Language::Cpp | Language::Java)
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.parents.get(index).copied().flatten()
    }

    pub fn is_in_type(&self, index: usize) -> bool {
        self.in_type.get(index).is_some_and(|&is_in| is_in)
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &'a str {
        &self.source.text[self.bytes(tokens)]
    }

    /// The innermost function whose body has this token.
    pub fn function_at(&self, index: usize) -> Option<&Function<'a>> {
        self.functions.iter().rfind(|function| function.body.contains(&index))
    }

    /// The places that have one of these texts.
    pub fn places_of(&self, texts: &[&str]) -> Vec<usize> {
        self.places.iter().copied().filter(|&index| texts.contains(&self.at(index))).collect()
    }

    pub fn is_recursive(&self, function: &Function) -> bool {
        !function.name.is_empty() && self.has(function.body.clone(), function.name)
    }

    /// The functions that the judged one may call, and itself. An earlier attempt is not one of them.
    fn called_functions(&self) -> Vec<&Function<'a>> {
        let Some(entry) = self.entry() else { return self.functions.iter().collect() };
        let mut called = vec![entry];
        let mut next = 0;
        while let Some(caller) = called.get(next).copied() {
            for function in &self.functions {
                let class = function.owners.last().filter(|_| function.owners != entry.owners);
                let is_named =
                    self.has(caller.body.clone(), class.map_or(function.name, |class| &class.name));
                if is_named && called.iter().all(|other| other.heading != function.heading) {
                    called.push(function);
                }
            }
            next += 1;
        }
        called
    }

    fn reachable(&self) -> Vec<usize> {
        let called = self.called_functions();
        let runs = |index: usize| {
            let is_called = called.iter().any(|function| function.body.contains(&index));
            is_called || self.function_at(index).is_none()
        };
        let is_heading = |index: usize| {
            self.functions
                .iter()
                .any(|function| (function.heading..function.body.start).contains(&index))
        };
        (0..self.tokens.len()).filter(|&index| runs(index) && !is_heading(index)).collect()
    }
}

fn parents(source: &Source) -> Vec<Option<usize>> {
    let mut open: Vec<usize> = Vec::new();
    let mut parents = Vec::new();
    for index in 0..source.tokens.len() {
        open.pop_if(|bracket| source.partner(*bracket) == index);
        parents.push(open.last().copied());
        if source.partner(index) > index {
            open.push(index);
        }
    }
    parents
}

fn type_arguments(source: &Source) -> Vec<bool> {
    let mut in_type = vec![false; source.tokens.len()];
    let mut depth = 0;
    for (index, token) in source.tokens.iter().enumerate() {
        let name = source.before(index);
        let is_class = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        let has_types = !matches!(source.language, Language::Python | Language::JavaScript);
        let opens =
            token.text == "<" && has_types && source.is(index.wrapping_sub(1), TokenKind::Word);
        depth += i32::from(opens && (depth > 0 || is_class || TEMPLATES.contains(&name)));
        in_type[index] = depth > 0;
        depth = match token.text {
            ">" => (depth - 1).max(0),
            ">>" => (depth - 2).max(0),
            ";" | "{" => 0,
            _ => depth,
        };
    }
    in_type
}
