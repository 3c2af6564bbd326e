//! Takes away typography, markup and comments.
//!
//! Each character becomes exactly one, so a place in the result is a place in the original.

use super::cell;
use crate::work::Pace;

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Skip,
    /// Drop only their markers.
    Read,
}

/// Markup that stands for a space or for the end of a line.
const MARKS: [(&str, char); 8] = [
    ("\r\n", '\n'),
    ("\\\\", '\n'),
    ("\\n", '\n'),
    ("\\hline", ' '),
    ("&nbsp;", ' '),
    ("(K)", ' '),
    ("(P)", ' '),
    ("*/", ' '),
];

/// Only known tags go, so that a cell such as `<NA>` is refused and does not vanish.
const TAGS: &str = "b br code div em i p pre span strong table tbody td th thead tr";

/// The bytes that may start markup or a comment, as a table that is quick to scan with.
static SPECIAL: [bool; 256] = {
    let (mut table, mut bytes) = ([false; 256], b"\r\n\\&(/*#<>".as_slice());
    while let [byte, rest @ ..] = bytes {
        table[*byte as usize] = true;
        bytes = rest;
    }
    table
};

/// A whole grid may be one line, so the scan of plain text also stops after this many bytes.
const STRETCH: usize = 1 << 15;

/// The cleaned text, and where in it the first skipped comment with a digit stood.
pub async fn clean(original: &str, comments: Comments, pace: &Pace) -> (String, Option<usize>) {
    let folded = if original.is_ascii() { None } else { Some(fold_all(original, pace).await) };
    let mut rest = folded.as_deref().unwrap_or(original);
    let mut out = String::with_capacity(rest.len());
    let (mut skipped, mut in_table) = (None, false);
    while let Some(plain) = next_stop(rest) {
        out.push_str(&rest[..plain]);
        rest = &rest[plain..];
        let (gone, last) = if let Some((marker, whole)) = comment(&out, rest, comments) {
            if whole.bytes().any(|byte| byte.is_ascii_digit()) {
                skipped.get_or_insert(out.len());
            }
            (marker.max(whole.len()), ' ')
        } else if let Some((len, name)) = tag(rest) {
            let closes = rest.starts_with("</");
            in_table =
                if matches!(name, "table" | "tr") { name == "tr" || !closes } else { in_table };
            match (name, closes) {
                ("td" | "th", true) => (len, '|'),
                ("tr" | "p" | "div", true) | ("br", _) => (len, '\n'),
                _ => (len, ' '),
            }
        } else {
            let (len, last) = mark(&out, rest);
            // In an HTML table only the tags end a row.
            (len, if in_table && last == '\n' { ' ' } else { last })
        };
        out.extend(rest[..gone].chars().skip(1).map(|_| ' '));
        out.push(last);
        rest = &rest[gone..];
        pace.spend(plain + gone).await;
    }
    out.push_str(rest);
    (out, skipped)
}

/// The first ASCII byte that may start markup, or that lies a [`STRETCH`] in.
fn next_stop(text: &str) -> Option<usize> {
    let (near, far) = text.as_bytes().split_at(text.len().min(STRETCH));
    let special = near.iter().position(|&byte| SPECIAL[usize::from(byte)]);
    special.or_else(|| Some(STRETCH + far.iter().position(u8::is_ascii)?))
}

/// The plain form of a typographic or full-width character.
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '‐'..='―' | '−' | '﹣' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '=',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// An unusual space that may group thousands becomes a no-break space, which parts no cells.
async fn fold_all(text: &str, pace: &Pace) -> String {
    let groups = |at: usize, c: char| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && cell::digits(&text[at + c.len_utf8()..]) == 3
    };
    let fold = |(at, c)| match fold(c) {
        ' ' if c != ' ' && groups(at, c) => '\u{a0}',
        plain => plain,
    };
    let (mut out, mut chars) = (String::with_capacity(text.len()), text.char_indices());
    while !chars.as_str().is_empty() {
        out.extend(chars.by_ref().take(1000).map(fold));
        pace.spend(1000).await;
    }
    out
}

