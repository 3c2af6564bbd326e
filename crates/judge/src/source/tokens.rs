//! Cuts a source into tokens. Comments and white space are left out.

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Word,
    Number,
    /// A string, or a line for C++'s preprocessor other than `#define`.
    Text,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The index of its first byte.
    pub start: usize,
    /// Counted from 1.
    pub line: u32,
    /// The number of bytes before it on its line, if it is the first token there.
    pub indent: Option<usize>,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The signs of several characters, the longest first.
const SIGNS: &str = "=== !== //= **= <<= >>= ??= ||= ... ** // << >> <= >= == != && || ++ -- += -= *= /= \
                     %= |= &= ^= -> => :: ?? ?. :=";

/// The words that can come before a bracket without being called or subscripted.
const KEYWORDS: &str = "if elif else for while switch case catch return in of not and or is yield \
                        await new delete throw function with do assert lambda typeof const let \
                        var auto synchronized";

pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

pub(super) fn read(text: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    let mut line_start = Some(0);
    while start < text.len() {
        let (kind, length) = next_piece(&text[start..], language);
        let piece = &text[start..start + length];
        if let Some(kind) = kind {
            let indent = line_start.take().map(|line_start| start - line_start);
            tokens.push(Token { kind, text: piece, start, line, indent });
        } else if let Some(index) = piece.rfind('\n').filter(|_| !piece.starts_with('\\')) {
            line_start = Some(start + index + 1);
        }
        line += piece.matches('\n').count() as u32;
        start += length;
    }
    tokens
}

/// What a text starts with, and its length in bytes. A piece with no kind is not a token.
fn next_piece(rest: &str, language: Language) -> (Option<TokenKind>, usize) {
    let is_python = language == Language::Python;
    let line_length = || rest.find('\n').unwrap_or(rest.len());
    let length_of =
        |is_part: fn(char) -> bool| rest.find(|next| !is_part(next)).unwrap_or(rest.len());
    match rest.as_bytes() {
        [b'\\', b'\n', ..] => (None, 2),
        [b'#', ..] if is_python => (None, line_length()),
        [b'#', ..]
            if language == Language::Cpp && !rest[1..].trim_start().starts_with("define") =>
        {
            (Some(TokenKind::Text), line_length())
        }
        [b'/', b'/', ..] if !is_python => (None, line_length()),
        [b'/', b'*', ..] if !is_python => {
            (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
        }
        [b'"' | b'\'' | b'`', ..] => (Some(TokenKind::Text), string_length(rest)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            (Some(TokenKind::Number), number_length(rest))
        }
        _ if rest.starts_with(char::is_whitespace) => (None, length_of(char::is_whitespace)),
        _ if rest.starts_with(is_in_word) => (Some(TokenKind::Word), length_of(is_in_word)),
        [b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b';', ..] => (Some(TokenKind::Sign), 1),
        _ => {
            let sign = SIGNS.split(' ').find(|sign| rest.starts_with(sign));
            let one = rest.chars().next().map_or(1, char::len_utf8);
            (Some(TokenKind::Sign), sign.map_or(one, str::len))
        }
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || matches!(letter, '_' | '$')
        || letter > '\u{7f}' && !letter.is_whitespace()
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let is_part = |index: usize| match bytes[index] {
        b'+' | b'-' => matches!(bytes[index - 1], b'e' | b'E') && !rest.starts_with("0x"),
        b'\'' => bytes.get(index + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.'),
    };
    (1..bytes.len()).find(|&index| !is_part(index)).unwrap_or(bytes.len())
}

/// A string that is never closed ends with its line, so that one stray quote spoils little.
fn string_length(rest: &str) -> usize {
    let is_triple = rest.starts_with("\"\"\"") || rest.starts_with("'''");
    let quote = &rest.as_bytes()[..if is_triple { 3 } else { 1 }];
    let bytes = rest.as_bytes();
    let mut index = quote.len();
    while index < bytes.len() {
        if bytes[index..].starts_with(quote) {
            return index + quote.len();
        }
        if bytes[index] == b'\n' && !is_triple && quote != b"`" {
            return index;
        }
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    bytes.len()
}

/// A bracket with no partner is its own.
pub(super) fn pair_brackets(tokens: &[Token]) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..tokens.len()).collect();
    let mut open: Vec<usize> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let opener = match token.text {
            "(" | "[" | "{" => {
                open.push(index);
                continue;
            }
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => continue,
        };
        if let Some(first) = open.pop_if(|first| tokens[*first].text == opener) {
            partners.swap(first, index);
        }
    }
    partners
}
