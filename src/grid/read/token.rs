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
        let (mut start, bytes) = (0, self.0.as_bytes());
        let kind = |byte| KINDS[usize::from(byte)];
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
        let (taken, rest) = self.0.split_at(end);
        self.0 = rest;
        Some((token, &taken[start..]))
    }
}

/// The token that each byte belongs to, or `None` for a space. A table is quicker than a `match`.
static KINDS: [Option<Token>; 256] = {
    let (mut kinds, mut byte) = ([None; 256], 0);
    while byte < 256 {
        kinds[byte] = match byte as u8 {
            b'[' | b'{' | b'(' => Some(Token::Open),
            b']' | b'}' | b')' => Some(Token::Close),
            b',' | b';' => Some(Token::Comma),
            b'\n' => Some(Token::Newline),
            b' ' | b'\t' => None,
            _ => Some(Token::Word),
        };
        byte += 1;
    }
    kinds
};

/// The length of square brackets that belong to a type, as in `int[] {` or `[3]int{`, or else 0.
fn dimension(text: &str) -> usize {
    let Some(inside) = text.strip_prefix('[') else { return 0 };
    let len = digits(inside);
    let Some(after) = inside[len..].strip_prefix(']') else { return 0 };
    let second = after.strip_prefix('[').and_then(|size| size[digits(size)..].strip_prefix(']'));
    let after = second.unwrap_or(after).trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    if after.trim_ascii_start().starts_with('{') { len + 2 } else { 0 }
}
