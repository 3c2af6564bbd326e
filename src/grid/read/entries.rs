//! Splits JSON, or an object literal of JavaScript or Python, into keys and values.

use super::cell;

/// A value with its key, which is empty in an array. A bracket counts as a value.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl Entry<'_> {
    pub fn has_key(&self, key: &str) -> bool {
        cell::unwrap(self.key) == cell::unwrap(key)
    }
}

/// The entries of the text inside.
pub struct Entries<'a>(pub &'a str);

impl<'a> Entries<'a> {
    /// Takes a bracket, a quoted text, or all up to the next separator.
    fn take_word(&mut self) -> &'a str {
        let text = self.0.trim_ascii_start();
        let length = match text.as_bytes() {
            [b'[' | b']' | b'{' | b'}' | b'(' | b')', ..] => 1,
            [quote @ (b'"' | b'\''), ..] => quoted_length(text, *quote),
            _ => text.bytes().position(ends_word).unwrap_or(text.len()),
        };
        let (word, rest) = text.split_at(length);
        self.0 = rest.trim_ascii_start();
        word.trim_ascii_end()
    }

    fn take_mark(&mut self, mark: u8) -> bool {
        let is_next = self.0.as_bytes().first() == Some(&mark);
        self.0 = &self.0[usize::from(is_next)..];
        is_next
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        if self.0.is_empty() {
            return None;
        }
        let mut value = self.take_word();
        let mut key = &value[..0];
        if self.take_mark(b':') {
            key = value;
            value = self.take_word();
        }
        // The name of an array's type, as in `new Int32Array(`, adds nothing.
        if self.0.starts_with('(') && value.contains("rray") {
            value = self.take_word();
        }
        self.take_mark(b',');
        Some(Entry { key, value })
    }
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, b',' | b':' | b'\n' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// Cleaning has removed the escapes, so the closing mark is the first with a separator after it.
fn quoted_length(text: &str, quote: u8) -> usize {
    for (at, byte) in text.bytes().enumerate().skip(1) {
        if byte == quote && text[at + 1..].bytes().find(|&next| next != b' ').is_none_or(ends_word)
        {
            return at + 1;
        }
    }
    text.len()
}
