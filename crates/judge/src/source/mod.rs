//! A learner's code as tokens and functions. One reader serves all five languages, and it accepts
//! any text, since the code may not compile.

mod blocks;
mod indents;
mod outline;
mod tokens;
mod wide;

pub(crate) use outline::{Declared, Function, Owner};
pub(crate) use tokens::{Token, TokenKind};

use std::ops::Range;

use crate::Language;
use crate::sorting::OrderBy;

pub(crate) struct Source<'a> {
    pub text: &'a str,
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    /// For a bracket, the index of its partner. Any other token is its own partner.
    partners: Vec<usize>,
    pub functions: Vec<Function<'a>>,
}

/// New text for some bytes of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

/// A splice that starts inside an earlier one is left out.
pub(crate) fn spliced(text: &str, splices: &[Splice]) -> String {
    let mut in_order: Vec<&Splice> = splices.iter().collect();
    in_order.order_by(|splice| (splice.bytes.start, splice.bytes.end));
    let mut result = String::new();
    let mut copied = 0;
    for splice in in_order {
        if splice.bytes.start >= copied {
            result += &text[copied..splice.bytes.start];
            result += &splice.text;
            copied = splice.bytes.end;
        }
    }
    result + &text[copied..]
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, language: Language) -> Self {
        let tokens = tokens::read(text, language);
        let partners = tokens::pair_brackets(&tokens);
        let mut source = Self { text, language, tokens, partners, functions: Vec::new() };
        source.functions = match language {
            Language::Python => indents::functions(&source),
            _ => blocks::functions(&source),
        };
        source
    }

    /// The text of a token, or nothing past either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn is(&self, index: usize, kind: TokenKind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    pub fn partner(&self, index: usize) -> usize {
        self.partners.get(index).copied().unwrap_or(index)
    }

    /// The index after a token, or after the brackets that it opens.
    pub fn skip(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The tokens of a range that are inside none of its brackets.
    pub fn outer(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> {
        let all = std::iter::successors(Some(tokens.start), |&index| Some(self.skip(index)));
        all.take_while(move |&index| index < tokens.end)
    }

    /// The tokens between the bracket at this index and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.partner(open).max(open + 1)
    }

    pub fn has(&self, tokens: Range<usize>, word: &str) -> bool {
        tokens.into_iter().any(|index| self.at(index) == word)
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.has(0..self.tokens.len(), word)
    }

    /// The bytes of some tokens. With no tokens, it is the place after the token before.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        let end_of = |index: usize| self.tokens.get(index).map_or(self.text.len(), Token::end);
        let end = tokens.end.checked_sub(1).map_or(0, end_of);
        let first = self.tokens.get(tokens.start).filter(|_| !tokens.is_empty());
        first.map_or(end, |token| token.start)..end
    }

    pub fn splice(&self, tokens: Range<usize>, text: impl Into<String>) -> Splice {
        Splice { bytes: self.bytes(tokens), text: text.into() }
    }

    /// Takes tokens away, and keeps the numbers of the lines after them.
    pub fn erase(&self, tokens: Range<usize>) -> Splice {
        let bytes = self.bytes(tokens);
        let text = "\n".repeat(self.text[bytes.clone()].matches('\n').count());
        Splice { bytes, text }
    }

    /// The first token of the operand that ends at this index, as `a` in `a.b[c](d)`.
    pub fn operand_start(&self, last: usize) -> usize {
        let mut index = last;
        loop {
            let open = self.partner(index).min(index);
            let is_applied = open < index && open > 0 && self.ends_operand(open - 1);
            if is_applied {
                index = open - 1;
            } else if matches!(self.before(open), "." | "->" | "::" | "?.") && open >= 2 {
                index = open - 2;
            } else {
                return open;
            }
        }
    }

    /// Whether a bracket after this token is a call or a subscript.
    pub fn ends_operand(&self, index: usize) -> bool {
        let text = self.at(index);
        let is_name = self.is(index, TokenKind::Word) && !tokens::is_keyword(text);
        is_name || text == "]" || text == ")" && self.is_call(self.partner(index))
    }

    /// A bracket after `if (a)` or after the cast `(int)` starts something new.
    fn is_call(&self, open: usize) -> bool {
        let is_name = self.is(open.wrapping_sub(1), TokenKind::Word);
        is_name && !tokens::is_keyword(self.before(open)) || self.at(open + 1) == "*"
    }

    /// A program's own `main` is never run, and it may hold more test data than a compiler takes.
    fn emptied_mains(&self) -> Vec<Splice> {
        let mains = self.functions.iter().filter(|function| function.name == "main");
        mains.map(|main| self.erase(main.body.clone())).collect()
    }

    /// The code as it goes into a runner's file.
    pub fn for_runner(&self) -> String {
        let mut splices = self.emptied_mains();
        for (index, token) in self.tokens.iter().enumerate() {
            let name = name_in_runner(token.text, self.language);
            if name != token.text {
                splices.push(self.splice(index..index + 1, name));
            }
        }
        spliced(self.text, &splices)
    }

    /// The code as the page runs it, or for Java as a runner does.
    pub fn for_compiler(&self) -> String {
        match self.language {
            Language::Cpp => self.for_clang(),
            Language::Java => self.for_runner(),
            _ => self.text.to_owned(),
        }
    }

    /// C++ that means in 32-bit WebAssembly what it means on LeetCode.
    pub fn for_clang(&self) -> String {
        spliced(self.text, &[self.emptied_mains(), wide::splices(self)].concat())
    }
}

/// A Java runner is started through a class with one of two names, which a learner may also use.
pub(crate) fn name_in_runner(name: &str, language: Language) -> &str {
    match name {
        "Main" if language == Language::Java => "YourMain",
        "Check" if language == Language::Java => "YourCheck",
        _ => name,
    }
}