/// The length of the marker of a comment that starts `rest`, and the text to skip as a comment.
fn comment<'a>(before: &str, rest: &'a str, comments: Comments) -> Option<(usize, &'a str)> {
    let marker = if rest.starts_with("//") && !before.ends_with(':') {
        if rest.starts_with("///") { 3 } else { 2 }
    } else if rest.starts_with("/*") {
        if rest.starts_with("/**") { 3 } else { 2 }
    } else if rest.starts_with("# ")
        && hash_starts_comment(before, rest[1..].trim_start_matches(' '))
    {
        1
    } else {
        return None;
    };
    let end = match comments {
        Comments::Read => Some(0),
        Comments::Skip if rest.starts_with("/*") => rest.find("*/").map(|end| end + 2),
        Comments::Skip => rest.find(['\n', '\r']),
    };
    Some((marker, &rest[..end.unwrap_or(rest.len())]))
}

/// `#` is a wall, unless it follows a bracketed row or is followed by one, or by a word.
fn hash_starts_comment(before: &str, after: &str) -> bool {
    let word = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    // The look back is short, since blanked comments could make it quadratic.
    let last = before.bytes().rev().take(40).find(|byte| !b", ".contains(byte));
    matches!(last, Some(b']' | b'}'))
        || after.starts_with(['[', '{'])
        || !word.is_empty() && !cell::is_wall(word)
}

/// The length and name of an HTML tag that starts `rest`.
fn tag(rest: &str) -> Option<(usize, &'static str)> {
    let inside = rest.strip_prefix('<')?;
    let len = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    let name = inside[..len].trim_start_matches('/').split([' ', '/']).next()?;
    Some((len + 2, TAGS.split(' ').find(|known| known.eq_ignore_ascii_case(name))?))
}

/// How many bytes at the start of `rest` go, and the character that takes their place.
fn mark(before: &str, rest: &str) -> (usize, char) {
    if let Some((mark, last)) = MARKS.iter().find(|(mark, _)| rest.starts_with(mark)) {
        return (mark.len(), *last);
    }
    let is_environment = rest.starts_with("\\begin{") || rest.starts_with("\\end{");
    if is_environment && let Some(end) = rest.bytes().take(20).position(|byte| byte == b'}') {
        return (end + 1, '\n');
    }
    let starts_line = || {
        matches!(
            before.bytes().rev().take(40).find(|byte| !b" \t".contains(byte)),
            None | Some(b'\n')
        )
    };
    match rest.as_bytes() {
        [b'\r', ..] => (1, '\n'),
        [b'\\', b'[' | b']' | b'{' | b'}' | b'-' | b'#' | b'"', ..] => (1, ' '),
        // The margin of a block comment or of a quotation.
        [b'*' | b'>'] | [b'*' | b'>', b' ' | b'\r' | b'\n', ..] if starts_line() => (1, ' '),
        bytes => (1, char::from(bytes[0])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::{Job, finish};

    #[test]
    fn one_long_line_is_cleaned_in_slices() {
        let mut job =
            Job::new(async |pace| clean(&"1,".repeat(500_000), Comments::Skip, pace).await);
        let pauses = std::iter::repeat_with(|| job.advance()).take_while(Option::is_none).count();
        assert!(pauses >= 10, "{pauses}");
    }

    #[test]
    fn the_end_of_a_stretch_splits_no_mark_and_no_letter() {
        for length in STRETCH - 8..STRETCH + 8 {
            let lead = "1".repeat(length);
            let text = format!("{lead}éé<br>2");
            let (cleaned, _) = finish(async |pace| clean(&text, Comments::Skip, pace).await);
            assert_eq!(cleaned.strip_prefix(&lead), Some("éé   \n2"));
        }
    }
}
