//! Splits text into brackets, separators and the words between them.

use super::cell::digits;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Open,
    Close,
    /// A comma or a semicolon.
    Comma,
    Newline,
    Word,
}

/// The tokens of the text inside, each with its slice of it.
pub struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let mut start = 0;
        let bytes = self.0.as_bytes();
        let token = loop {
            match kind(*bytes.get(start)?) {
                None => start += 1,
                Some(Token::Open) if dimension(&self.0[start..]) > 0 => {
                    start += dimension(&self.0[start..]);
                }
                Some(token) => break token,
            }
        };
        let mut end = start + 1;
        while token == Token::Word && end < bytes.len() && kind(bytes[end]) == Some(Token::Word) {
            end += 1;
        }
        let text = &self.0[start..end];
        self.0 = &self.0[end..];
        Some((token, text))
    }
}

/// A table, since branching on each byte mispredicts on a large grid.
#[inline]
fn kind(byte: u8) -> Option<Token> {
    static KINDS: [Option<Token>; 256] = {
        let mut kinds = [None; 256];
        let mut byte = 0;
        while byte < 256 {
            kinds[byte] = classify(byte as u8);
            byte += 1;
        }
        kinds
    };
    KINDS[usize::from(byte)]
}

/// The token that a byte belongs to, or `None` for a space.
const fn classify(byte: u8) -> Option<Token> {
    match byte {
        b'[' | b'{' | b'(' => Some(Token::Open),
        b']' | b'}' | b')' => Some(Token::Close),
        b',' | b';' => Some(Token::Comma),
        b'\n' => Some(Token::Newline),
        b' ' | b'\t' => None,
        _ => Some(Token::Word),
    }
}

/// The length of square brackets that belong to a type, as in `int[] {` or `[3]int{`, or else 0.
fn dimension(text: &str) -> usize {
    let Some(inside) = text.strip_prefix('[') else { return 0 };
    let len = digits(inside);
    let Some(after) = inside[len..].strip_prefix(']') else { return 0 };
    let second = after.strip_prefix('[').and_then(|size| size[digits(size)..].strip_prefix(']'));
    let after = second
        .unwrap_or(after)
        .trim_start_matches(|c: char| c.is_ascii_alphanumeric())
        .trim_ascii_start();
    if after.starts_with('{') { len + 2 } else { 0 }
}
